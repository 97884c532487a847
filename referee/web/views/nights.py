"""The page for a whole night."""

from datetime import date

from flask import Blueprint
from flask.typing import ResponseReturnValue

from referee.errors import NotFoundError
from referee.games.nights import games_of_night, night_before
from referee.games.writing import now
from referee.reports.notes import credit_text, who_played
from referee.standings.night import night_of, night_tally
from referee.web.access import Role, allow
from referee.web.context import database, page

pages = Blueprint("nights", __name__)


@pages.get("/nights/<day>")
@allow(Role.MEMBER)
def night(day: str) -> ResponseReturnValue:
    try:
        evening = night_of(now()) if day == "tonight" else date.fromisoformat(day)
        games = games_of_night(database(), evening)
    except (ValueError, OverflowError, OSError):
        raise NotFoundError("A night's address ends in its date, such as 2026-07-04.") from None
    earlier = night_before(database(), evening)
    return page(
        "print/night.html",
        night=evening,
        games=games,
        tally=night_tally(each.score for each in games),
        earlier=earlier,
        credit_text=credit_text,
        who_played=who_played,
    )
