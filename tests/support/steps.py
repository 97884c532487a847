"""Steps taken on a record, with no store."""

from referee.record.entry import SideEntry
from referee.scoring.replay import replay
from referee.steps.step import apply, facts_of
from referee.steps.telling import tell


def sides(*entries):
    """From each side's (bid, books)."""
    return tuple(SideEntry(*each) for each in entries)


def after(record, *steps):
    for step in steps:
        record = apply(replay(record), step)
    return record


def said(record, step):
    """The step's line in the log."""
    return tell(step.action, facts_of(step, replay(record), replay(after(record, step))))
