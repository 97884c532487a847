"""Comparing and joining the logs of two copies of one game."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import filterfalse

from referee.record.log import Action, Change
from referee.words import tidy

_HOUSEKEEPING = (Action.IMPORT, Action.DELETE, Action.RESTORE)


def is_step_line(change: Change) -> bool:
    """Whether the table did it. The other lines say only what became of one copy."""
    return change.action not in _HOUSEKEEPING


def step_lines(log: Iterable[Change]) -> set[Change]:
    return {_as_read(each) for each in log if is_step_line(each)}


def retired(step: Change) -> Change:
    """A step that the game no longer holds: it can still be read, but is no longer a step."""
    return Change(step.at, Action.IMPORT, f"No longer in this copy: {step.text}")


def has_news(theirs: Iterable[Change], ours: Iterable[Change]) -> bool:
    """Whether their log has a step that ours has never had."""
    known = set(map(_as_read, ours))
    return any(known.isdisjoint((each, _as_read(retired(each)))) for each in step_lines(theirs))


def joined(ours: Sequence[Change], theirs: Sequence[Change], theirs_alone: bool) -> list[Change]:
    """Every line of both logs, once.

    With `theirs_alone`, our own steps are retired. Left as steps, they would tell the next
    import that their hands had been undone.
    """
    their_steps = step_lines(theirs)
    our_others, their_others = (
        {*map(_as_read, filterfalse(is_step_line, log))} for log in (ours, theirs)
    )
    revived = {
        line: each for each in their_steps if (line := _as_read(retired(each))) in our_others
    }

    def kept(line: Change) -> Change:
        if not is_step_line(line):
            return revived.get(_as_read(line), line)
        return retired(line) if theirs_alone and _as_read(line) not in their_steps else line

    log = list(map(kept, ours))
    known = set(map(_as_read, log))
    # A line that they have retired is not news if it is a step here.
    known |= their_others.intersection(
        _as_read(retired(each)) for each in log if is_step_line(each)
    )
    return log + [each for each in theirs if _as_read(each) not in known]


def _as_read(line: Change) -> Change:
    """As it would come back from a file."""
    text = tidy(line.text)
    return line if text == line.text else replace(line, text=text)
