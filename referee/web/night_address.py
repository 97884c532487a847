"""Which night an address asks for."""

from contextlib import suppress
from datetime import date

from referee.errors import NotFoundError
from referee.games import writing
from referee.standings.night import night_span


def night_at(day: str) -> date:
    """From the <day> of an address: a date, or “tonight”."""
    if day == "tonight":
        return writing.tonight()
    with suppress(ValueError, OverflowError, OSError):
        night = date.fromisoformat(day)
        night_span(night)  # It refuses a date that this computer's clock cannot tell.
        return night
    raise NotFoundError("A night's address ends in its date, such as 2026-07-04.")
