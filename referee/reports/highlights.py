"""What the winners can boast of, and the hand on which their game turned."""

from collections.abc import Iterator
from dataclasses import dataclass

from referee.reports import feats
from referee.scoring.lines import Mark
from referee.scoring.replay import GameScore, HandScore
from referee.wording.rulings import name_in

_BIG_SWING = 50
_MOST_BADGES = 3
_SUFFIXES = {1: "st", 2: "nd", 3: "rd"}


@dataclass(frozen=True)
class TurningPoint:
    number: int
    side: int
    """The side that it happened to."""
    text: str


def badges(score: GameScore, winner: int, wins: int, is_tonight: bool) -> tuple[str, ...]:
    """The best few. `wins` counts the side's wins that night, up to and with this one."""
    when = "tonight" if is_tonight else "that night"
    streak = [f"{_nth(wins)} win {when}"] if wins > 1 else []
    return (*list(_boasts(score, winner))[: _MOST_BADGES - len(streak)], *streak)


def turning_point(score: GameScore, winner: int) -> TurningPoint | None:
    """Where the winners went ahead for good or, if they never trailed, pulled away."""
    leads, hands = feats.leads_of(score, winner), score.counted
    if len(hands) < 2:
        return None
    if leads[-1] <= 0:
        # Only the last hand can explain a win with the lower total.
        return None if score.is_stopped_early else _cause(hands[-1], winner)
    if hand := feats.went_ahead_for_good(score, leads):
        took_the_lead = hand.seating.says(winner, "take the lead", "takes the lead")
        return _cause(hand, winner) or TurningPoint(hand.number, winner, took_the_lead)
    swing, index = max((leads[each + 1] - leads[each], each) for each in range(len(hands)))
    return _cause(hands[index], winner) if swing >= _BIG_SWING else None


def _boasts(score: GameScore, winner: int) -> Iterator[str]:
    hands, leads = [hand.sides[winner] for hand in score.counted], feats.leads_of(score, winner)
    bids = [each for each in hands if each.entry.has_called]
    if any(map(feats.ran_a_boston, hands)):
        yield "Ran a Boston"
    if down := feats.comeback(leads):
        yield f"Came back from {down} down"
    is_faultless = all(
        (each.made_bid or not each.entry.bid) and len(each.nils_made) == len(each.entry.nils)
        for each in bids
    )
    if feats.is_seen_whole(score) and len(bids) > 1 and is_faultless:
        yield "Made every bid"
    if feats.was_never_behind(score, leads):
        yield "Never behind"
    if any(map(feats.made_a_bubble, hands)):
        yield "Made a bubble"
    if any(map(feats.made_a_blind, hands)):
        yield "Made a blind"
    if nils := sum(len(feats.nils_made(each)) for each in hands):
        yield "Made a nil" if nils == 1 else f"Made {nils} nils"


def _cause(hand: HandScore, winner: int) -> TurningPoint | None:
    others = (side for side in hand.seating.sides if side != winner)
    rival = max(others, key=lambda side: hand.sides[side].after.total - hand.sides[side].points)
    for ruling in feats.reneges(hand):
        if ruling.side == rival:
            return TurningPoint(hand.number, rival, f"{name_in(ruling, hand.seating)} reneges")
    own, theirs = hand.sides[winner], hand.sides[rival]
    causes = (
        (feats.ran_a_boston(own), winner, "run a Boston", "runs a Boston"),
        (feats.made_a_bubble(own), winner, "make a bubble", "makes a bubble"),
        (feats.made_a_blind(own), winner, "make a blind", "makes a blind"),
        (theirs.stuck, rival, "are stuck", "is stuck"),
        (bool(feats.nils_made(own)), winner, "make a nil", "makes a nil"),
        (Mark.FAILED_NIL in theirs.marks, rival, "fail a nil", "fails a nil"),
        (Mark.BAG_PENALTY in theirs.marks, rival, "pay for bags", "pays for bags"),
    )
    for happened, side, plural, singular in causes:
        if happened:
            return TurningPoint(hand.number, side, hand.seating.says(side, plural, singular))
    return None


def _nth(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else _SUFFIXES.get(number % 10, "th")
    return f"{number}{suffix}"
