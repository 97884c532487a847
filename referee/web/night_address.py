"""Which night an address asks for."""

from contextlib import suppress
from datetime import date

from referee.errors import NotFoundError
from referee.formats.bounds import YEARS
from referee.games import writing
from referee.standings.night import night_of


def night_at(day: str) -> date:
    """From the <day> of an address: a date, or “tonight”."""
    if day == "tonight":
        return night_of(writing.now())
    with suppress(ValueError):
        if (night := date.fromisoformat(day)).year in YEARS:
            return night
    raise NotFoundError("A night's address ends in its date, such as 2026-07-04.")
