"""A night's waiting list and its finished games, written briefly."""

from datetime import timedelta

from referee.games import writing
from referee.games.waiting import change_list, tonights
from referee.standings.waiting import Party


def line_of(*parties):
    return tuple(Party(tuple(each.split(" & "))) for each in parties)


def wait(db, *parties):
    change_list(db, lambda line: line + line_of(*parties))


def waiting(db):
    return [party.label for party in tonights(db).line]


def set_clock(monkeypatch, **later):
    """Move the app's clock on, for every module that reads it."""

    class Later(writing.datetime):
        @classmethod
        def now(cls, tz=None):
            return super().now(tz) + timedelta(**later)

    monkeypatch.setattr(writing, "datetime", Later)


def start_at_eight(monkeypatch):
    """For a test that must not run into the next night."""
    now = writing.datetime.now()
    set_clock(monkeypatch, seconds=(now.replace(hour=20, minute=0) - now).total_seconds())
