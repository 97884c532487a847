"""The live board: the score in big type, for a TV or a watcher's phone."""

from dataclasses import dataclass

from referee.scoring.replay import GameScore, HandScore
from referee.screens.outlook import Outlook, outlooks
from referee.steps.dealt_hand import DealtHand, Phase
from referee.wording.sheet import bid_text, entry_text, upshot


@dataclass(frozen=True)
class LastHand:
    story: str
    points: int


@dataclass(frozen=True)
class BoardSide:
    name: str
    total: int
    caption: str
    """The side's bid and books in the hand in play, or that it won the game."""
    outlook: Outlook
    last_hand: LastHand | None


@dataclass(frozen=True)
class Board:
    sides: tuple[BoardSide, ...]
    digits: int
    """The length of the longest total, which sets the size of the type."""
    has_captions: bool
    dealer: str
    next_player: str
    """Whose turn it is in a dealt hand; with real cards, who leads."""
    task: str
    """What `next_player` has to do. Empty with real cards."""


def board_screen(score: GameScore, dealt: DealtHand | None) -> Board:
    seating, in_play = score.seating, score.in_play
    sides = tuple(
        BoardSide(
            name=seating.side_names[view.side],
            total=score.totals[view.side],
            caption=_caption(score, dealt, view.side),
            outlook=view,
            last_hand=_last_hand(score.counted[-1], view.side) if score.counted else None,
        )
        for view in outlooks(score)
    )
    return Board(
        sides=sides,
        digits=max(len(str(total)) for total in score.totals),
        has_captions=bool(score.outcome or dealt or in_play.hand.has_bids),
        dealer=seating.names[in_play.dealer],
        next_player=seating.names[dealt.turn[1] if dealt else in_play.leader],
        task=dealt.task if dealt else "",
    )


def _caption(score: GameScore, dealt: DealtHand | None, side: int) -> str:
    if score.outcome:
        return "♠ Winner" if score.outcome.winner == side else ""
    entries = dealt.sides if dealt else score.in_play.hand.sides
    bid = bid_text(entries[side], score.seating)
    if dealt and dealt.turn[0] is Phase.PLAY:
        books = dealt.books_of(side)
        return f"Bid: {bid} · won {books}" if bid else f"Won {books}"
    return f"Bid: {bid}" if bid else ""


def _last_hand(hand: HandScore, side: int) -> LastHand:
    scored = hand.sides[side]
    what_happened = filter(None, (entry_text(scored.entry, hand.seating), upshot(scored)))
    return LastHand(f"Hand {hand.number}: {', '.join(what_happened)}", scored.points)
