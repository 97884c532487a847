"""A rule set in a file: a preset and the options that differ from it."""

from collections.abc import Mapping
from typing import Any

from referee.errors import RulesError
from referee.formats.places import refusal
from referee.formats.typed_values import check_keys
from referee.formats.validation import adapter, fit
from referee.rules.options import Rules
from referee.rules.presets import DEFAULT_PRESET, USUAL_PLAYERS, preset_rules


def rules_data(rules: Rules) -> dict[str, Any]:
    """Every option, spelled out."""
    data: dict[str, Any] = adapter(Rules).dump_python(rules, mode="json", exclude_defaults=True)
    return data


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
