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


def _switched(record: Record, now: datetime, paused: bool) -> Clock | None:
    clock = clock_of(record, now)
    return record.clock if clock.paused == paused else Clock(now, clock.used_at(now), paused)


@dataclass(frozen=True)
class PressClock(Step):
    button: ClockButton
    at: datetime

    action: ClassVar = Action.TABLE

    def edited(self, score: GameScore) -> Record:
        refuse_if_over(score)
        if score.record.latest_rules.time_limit is None:
            raise ImpossibleError("This game has no clock.", Rule.LAST_HAND)
        if self.button is ClockButton.RESTART:
            return replace(score.record, clock=Clock(self.at))
        paused = self.button is ClockButton.PAUSE
        return replace(score.record, clock=_switched(score.record, self.at, paused))

    def facts(self, before: GameScore, after: GameScore) -> Facts:
        return facts_at(after, occurrences=(_OCCURRENCES[self.button],))

    def still_applies(self, drawn: GameScore, now: GameScore) -> bool:
        return drawn.record.clock == now.record.clock


def keeping_the_time(reached: Record, present: Record, step: Step | None, now: datetime) -> Record:
    """Where Undo or Redo of a step leads, with the time that is left now.

    The clock as it stood before a pause would have run all through the break.
    """
    is_restart = isinstance(step, PressClock) and step.button is ClockButton.RESTART
    is_timed = reached.latest_rules.time_limit and present.latest_rules.time_limit
    if step is None or is_restart or not is_timed:
        return reached
    return replace(reached, clock=_switched(present, now, clock_of(reached, now).paused))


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
