"""When a night of cards begins and ends, and who won its games."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta

from referee.record.game import Record
from referee.rules.seating import Seating
from referee.scoring.replay import GameScore
from referee.standings.appearances import regulars
from referee.words import person_key

_NIGHT_ENDS = timedelta(hours=6)


def night_of(moment: datetime) -> date:
    """A night runs until six the next morning."""
    return (moment.astimezone() - _NIGHT_ENDS).date()


def night_of_game(record: Record) -> date | None:
    """The date that a game goes by. Give the record with its log. None if it has no times."""
    return night_of(record.started) if record.started else None


def night_span(night: date) -> tuple[float, float]:
    start = datetime.combine(night, time()) + _NIGHT_ENDS
    return start.timestamp(), (start + timedelta(days=1)).timestamp()


def night_tally(
    scores: Iterable[GameScore], latest: GameScore | None = None
) -> list[tuple[str, int]]:
    """Each side's wins, most first. Partners are one side whichever seats they took.

    The sides of `latest` go by the names of those who finished it.
    """
    names = (
        dict(zip(_sides(regulars(latest)), latest.seating.side_names, strict=True))
        if latest
        else {}
    )
    wins: Counter[frozenset[str]] = Counter()
    for score in scores:
        seating, outcome = regulars(score), score.outcome
        if outcome is None or outcome.winner is None:
            continue
        for side, (key, name) in enumerate(zip(_sides(seating), seating.side_names, strict=True)):
            names.setdefault(key, name)
            wins[key] += outcome.winner == side
    return [(names[key], won) for key, won in wins.most_common()]


def _sides(seating: Seating) -> list[frozenset[str]]:
    """Each side's people."""
    return [
        frozenset(person_key(seating.names[seat]) for seat in seating.seats_of(side))
        for side in seating.sides
    ]
