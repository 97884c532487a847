"""The rules editor's form, derived from the declared options."""

from dataclasses import replace
from typing import Any, assert_never

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField

from referee.cards import Card, parse_cards
from referee.errors import CardError, UnansweredError
from referee.formats.rules import rules_data
from referee.formats.validation import fit
from referee.rules.conflicts import OptionError
from referee.rules.declaration import Kind, Option
from referee.rules.options import OPTIONS, Rules
from referee.rules.presets import TRUMP_ORDERS, usual_removed
from referee.rules.rule_sets import RuleSet
from referee.screens.rules_editor import Removal
from referee.web.forms.fields import FormWithOtherKey, Text, Values, WholeNumber, one_of, read
from referee.words import quoted


def _field(option: Option) -> Any:
    label = f"“{option.label}”"
    match option.kind:
        case Kind.NUMBER:
            return WholeNumber(label)
        case Kind.SWITCH:
            return BooleanField(label)
        case Kind.CHOICE:
            return one_of(label, [*option.choices, *[""] * option.can_be_off])
        case Kind.CARDS:
            return Text(label)
        case _:
            assert_never(option.kind)


class RulesForm(FormWithOtherKey):
    name = Text()
    players = WholeNumber("The number of players")
    trump_order = Text()
    removal = Text()


for _name, _option in OPTIONS.items():
    setattr(RulesForm, _name, _field(_option))


def rules_values(rule_set: RuleSet) -> Values:
    """The form's values for a rule set as it stands."""
    rules = rule_set.for_players(rule_set.players)
    named = next((name for name, order in TRUMP_ORDERS.items() if order == rules.top_trumps), "")
    values = {"name": rules.name, "players": str(rule_set.players), "trump_order": named}
    values["removal"] = Removal.USUAL if rule_set.removes_by_players else Removal.LISTED
    values["asked"] = " ".join(OPTIONS)
    for name, option in OPTIONS.items():
        value = getattr(rules, name)
        if value is not None and value is not False:
            values[name] = " ".join(value) if option.kind is Kind.CARDS else str(value)
    # A box is empty unless its key is lit.
    if named:
        values["top_trumps"] = ""
    if rule_set.removes_by_players:
        values["removed"] = ""
    return MultiDict(values | {"has_other_key": "y"})


def completed_values(sent: Values, base: RuleSet) -> Values:
    """A sent form, with `base`'s setting of each option that its page did not ask about.

    A page that was opened before an update lacks the newer options, and that is not “off”.
    """
    values, standing = MultiDict(sent), rules_values(base)
    asked = sent.get("asked", "").split()
    for name, option in OPTIONS.items():
        if not option.is_always_stored and name not in asked and name in standing:
            values.setdefault(name, standing[name])
    values["asked"] = standing["asked"]
    return values


def read_rule_set(values: Values, base: RuleSet) -> RuleSet:
    """The rule set that a sent form makes of `base`, or a refusal in the editor's words."""
    try:
        return _rule_set(read(RulesForm, completed_values(values, base)), base)
    except OptionError as refusal:
        raise refusal.for_editor() from None


def _rule_set(form: RulesForm, base: RuleSet) -> RuleSet:
    players = form.players.data or base.players
    options = {name: _value(option, form[name].data) for name, option in OPTIONS.items()}
    rules = fit(Rules, {**rules_data(base.rules), **options, "name": form.name.data})
    shown = base.for_players(base.players)
    named = TRUMP_ORDERS.get(form.trump_order.data)
    if named is None and not form["top_trumps"].data:
        raise UnansweredError("Type the trumps beside “Another order”, or tap one.", "top_trumps")
    if named is not None and _key_stands(form, "top_trumps", named, shown.top_trumps):
        rules = replace(rules, top_trumps=named)
    usual = usual_removed(rules.top_trumps, players)
    is_lit = form.removal.data == Removal.USUAL
    is_usual = is_lit and _key_stands(form, "removed", usual, shown.removed)
    rule_set = RuleSet(replace(rules, removed=usual) if is_usual else rules, is_usual, players)
    rule_set.for_players(players)
    return rule_set


def _key_stands(form: RulesForm, name: str, lit: tuple[Card, ...], drawn: tuple[Card, ...]) -> bool:
    """Whether a lit key is used, and not the box of cards under it."""
    box = form[name]
    # Cards that the page came with were not typed, and a tap since then outranks them.
    if not box.data or _value(OPTIONS[name], box.data) in (lit, drawn):
        return True
    form.overrule_key(box, quoted(box.data))
    return False


def _value(option: Option, data: Any) -> Any:
    if option.kind is Kind.CARDS:
        try:
            return () if data.lower() == "none" else parse_cards(data)
        except CardError as error:
            raise OptionError(option, f": {error}") from None
    if data is None and not option.can_be_off:
        raise OptionError(option, " needs a number.")
    return None if data == "" else data
