"""When a night of cards begins and ends, and which night a game belongs to."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from referee.record.game import Record
from referee.record.log import Action, Change, HandEvent, Occurrence

_NIGHT_ENDS = timedelta(hours=6)
_CANNOT_BE_UNDONE = (Action.START, Action.DELETE, Action.RESTORE)


def night_of(moment: datetime) -> date:
    """A night runs until six the next morning."""
    return (moment.astimezone() - _NIGHT_ENDS).date()


def night_span(night: date) -> tuple[float, float]:
    start = datetime.combine(night, time()) + _NIGHT_ENDS
    return start.timestamp(), (start + timedelta(days=1)).timestamp()


def night_of_game(record: Record) -> date | None:
    """The date that a game goes by. Give the record with its log. None if it has no times."""
    played = played_at(record, reversed(record.changes))
    return night_of(played) if played else None


def played_at(record: Record, newest_first: Iterable[Change]) -> datetime | None:
    """When a game's cards were last played, or it was stopped; failing that, when it began.

    It reads no more of the log than it needs, which is seldom more than one hand's lines.
    """
    latest = None
    for line, undone in _steps(newest_first):
        if not (line.action == Action.HAND or _has_stopped(record, line)):
            continue
        if latest is None:
            latest = None if undone else line
        elif undone is None:
            if _hand_of(line) is None or _hand_of(line) != _hand_of(latest):
                break
        elif _is_put_right_by(line, undone, latest):
            latest = line  # It may itself have put an earlier night's right.
    return latest.at if latest else record.started


def _steps(newest_first: Iterable[Change]) -> Iterator[tuple[Change, datetime | None]]:
    """Each step, with the time when it was undone if it has stayed so."""
    undos: list[Change] = []
    redos = 0
    for line in newest_first:
        if line.action == Action.REDO:
            redos += 1
        elif line.action == Action.UNDO and redos:
            redos -= 1
        elif line.action == Action.UNDO:
            undos.append(line)
        elif line.action not in _CANNOT_BE_UNDONE and undos:
            undo = undos.pop()
            # An earlier release kept no facts, but an Undo has those of its step.
            yield replace(line, facts=line.facts or undo.facts), undo.at
        elif line.action not in _CANNOT_BE_UNDONE:
            yield line, None


def _has_stopped(record: Record, line: Change) -> bool:
    """Whether the line ended the game between hands, and the table has not played on."""
    if _ends_by_calling_the_last_hand(line):
        return any(hand.last for hand in record.hands)
    return record.called is not None and _is_a_stop(line)


def _ends_by_calling_the_last_hand(line: Change) -> bool:
    if not (line.action == Action.TABLE and line.facts and line.facts.effects.ended):
        return False
    return any(hand.last for hand in line.facts.hands)


def _is_a_stop(line: Change) -> bool:
    """An earlier release kept no facts, but a stop was the last thing that its table did."""
    if line.action != Action.TABLE:
        return False
    return line.facts is None or Occurrence.STOPPED in line.facts.occurrences


def _hand_of(line: Change) -> int | None:
    return line.facts.hands[0].number if line.facts and line.facts.hands else None


def _is_put_right_by(line: Change, undone: datetime, latest: Change) -> bool:
    """Undoing an earlier night's ending and tapping it in again is a correction, not play."""
    if not (line.facts and night_of(line.at) != night_of(undone) == night_of(latest.at)):
        return False
    scored_it = any(
        hand.event is HandEvent.ENTERED and any(side.books is not None for side in hand.now)
        for hand in line.facts.hands
    )
    stopped_it = _is_a_stop(line) or _ends_by_calling_the_last_hand(line)
    return _hand_of(line) == _hand_of(latest) and (scored_it or stopped_it)
