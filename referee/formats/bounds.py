"""Brings what was once stored without a bound within what a file can hold. None of it scores."""

from dataclasses import replace
from datetime import UTC, datetime

from referee.record.checks import is_storable
from referee.record.game import Record
from referee.record.incident import Incident

YEARS = range(1971, 3000)
# A day inside the range, so that they are in it in every time zone.
EARLIEST, _LATEST = datetime(YEARS[0], 1, 2, tzinfo=UTC), datetime(YEARS[-1], 12, 30, tzinfo=UTC)


def possible_time(moment: datetime) -> datetime:
    """A computer whose clock has lost its battery says 1970. A time with no zone is local."""
    if moment.year not in YEARS:
        return EARLIEST if moment.year < YEARS[0] else _LATEST
    return moment if moment.tzinfo else moment.astimezone()


def within_bounds(record: Record) -> Record:
    return replace(
        record,
        started=record.started and possible_time(record.started),
        updated=record.updated and possible_time(record.updated),
        hands=tuple(
            replace(hand, rulings=tuple(map(_bounded, hand.rulings))) if hand.rulings else hand
            for hand in record.hands
        ),
    )


def _bounded(ruling: Incident) -> Incident:
    if not (ruling.counts or ruling.books):
        return ruling
    counts = ruling.counts if all(map(is_storable, ruling.counts)) else ()
    books = (b if is_storable(b.number or 0) else replace(b, number=None) for b in ruling.books)
    return replace(ruling, counts=counts, books=tuple(books))
