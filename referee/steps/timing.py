"""Steps that work the clock, and call the last hand."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto
from typing import ClassVar

from referee.errors import ImpossibleError
from referee.record.clock import Clock
from referee.record.game import Record
from referee.record.log import Action, Facts, Occurrence
from referee.rules.ids import Rule
from referee.scoring.replay import GameScore
from referee.steps.differences import facts_at
from referee.steps.hands import OneHandStep
from referee.steps.step import Step, refuse_if_over


class ClockButton(StrEnum):
    PAUSE = auto()
    RESUME = auto()
    RESTART = auto()


_OCCURRENCES = {
    ClockButton.PAUSE: Occurrence.CLOCK_PAUSED,
    ClockButton.RESUME: Occurrence.CLOCK_RESUMED,
    ClockButton.RESTART: Occurrence.CLOCK_RESTARTED,
}


def clock_of(record: Record, now: datetime) -> Clock:
    return record.clock or Clock(record.started or now)


@dataclass(frozen=True)
class PressClock(Step):
    button: ClockButton
    at: datetime

    action: ClassVar = Action.TABLE

    def edited(self, score: GameScore) -> Record:
        refuse_if_over(score)
        if score.record.latest_rules.time_limit is None:
            raise ImpossibleError("This game has no clock.", Rule.LAST_HAND)
        clock, paused = clock_of(score.record, self.at), self.button is ClockButton.PAUSE
        if self.button is ClockButton.RESTART:
            return replace(score.record, clock=Clock(self.at))
        if clock.paused == paused:
            return score.record
        return replace(score.record, clock=Clock(self.at, clock.used_at(self.at), paused))

    def facts(self, before: GameScore, after: GameScore) -> Facts:
        return facts_at(after, occurrences=(_OCCURRENCES[self.button],))

    def still_applies(self, drawn: GameScore, now: GameScore) -> bool:
        return drawn.record.clock == now.record.clock


@dataclass(frozen=True)
class CallLast(OneHandStep):
    """The hand at `index`, in play or scored, is the last; or is so no longer."""

    last: bool = True

    action: ClassVar = Action.TABLE

    def edited(self, score: GameScore) -> Record:
        hand = score.hand_at(self.index).hand
        if self.last and not hand.last:
            refuse_if_over(score)
        return score.record.with_hand(self.index, replace(hand, last=self.last))

    def still_applies(self, drawn: GameScore, now: GameScore) -> bool:
        """A bid on another phone does not matter, but a hand that has since been scored does."""
        return drawn.in_play.index == now.in_play.index and drawn.standings == now.standings
