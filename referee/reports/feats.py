"""What counts as a feat. The ending's badges and a game's best moment both go by these."""

from referee.record.entry import Nil
from referee.record.incident import Decision, Incident
from referee.reports.chart import running_totals
from referee.scoring.boston import swept
from referee.scoring.lines import Mark, SideScore
from referee.scoring.replay import GameScore, HandScore

_COMEBACK = 50


def ran_a_boston(side: SideScore) -> bool:
    return Mark.BOSTON in side.marks


def swept_unpaid(hand: HandScore, side: int) -> bool:
    """Won every book, though the rules give nothing for it. Against a nil that is no feat."""
    rivals = (each for place, each in enumerate(hand.sides) if place != side)
    is_contested = not any(each.entry.nils for each in rivals)
    own = hand.sides[side]
    return is_contested and swept(own.entry, hand.deck.books) and not ran_a_boston(own)


def made_a_bubble(side: SideScore) -> bool:
    return Mark.BUBBLE in side.marks and _earned_its_bid(side)


def made_a_blind(side: SideScore) -> bool:
    return side.entry.blind and _earned_its_bid(side)


def nils_made(side: SideScore) -> list[Nil]:
    """A nil that took books can be let off by the other side's renege, and is no feat."""
    return [nil for nil in side.entry.nils if nil.seat in side.nils_made and not nil.books]


def _earned_its_bid(side: SideScore) -> bool:
    """The other side's penalty can make a bid that fell short, too."""
    return side.made_bid and (side.entry.books or 0) >= (side.entry.bid or 0)


def reneges(hand: HandScore) -> list[Incident]:
    """Those that stand: not a challenge that failed, is held, or was let go."""
    return [each for each in hand.rulings if each.decision is Decision.RENEGE]


def lost_only_by_reneges(hand: HandScore, side: int) -> bool:
    """Whether a renege was ruled for every challenge that a side lost in a hand."""
    ruled = sum(each.side == side for each in reneges(hand))
    return hand.sides[side].entry.challenges_lost <= ruled


def leads_of(score: GameScore, side: int) -> list[int]:
    """How far a side was ahead of the best of the rest, at the start and after each hand."""
    runs = running_totals(score)
    own = runs.pop(side)
    return [total - max(others) for total, *others in zip(own, *runs, strict=True)]


def comeback(leads: list[int]) -> int:
    """How far down a side was that ended ahead. 0 if that is nothing to boast of."""
    return -min(leads) if min(leads) <= -_COMEBACK and leads[-1] > 0 else 0


def went_ahead_for_good(score: GameScore, leads: list[int]) -> HandScore | None:
    """None unless the side trailed, and ended ahead."""
    if min(leads) >= 0 or leads[-1] <= 0:
        return None
    return score.counted[max(index for index, lead in enumerate(leads) if lead <= 0)]


def is_seen_whole(score: GameScore) -> bool:
    """Whether “never” and “every” can be said of it. Nothing is known of hands kept on paper."""
    return score.record.start is None and len(score.counted) > 1


def was_never_behind(score: GameScore, leads: list[int]) -> bool:
    return is_seen_whole(score) and min(leads) >= 0
