"""The hand in play as anyone may see it: its bids and its books so far, and no cards."""

from dataclasses import dataclass, replace

from referee.record.entry import SideEntry
from referee.scoring.replay import GameScore
from referee.steps.dealt_hand import DealtHand, Phase
from referee.wording.sheet import bid_text, short_bid


@dataclass(frozen=True)
class SideInPlay:
    entry: SideEntry
    books: int | None
    """Known only in a hand that the app deals, once its bids are in."""
    pending: str
    """Says so, while a nil or a blind waits for its number."""


@dataclass(frozen=True)
class Cell:
    figures: str
    """Bid and won, as in the sheet's other rows."""
    words: str


def sides_in_play(score: GameScore, dealt: DealtHand | None) -> list[SideInPlay]:
    entries = dealt.sides if dealt else score.in_play.hand.sides
    return [
        SideInPlay(
            entry,
            dealt.books_of(side) if dealt and dealt.turn[0] is Phase.PLAY else None,
            "number to come" * (entry.has_called and entry.bid is None and not score.outcome),
        )
        for side, entry in enumerate(entries)
    ]


def sheet_row(score: GameScore, dealt: DealtHand | None) -> tuple[Cell, ...]:
    """Empty once the game is over, unless that left a hand unfinished."""
    sides = sides_in_play(score, dealt)
    if score.outcome and not score.in_play.hand.has_bids:
        return ()
    return tuple(
        Cell(
            f"{short_bid(side.entry)}/{'–' if side.books is None else side.books}",
            _words(score, side),
        )
        for side in sides
    )


def _words(score: GameScore, side: SideInPlay) -> str:
    hand, entry = score.in_play, side.entry
    if not entry.has_called:
        if score.outcome:
            return "No bid"
        return "Bids itself" if score.record.bids_itself(hand.index) else "To bid"
    # The figures have the number, and cannot say whose nil it is.
    calls = bid_text(replace(entry, bid=None), hand.seating)
    return ", ".join(filter(None, (calls, side.pending)))
