"""The rules editor's form, derived from the declared options."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from werkzeug.datastructures import MultiDict

from referee.cards import Card
from referee.errors import RefereeError, UnansweredError
from referee.rules.conflicts import OptionError
from referee.rules.options import OPTIONS, Rules
from referee.rules.presets import TRUMP_ORDERS, usual_removed
from referee.rules.rule_sets import RuleSet
from referee.rules.seating import PLAYER_COUNTS
from referee.screens.rules_editor import Removal
from referee.web.forms.fields import FormWithOtherKey, Text, Values, WholeNumber, read
from referee.web.forms.option_fields import fields_of, setting_in
from referee.words import quoted


class RulesForm(FormWithOtherKey):
    """All but the options."""

    name = Text()
    players = WholeNumber("The number of players")
    trump_order = Text()
    removal = Text()
    top_trumps = Text()
    removed = Text()


def rules_values(rule_set: RuleSet) -> Values:
    """The form's values for a rule set as it stands."""
    rules = rule_set.for_players(rule_set.players)
    values = {
        "name": rules.name,
        "players": str(rule_set.players),
        "has_other_key": "y",
        "asked": " ".join(OPTIONS),
    }
    filled = with_settings(MultiDict(values), {name: getattr(rules, name) for name in OPTIONS})
    # A box is empty unless its key is lit.
    if rule_set.removes_by_players:
        filled["removal"], filled["removed"] = Removal.USUAL, ""
    return filled


def with_settings(sent: Values, settings: Mapping[str, Any]) -> Values:
    """A form with these options set, and everything else as it was typed."""
    values = MultiDict(sent)
    for name, setting in settings.items():
        for field, text in fields_of(OPTIONS[name], setting).items():
            if text is None:
                values.poplist(field)
            else:
                values[field] = text
    if "top_trumps" in settings:
        named = {order: name for name, order in TRUMP_ORDERS.items()}.get(
            settings["top_trumps"], ""
        )
        values["trump_order"], values["top_trumps"] = named, "" if named else values["top_trumps"]
        values["removal"], values["removed"] = (
            Removal.USUAL,
            values["removed"] if "removed" in settings else "",
        )
    if "removed" in settings:
        values["removal"] = Removal.LISTED
    return values


def completed_values(sent: Values, base: RuleSet) -> Values:
    """A sent form, with `base`'s setting of each option that its page did not ask about.

    A page that was opened before an update lacks the newer options, and that is not “off”.
    """
    values, asked = MultiDict(sent), sent.get("asked", "").split()
    for name, option in OPTIONS.items():
        if not option.is_always_stored and name not in asked:
            for field, text in fields_of(option, getattr(base.rules, name)).items():
                if text is not None:
                    values.setdefault(field, text)
    values["asked"] = " ".join(OPTIONS)
    return values


@dataclass(frozen=True)
class Draft:
    """A form as far as it can be read. Its rules are not checked."""

    rules: Rules
    players: int
    unread: list[str]
    """The options whose controls hold something else. They are as they were."""


def read_draft(values: Values, base: RuleSet) -> Draft:
    settings = {}
    for name, option in OPTIONS.items():
        with suppress(RefereeError):
            settings[name] = setting_in(values, option)
    unread = [name for name in OPTIONS if name not in settings]
    if (order := TRUMP_ORDERS.get(values.get("trump_order", ""))) is not None:
        settings["top_trumps"] = order
    players = values.get("players", base.players, type=int)
    return Draft(
        replace(base.rules, **settings),
        players if players in PLAYER_COUNTS else base.players,
        unread,
    )


def read_rule_set(values: Values, base: RuleSet) -> RuleSet:
    """The rule set that a sent form makes of `base`, or a refusal in the editor's words."""
    try:
        return _rule_set(completed_values(values, base), base)
    except OptionError as refusal:
        raise refusal.for_editor() from None


def _rule_set(values: Values, base: RuleSet) -> RuleSet:
    form = read(RulesForm, values)
    players = form.players.data or base.players
    settings = {name: setting_in(values, option) for name, option in OPTIONS.items()}
    rules, shown = (
        replace(base.rules, name=form.name.data, **settings),
        base.for_players(base.players),
    )
    named = TRUMP_ORDERS.get(form.trump_order.data)
    if named is None and not form.top_trumps.data:
        raise UnansweredError("Type the trumps beside “Another order”, or tap one.", "top_trumps")
    if named is not None and _key_stands(
        form, form.top_trumps, rules.top_trumps, named, shown.top_trumps
    ):
        rules = replace(rules, top_trumps=named)
    usual = usual_removed(rules.top_trumps, players)
    is_lit = form.removal.data == Removal.USUAL
    is_usual = is_lit and _key_stands(form, form.removed, rules.removed, usual, shown.removed)
    rule_set = RuleSet(replace(rules, removed=usual) if is_usual else rules, is_usual, players)
    rule_set.for_players(players)
    return rule_set


def _key_stands(
    form: RulesForm, box: Text, typed: tuple[Card, ...], *agreeing: tuple[Card, ...]
) -> bool:
    """Whether a lit key is used, and not the box of cards under it."""
    # Cards that the page came with were not typed, and a tap since then outranks them.
    if not box.data or typed in agreeing:
        return True
    form.overrule_key(box, quoted(box.data))
    return False
