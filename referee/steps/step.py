"""A step: one thing that a table does, as a value. `apply` is the one way to take it."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import ClassVar

from referee.errors import ImpossibleError
from referee.record.checks import check_record
from referee.record.game import Record
from referee.record.log import Action, Facts
from referee.rules.ids import Rule
from referee.scoring.replay import GameScore
from referee.steps.differences import Pairs, compare, effects_of


class Step(ABC):
    """Each kind is a frozen dataclass, listed in `kinds.py`."""

    action: ClassVar[Action]

    @abstractmethod
    def edited(self, score: GameScore) -> Record:
        """The record with this step taken. It refuses what this kind of step must not do."""

    @abstractmethod
    def facts(self, before: GameScore, after: GameScore) -> Facts:
        """What the table did, for the log."""

    def other_hands(self, before: GameScore, after: GameScore) -> Pairs:
        """Each hand that the step is not itself about, before and after it."""
        return list(zip(before.hands, after.hands, strict=False))

    def still_applies(self, drawn: GameScore, now: GameScore) -> bool:
        """Whether it means the same now as on the page that showed an earlier version."""
        return False

    def can_follow(self, before: GameScore, after: GameScore) -> bool:
        """Whether it still means the same after a change that its own phone had just asked for."""
        return True


def apply(score: GameScore, step: Step) -> Record:
    """The record after a step. It is pure: the same game and step always give the same one."""
    record = step.edited(score)
    check_record(record)
    return record


def facts_of(step: Step | None, before: GameScore, after: GameScore) -> Facts:
    """What a step did, and what followed from it. None is for an import, or an older version."""
    if step is None:
        return compare(before, after)
    effects = effects_of(before, after, step.other_hands(before, after))
    return replace(step.facts(before, after), effects=effects)


def facts_of_undoing(step: Step | None, before: GameScore, after: GameScore) -> Facts:
    """What a step did, and what follows from taking it back."""
    facts, seating = facts_of(step, before, after), before.seating
    backwards = [(now, was) for was, now in step.other_hands(before, after)] if step else []
    # A hand's names are the line's unless it says otherwise, and an Undo can change the line's.
    hands = tuple(replace(each, players=each.players or facts.players) for each in facts.hands)
    return replace(
        facts,
        players=seating.players,
        partners=seating.partners,
        hands=hands if seating.players != facts.players else facts.hands,
        effects=effects_of(after, before, backwards),
    )


def refuse_if_over(score: GameScore) -> None:
    if score.outcome:
        raise ImpossibleError("This game is over. Undo or correct a hand to play on.", Rule.WINNING)
