"""The rules editor's form, derived from the declared options."""

from dataclasses import replace
from typing import Any

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Form

from referee.cards import parse_cards
from referee.errors import CardError, RulesError
from referee.formats.rules import rules_data
from referee.formats.validation import fit
from referee.rules.options import OPTIONS, Kind, Option, Rules
from referee.rules.presets import TRUMP_ORDERS, usual_removed
from referee.rules.rule_sets import RuleSet
from referee.web.forms.fields import Text, Values, WholeNumber, one_of, read


def _field(option: Option) -> Any:
    label = f"“{option.label}”"
    if option.kind is Kind.CHOICE:
        return one_of(label, [*option.choices, *[""] * option.can_be_off])
    return {Kind.NUMBER: WholeNumber, Kind.SWITCH: BooleanField, Kind.CARDS: Text}[option.kind](
        label
    )


class RulesForm(Form):
    name = Text()
    players = WholeNumber("The number of players")
    trump_order = Text()
    removal = Text()


for _name, _option in OPTIONS.items():
    setattr(RulesForm, _name, _field(_option))


def rules_values(rule_set: RuleSet) -> Values:
    rules = rule_set.for_players(rule_set.players)
    named = next((name for name, order in TRUMP_ORDERS.items() if order == rules.top_trumps), "")
    values = {"name": rules.name, "players": str(rule_set.players), "trump_order": named}
    values["removal"] = "usual" if rule_set.removes_by_players else "listed"
    for name, option in OPTIONS.items():
        value = getattr(rules, name)
        if value is not None and value is not False:
            values[name] = " ".join(value) if option.kind is Kind.CARDS else str(value)
    return MultiDict(values)


def read_rule_set(values: Values, base: RuleSet) -> RuleSet:
    form = read(RulesForm, values)
    players = form.players.data or base.players
    options = {name: _value(option, form[name].data) for name, option in OPTIONS.items()}
    rules = fit(Rules, {**rules_data(base.rules), **options, "name": form.name.data})
    shown = base.for_players(base.players)
    # Cards typed into a box count even if its button was not tapped.
    if rules.top_trumps == shown.top_trumps and form.trump_order.data in TRUMP_ORDERS:
        rules = replace(rules, top_trumps=TRUMP_ORDERS[form.trump_order.data])
    is_usual = form.removal.data == "usual" and rules.removed == shown.removed
    if is_usual:
        rules = replace(rules, removed=usual_removed(rules.top_trumps, players))
    rule_set = RuleSet(rules, is_usual, players)
    rule_set.for_players(players)
    return rule_set


def _value(option: Option, data: Any) -> Any:
    if option.kind is Kind.CARDS:
        try:
            return () if data.lower() == "none" else parse_cards(data)
        except CardError as error:
            raise RulesError(f"“{option.label}”: {error}") from None
    if data is None and not option.can_be_off:
        raise RulesError(f"“{option.label}” needs a number.")
    return None if data == "" else data
