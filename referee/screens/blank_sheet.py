"""A score sheet to print and fill in by hand, with the columns that its rules need."""

from dataclasses import dataclass

from referee.rules.options import Rules
from referee.rules.seating import Seating

_HANDS = 18
_MOST_SIDES_WITH_POINTS = 3


@dataclass(frozen=True)
class BlankSheet:
    names: tuple[str, ...]
    """Each side's name. Empty for a side that must write its own, after `name_prompt`."""
    name_prompt: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    """For each hand, what is already printed in a side's cells."""


def blank_sheet_for(rules: Rules, seating: Seating) -> BlankSheet:
    is_needed = {
        "Bid": True,
        "Won": True,
        "Points": len(seating.sides) <= _MOST_SIDES_WITH_POINTS,
        "Bags": bool(rules.bag_limit),
        "Stucks": bool(rules.stucks_in_a_game or rules.stucks_in_a_row),
        "Total": True,
    }
    columns = tuple(heading for heading, needed in is_needed.items() if needed)
    empty = ("",) * len(columns)
    first = ("–", *empty[1:]) if rules.first_hand_bids_itself else empty
    named = enumerate(zip(seating.side_names, seating.lineups, strict=True))
    return BlankSheet(
        names=tuple(
            name if seating.players[side] or name != who else "" for side, (name, who) in named
        ),
        name_prompt="Names:" if seating.partners else "Name:",
        columns=columns,
        rows=(first, *[empty] * (_HANDS - 1)),
    )
