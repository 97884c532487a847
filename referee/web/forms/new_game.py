"""Reads the new-game form into a game."""

from dataclasses import replace

from wtforms import BooleanField

from referee.engine.shuffle import draw_for_dealer, randomness
from referee.errors import UnansweredError
from referee.record.game import Record
from referee.rules.conflicts import OptionError, check_rules
from referee.rules.presets import as_played
from referee.rules.seating import PLAYER_COUNTS, Seating
from referee.steps.table import carried_on_from, check_distinct, with_short_names
from referee.web.forms.fields import FormWithOtherKey, Values, WholeNumber, read
from referee.web.forms.paper import read_paper
from referee.web.tables import Choice
from referee.words import tidy


class NewGameForm(FormWithOtherKey):
    target = WholeNumber("The target")
    other_target = WholeNumber("The target")
    extra_books = WholeNumber("What an extra book scores")
    dealer = WholeNumber("The first dealer")
    from_paper = BooleanField()


def seated_names(values: Values, players: int) -> tuple[str, ...]:
    return tuple(tidy(values.get(f"name{seat}", "")) for seat in range(players))


def seating_in(values: Values, choice: Choice) -> Seating:
    return Seating(seated_names(values, choice.players), choice.rules.partners)


def read_short_names(values: Values, seating: Seating) -> tuple[str, ...]:
    return tuple(tidy(values.get(f"short{side}", "")) for side in seating.sides)


def check_nothing_is_dropped(sent: Values, choice: Choice) -> None:
    """With no script, other rules or another number of players can arrive along with Start."""
    if choice.is_fallback:
        raise UnansweredError("Those rules have been deleted. Check these, then start.", "rules")
    if choice.rules.target is None and (sent.get("target") or sent.get("other_target")):
        raise UnansweredError("These rules have no target. Check them, then start.", "rules")
    seating = seating_in(sent, choice)
    players, sides = len(seating.seats), len(seating.sides)
    shown = min(sent.get("shown_players", players, type=int), PLAYER_COUNTS[-1])
    has_sides = sent.get("from_paper") or any(read_short_names(sent, seating))
    if (
        sent.get("players", players, type=int) != players
        or players <= sent.get("dealer", 0, type=int) < shown
        or any(seated_names(sent, shown)[players:])
        or (has_sides and sent.get("shown_sides", sides, type=int) != sides)
    ):
        table = f"{players} players{', in partnerships' if seating.partners else ''}"
        raise UnansweredError(
            f"This game is now for {table}. Check the seats, then start.", "name0"
        )


def read_new_game(values: Values, choice: Choice) -> Record:
    form = read(NewGameForm, values)
    target = choice.rules.target and form.lit_number(form.target, form.other_target)
    if target is not None and target < 1:
        raise UnansweredError("The target must be at least 1 point.", form.other_target.name)
    rules = as_played(choice.rules, target, form.extra_books.data)
    try:
        check_rules(rules, choice.players)
    except OptionError as refusal:
        raise refusal.for_editor() from None
    record = Record(rules=rules, players=seated_names(values, choice.players))
    check_distinct(record.players)
    if rules.partners:
        record = with_short_names(record, read_short_names(values, record.seating))
    if form.from_paper.data:
        record = carried_on_from(record, read_paper(record, values))
    if form.dealer.data is not None:
        return replace(record, first_dealer=form.dealer.data)
    dealer, draw = draw_for_dealer(record.deck, randomness())
    return replace(record, first_dealer=dealer, draw=draw)
