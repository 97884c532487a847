"""The new-game form."""

from dataclasses import asdict, replace

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Form

from referee.engine.shuffle import draw_for_dealer, randomness
from referee.record.entry import Standing
from referee.record.game import Record
from referee.rules.conflicts import check_rules
from referee.rules.options import Rules
from referee.rules.presets import EXTRA_BOOK_POINTS, with_extra_books
from referee.scoring.replay import GameScore
from referee.steps.table import carried_on_from, check_distinct
from referee.web.forms.fields import Values, WholeNumber, read
from referee.web.tables import Choice
from referee.words import tidy


class NewGameForm(Form):
    target = WholeNumber("The target")
    other_target = WholeNumber("The target")
    extra_books = WholeNumber("What an extra book scores")
    dealer = WholeNumber("The first dealer")
    from_paper = BooleanField()


class PaperForm(Form):
    total = WholeNumber("A total")
    bags = WholeNumber("A count of bags")
    stucks = WholeNumber("A count of stucks")
    stucks_in_a_row = WholeNumber("A count of stucks in a row")


def settled_values(sent: Values, choice: Choice) -> Values:
    """The form as it should now stand: with a tapped name seated, and a new rule set's usuals."""
    values, rules = MultiDict(sent), choice.rules
    values["rules"], values["players"] = choice.key, str(choice.players)
    if values.get("shown_rules") != choice.key:
        values["shown_rules"], values["target"] = choice.key, str(rules.target)
        values["other_target"], values["extra_books"] = "", str(_extra_books_of(rules))
    if values.get("dealer", 0, type=int) >= choice.players:
        values["dealer"] = ""
    names = seated_names(values, choice.players)
    if (name := values.get("seat_name")) and "" in names:
        values[f"name{names.index('')}"] = name
    return values


def seated_names(values: Values, players: int) -> tuple[str, ...]:
    return tuple(tidy(values.get(f"name{seat}", "")) for seat in range(players))


def read_new_game(values: Values, choice: Choice) -> Record:
    form, rules = read(NewGameForm, values), choice.rules
    target = form.target.data if form.other_target.data is None else form.other_target.data
    if target is not None:
        rules = replace(rules, target=target)
    extra = form.extra_books.data
    if extra in EXTRA_BOOK_POINTS and extra != _extra_books_of(rules):
        rules = with_extra_books(rules, extra)
    check_rules(rules, choice.players)
    record = Record(rules=rules, players=seated_names(values, choice.players))
    check_distinct(record.players)
    if form.from_paper.data:
        record = carried_on_from(record, read_paper(record, values))
    if form.dealer.data is not None:
        return replace(record, first_dealer=form.dealer.data)
    dealer, draw = draw_for_dealer(record.deck, randomness())
    return replace(record, first_dealer=dealer, draw=draw)


def _extra_books_of(rules: Rules) -> int | None:
    """Which of the three usual choices these rules make, if any."""
    return next((n for n in EXTRA_BOOK_POINTS if with_extra_books(rules, n) == rules), None)


def read_paper(record: Record, values: Values) -> tuple[Standing, ...]:
    forms = (read(PaperForm, values, f"paper{side}") for side in record.seating.sides)
    return tuple(Standing(**{name: n or 0 for name, n in form.data.items()}) for form in forms)


def paper_values(score: GameScore) -> dict[str, str]:
    figures = enumerate(map(asdict, score.record.start or ()))
    return {f"paper{side}-{name}": str(n) for side, each in figures for name, n in each.items()}
