"""What the steps of the score screen share: each is one tap, on the hand in play."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar

from referee.record.entry import SideEntry
from referee.record.game import Hand, Record
from referee.record.log import Action
from referee.scoring.replay import GameScore
from referee.steps.hands import OneHandStep, refuse_unless_in_play


@dataclass(frozen=True)
class KeyStep(OneHandStep):
    """One key of a pad. It says what should be so, so sending it twice does no harm."""

    action: ClassVar = Action.HAND

    @abstractmethod
    def pressed(self, score: GameScore) -> Hand:
        """The hand in play after this tap."""

    @abstractmethod
    def part_of(self, hand: Hand) -> object:
        """What its pad shows of a hand, and can change."""

    def edited(self, score: GameScore) -> Record:
        refuse_unless_in_play(score, self.index)
        return score.record.with_hand(self.index, self.pressed(score))

    def still_applies(self, drawn: GameScore, now: GameScore) -> bool:
        was, hand = drawn.in_play.hand, now.in_play.hand
        return _deal_of(drawn) == _deal_of(now) and self.part_of(was) == self.part_of(hand)

    def can_follow(self, before: GameScore, after: GameScore) -> bool:
        return _deal_of(before) == _deal_of(after)


def _deal_of(score: GameScore) -> object:
    """What tells the cards on the table from any others."""
    earlier = [[entry.uncharged for entry in each.hand.sides] for each in score.counted]
    return earlier, score.in_play.hand.redeals, score.in_play.rules, score.outcome is None


def with_entry(hand: Hand, side: int, entry: SideEntry) -> Hand:
    return replace(hand, sides=(*hand.sides[:side], entry, *hand.sides[side + 1 :]))
