"""A rule set in a file: a preset and the options that differ from it."""

from collections.abc import Mapping
from functools import cache
from typing import Any, get_args

from referee.errors import RulesError
from referee.formats.adapters import adapter
from referee.formats.places import refusal
from referee.formats.typed_values import check_keys, field_types
from referee.formats.validation import fit
from referee.rules.options import Rules
from referee.rules.presets import DEFAULT_PRESET, USUAL_PLAYERS, preset_rules


def rules_data(rules: Rules) -> dict[str, Any]:
    """Every option, spelled out."""
    unnamed = set() if rules.name else {"name"}
    data: dict[str, Any] = adapter(Rules).dump_python(rules, mode="json", exclude=unnamed)
    prices = data["offences"].items()
    data["offences"] = {
        offence: {unit: amount for unit, amount in price.items() if amount}
        for offence, price in prices
        if price
    }
    return data


def with_every_option(value: Any, data: Any) -> Any:
    """`data`, which is `value` written without its defaults, with any rules in it spelled out."""
    if isinstance(value, Rules):
        return rules_data(value)
    if isinstance(value, tuple):
        return list(map(with_every_option, value, data))
    for key in _fields_with_rules(value.__class__):
        if key in data:
            data = data | {key: with_every_option(getattr(value, key), data[key])}
    return data


@cache
def _fields_with_rules(shape: Any) -> list[str]:
    return [name for name, declared in field_types(shape).items() if _holds_rules(declared)]


def _holds_rules(declared: Any, seen: frozenset[Any] = frozenset()) -> bool:
    inside = (*field_types(declared).values(), *get_args(declared))
    return declared is Rules or any(
        _holds_rules(each, seen | {declared}) for each in inside if each not in seen
    )


def spelled_out(table: Mapping[str, Any]) -> dict[str, Any]:
    """The `rules` of a record or dispute, with its preset's options filled in."""
    given = table.get("rules", {})
    given = {"preset": given} if isinstance(given, str) else given
    if not isinstance(given, Mapping):
        raise refusal(("rules",), 'an object such as {"preset": "house"} is needed.')
    check_keys(given, ("rules",))
    players = table.get("players")
    seats = len(players) if isinstance(players, list | tuple) else USUAL_PLAYERS
    name = fit(str, given.get("preset", DEFAULT_PRESET), ("rules", "preset"))
    try:
        preset = preset_rules(name, seats)
    except RulesError as error:
        raise refusal(("rules", "preset"), str(error)) from None
    return {**rules_data(preset), **given, "preset": preset.preset}
