"""A released preset never changes, and docs/rules.md gives its real values."""

import ast
import inspect
import json
import re

import pytest

from referee.formats.rules import rules_data
from referee.formats.validation import fit
from referee.rules import preset_values
from referee.rules.options import OPTIONS, Rules
from referee.rules.presets import PRESETS, preset_rules
from tests.support.server import ROOT
from tests.support.tables import CASES

# Each preset as it was first released, by name and number of players. Add to it; never edit it.
RELEASED = json.loads((CASES / "presets.json").read_text("utf-8"))
# Each option since 1.0.0, and what its absence means, as a file would give it. Add; never edit.
ADDED_OPTIONS = {
    "hand_limit": None,
    "time_limit": None,
    "first_hand_minimum": None,
    "reneges_that_lose": None,
    "boston_points": None,
    "bubble_replaces_bid": False,
    "bubble_survives_failed_nil": False,
    "blind_stuck_cost": None,
    "double_nil_points": None,
    "penalty_lowers_extra_books": False,
    "wrong_call_penalty": None,
    "wronged_side": None,
    "banned_bids": [],
    "banned_total": None,
    "first_lead": "dealers_left",
    "first_book_cut": True,
    "redeal_without_faces": None,
    "offences": {},
    "notes": [],
}


@pytest.mark.parametrize("table", RELEASED)
def test_a_released_preset_never_changes(table):
    name, players = table.split()
    assert rules_data(preset_rules(name, int(players))) == ADDED_OPTIONS | RELEASED[table]


def test_every_preset_is_pinned():
    assert {table.split()[0] for table in RELEASED} == set(PRESETS)


def test_what_the_absence_of_an_option_means_never_changes():
    first = RELEASED["house 4"]
    assert rules_data(fit(Rules, first)) == first | ADDED_OPTIONS


def test_each_preset_spells_out_every_option():
    statements = ast.parse(inspect.getsource(preset_values)).body
    calls = [each.value for each in statements if isinstance(each, ast.Assign)]
    given = [{keyword.arg for keyword in call.keywords} for call in calls]
    assert given == [{"preset", *OPTIONS}] * len(PRESETS)


def documented(first_heading):
    """The rows of a table in docs/rules.md, by their first cell."""
    page = (ROOT / "docs" / "rules.md").read_text("utf-8").replace("`", "")
    table = re.search(rf"^\| {first_heading} \|.*\n(\|.*\n)+", page, re.MULTILINE)[0]
    headings, _, *rows = (line[2:-2].split(" | ") for line in table.splitlines())
    return {row[0]: dict(zip(headings, row, strict=True)) for row in rows}


def as_documented(value):
    if isinstance(value, list | dict):
        return " ".join(map(str, value)) or "none"
    return value if isinstance(value, str) else json.dumps(value)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_documented_values_are_the_presets_own(preset):
    values = rules_data(preset_rules(preset))
    real = {name: as_documented(values[name]) for name in OPTIONS}
    if preset == "jokers":
        real["removed"] = "below"
    assert {name: row[preset] for name, row in documented("Option").items()} == real


def test_the_documented_cards_are_those_that_jokers_removes():
    removed = {count: row["Removed"] for count, row in documented("Players").items()}
    assert removed == {
        str(count): as_documented(list(preset_rules("jokers", count).removed))
        for count in (2, 3, 4, 5)
    }


@pytest.mark.parametrize("name", OPTIONS)
def test_an_options_documented_meaning_gives_its_choices_and_limits(name):
    option, meaning = OPTIONS[name], documented("Option")[name]["Meaning"]
    assert set(option.choices) <= set(re.findall(r"\w+", meaning))
    assert ("or off" in meaning) == option.can_be_off
    assert ("two sides only" in meaning) == option.two_sides_only
