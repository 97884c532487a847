"""A value is read by its declared type, whatever its key is called."""

from dataclasses import dataclass
from enum import StrEnum

import pytest

from referee.cards import Card
from referee.errors import FileError
from referee.formats.rules import rules_data
from referee.formats.validation import fit
from referee.rules.options import Rules
from referee.rules.presets import preset_rules


class Size(StrEnum):
    VERY_BIG = "very_big"
    SMALL = "S"


@dataclass(frozen=True)
class Thing:
    flag: bool = False
    size: Size | None = None
    one: Card | None = None
    several: tuple[Card, ...] = ()
    perhaps: tuple[Card, ...] | None = None
    table: Rules | None = None
    things: tuple["Thing", ...] = ()
    # Elsewhere these names hold cards and a switch.
    cards: int = 0
    led: str = ""
    blind: int = 0


def buried(data, times):
    for _ in range(times):
        data = {"things": [data]}
    return data


@pytest.mark.parametrize("times", [0, 7])
def test_each_type_is_read_as_people_type_it_at_any_depth(times):
    rules = rules_data(preset_rules()) | {"removed": "2♣, 2♥", "boston": "Wins"}
    data = {"flag": True, "size": "Very Big", "one": "big joker", "several": "kd 4♦"}
    data |= {"perhaps": None, "table": rules, "cards": "3", "led": " by  Bo "}
    found = fit(Thing, buried(data, times))
    for _ in range(times):
        (found,) = found.things
    assert found == Thing(
        True, Size.VERY_BIG, "BJ", ("KD", "4D"), None, preset_rules(), (), 3, "by Bo"
    )


def test_a_choice_need_not_be_declared_in_small_letters():
    assert fit(Thing, {"size": "s"}).size is fit(Thing, {"size": "S"}).size is Size.SMALL


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"blind": True}, "At “blind”: a whole number is needed, not “true”."),
        ({"one": "KD 4D"}, "At “one”: One card is needed here"),
        ({"several": None}, "At “several”: cards are needed"),
        ({"size": "huge"}, "At “size”: very_big or S is needed, not “huge”."),
        (buried({"flga": True}, 1), "At “things”, first entry: the key “flga” is unknown; the "),
        (buried({"flga": True}, 7), "the nearest known one is “flag”"),
        ({"table": {"bord": 3}}, "the nearest known one is “board”"),
        (buried({}, 300), "nested deeper"),
    ],
)
def test_what_does_not_fit_is_refused_with_its_place(data, message):
    with pytest.raises(FileError, match=message):
        fit(Thing, data)
