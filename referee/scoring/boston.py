"""A Boston: one side wins every book."""

from collections.abc import Sequence

from referee.record.entry import SideEntry
from referee.rules.ids import Rule
from referee.rules.options import Rules
from referee.rules.seating import Seating
from referee.scoring.lines import Mark
from referee.scoring.tally import Tally


def swept(entry: SideEntry, books_in_hand: int) -> bool:
    """Won every book, and was not penalized."""
    return entry.books == books_in_hand and not entry.is_penalized


def boston_side(rules: Rules, seating: Seating, sides: Sequence[SideEntry]) -> int | None:
    if rules.boston is None:
        return None
    books = sum(entry.books or 0 for entry in sides)
    for side, entry in enumerate(sides):
        if not swept(entry, books) or (rules.boston.must_be_bid and entry.bid != books):
            continue
        opponents = len(seating.seats) - len(seating.seats_of(side))
        if sum(len(other.nils) for other in sides) - len(entry.nils) < opponents:
            return side
    return None


def score_boston(tally: Tally, points: int) -> None:
    """In place of the bid, so it has no extra books and no nil spoils it."""
    tally.made_bid = bool(tally.entry.bid)
    instead = "the books'" if tally.entry.bid is None else "the bid's"
    text = f"A Boston: won every book, for {points} in place of {instead} points."
    tally.add(Rule.BOSTON, points, text, Mark.BOSTON)
