"""A score sheet to print and fill in by hand, with the columns and rows that its rules need."""

from dataclasses import dataclass
from math import ceil

from referee.rules.deck import deck_for
from referee.rules.options import BOOK_POINTS, Rules
from referee.rules.seating import Seating

_MOST_SIDES_WITH_POINTS = 3
_FEWEST_ROWS, _USUAL_ROWS, _MOST_ROWS_A_PAGE, _MOST_PAGES = 10, 18, 40, 4
_SPARE_ROWS = 2  # For a tie-break, or a hand that is struck out.
_SLOW_PACE = 0.625
"""Of the points that a side's share of the books is worth, what it keeps in a slow game."""
_MINUTES_A_QUICK_HAND = 3
_TO_WRITE_ON = "_" * 10


@dataclass(frozen=True)
class BlankRow:
    hand: int
    cells: tuple[str, ...]
    """What is already printed in a side's cells."""


@dataclass(frozen=True)
class BlankSheet:
    names: tuple[str, ...]
    """Each side's name. Empty for a side that must write its own, after `name_prompt`."""
    name_prompt: str
    columns: tuple[str, ...]
    pages: tuple[tuple[BlankRow, ...], ...]
    may_run_out: bool
    """Whether the game is too long even for the most pages."""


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
    hands = _hands_to_allow(rules, seating)
    pages = min(ceil(hands / _MOST_ROWS_A_PAGE), _MOST_PAGES)
    each = min(ceil(hands / pages), _MOST_ROWS_A_PAGE)
    rows = [BlankRow(hand, first if hand == 1 else empty) for hand in range(1, pages * each + 1)]
    return BlankSheet(
        names=tuple(_name(seating, side) for side in seating.sides),
        name_prompt="Names:" if seating.partners else "Name:",
        columns=columns,
        pages=tuple(tuple(rows[start : start + each]) for start in range(0, len(rows), each)),
        may_run_out=len(rows) < hands,
    )


def _hands_to_allow(rules: Rules, seating: Seating) -> int:
    """Whichever of the game's limits comes first."""
    limits = []
    if rules.hand_limit:
        limits.append(max(rules.hand_limit + _SPARE_ROWS, _FEWEST_ROWS))
    if rules.time_limit:
        limits.append(max(ceil(rules.time_limit / _MINUTES_A_QUICK_HAND), _USUAL_ROWS))
    if rules.target:
        share = BOOK_POINTS * deck_for(rules, len(seating.seats)).books / len(seating.sides)
        limits.append(max(ceil(rules.target / (share * _SLOW_PACE)), _USUAL_ROWS))
    return min(limits, default=_USUAL_ROWS)


def _name(seating: Seating, side: int) -> str:
    """With a line to write on for a partner who has no name."""
    if seating.side_names[side] != seating.lineups[side]:
        return seating.side_names[side]
    seats = seating.seats_of(side)
    named = [seating.names[seat] for seat in seats if seating.players[seat]]
    return " & ".join(named + [_TO_WRITE_ON] * (len(seats) - len(named))) if named else ""
