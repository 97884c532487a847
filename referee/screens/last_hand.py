"""What the last hand scored, and what can still be added to it in one tap."""

from dataclasses import dataclass

from referee.cards import ACES
from referee.record.entry import SideEntry
from referee.rules.options import Rules
from referee.scoring.replay import GameScore
from referee.wording.why import why_text


@dataclass(frozen=True)
class Scored:
    name: str
    points: int
    why: str
    hurts: bool


@dataclass(frozen=True)
class LastHand:
    number: int
    sides: list[Scored]


def last_hand(score: GameScore) -> LastHand | None:
    if not score.counted:
        return None
    hand = score.counted[-1]
    sides = [
        Scored(name, each.points, why_text(hand, side), each.stuck or each.points < 0)
        for side, (name, each) in enumerate(zip(hand.seating.side_names, hand.sides, strict=True))
    ]
    return LastHand(hand.number, sides)


def could_have_aces(rules: Rules, sides: tuple[SideEntry, ...]) -> list[int]:
    """The sides that have the books for an ace check, or are still to be counted."""
    plays_it = rules.ace_check_bonus is not None
    could = (entry.books is None or entry.books >= len(ACES) for entry in sides)
    return [side for side, is_possible in enumerate(could) if is_possible and plays_it]
