"""The live board: the score in big type, for a TV or a watcher's phone."""

from dataclasses import dataclass

from referee.scoring.replay import GameScore, HandScore
from referee.screens.in_play import SideInPlay, sides_in_play
from referee.screens.outlook import Outlook, outlooks
from referee.screens.stakes import Stake, stakes
from referee.steps.dealt_hand import DealtHand, Phase
from referee.wording.sheet import bid_text, entry_text, first_lead, upshot

LONG_NAME = 13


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
    pending: str
    """That a nil or a blind still lacks its number."""
    outlook: Outlook
    last_hand: LastHand | None


@dataclass(frozen=True)
class Board:
    sides: tuple[BoardSide, ...]
    digits: int
    """The length of the longest total, which sets the size of the type."""
    has_captions: bool
    has_long_names: bool
    dealer: str
    next_player: str
    """Whose turn it is in a dealt hand; with real cards, who or what leads."""
    opens: str
    """The verb for that, with real cards."""
    stakes: list[Stake]
    """How the bids on the table can end the game."""
    task: str
    """What `next_player` has to do. Empty with real cards."""


def board_screen(score: GameScore, dealt: DealtHand | None) -> Board:
    seating, in_play = score.seating, score.in_play
    opener, opens = first_lead(in_play)
    sides = tuple(
        BoardSide(
            name=seating.side_names[view.side],
            total=score.totals[view.side],
            caption=_caption(score, view.side, so_far, dealt is not None),
            pending=so_far.pending,
            outlook=view,
            last_hand=_last_hand(score.counted[-1], view.side) if score.counted else None,
        )
        for view, so_far in zip(outlooks(score), sides_in_play(score, dealt), strict=True)
    )
    return Board(
        sides=sides,
        digits=max(len(str(total)) for total in score.totals),
        has_captions=bool(score.outcome or dealt or in_play.hand.has_bids),
        has_long_names=max(map(len, seating.side_names)) > LONG_NAME,
        dealer=seating.names[in_play.dealer],
        next_player=seating.names[dealt.turn[1]] if dealt else opener,
        opens=opens,
        stakes=_stakes(score, dealt),
        task=dealt.task if dealt else "",
    )


def _stakes(score: GameScore, dealt: DealtHand | None) -> list[Stake]:
    if dealt:
        return stakes(dealt.score_with_bids) if dealt.turn[0] is Phase.PLAY else []
    return stakes(score) if score.in_play.hand.has_every_bid else []


def captions(score: GameScore, dealt: DealtHand | None) -> list[str]:
    sides = enumerate(sides_in_play(score, dealt))
    return [_caption(score, side, so_far, dealt is not None) for side, so_far in sides]


def _caption(score: GameScore, side: int, so_far: SideInPlay, is_dealt: bool) -> str:
    if score.outcome:
        return "♠ Winner" if score.outcome.winner == side else ""
    bid = bid_text(so_far.entry, score.seating)
    if so_far.books is not None:
        return f"Bid: {bid} · won {so_far.books}" if bid else f"Won {so_far.books}"
    if bid:
        return f"Bid: {bid}"
    # In a dealt hand, the heading says whose turn it is.
    return "To bid" if score.in_play.hand.has_bids and not is_dealt else ""


def _last_hand(hand: HandScore, side: int) -> LastHand:
    scored = hand.sides[side]
    what_happened = filter(None, (entry_text(scored.entry, hand.seating), upshot(scored)))
    return LastHand(f"Hand {hand.number}: {', '.join(what_happened)}", scored.points)
