"""The page for a whole night."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from referee.games.nights import load_night, night_before
from referee.web.access import Role, allow
from referee.web.context import database, page
from referee.web.night_address import night_at

pages = Blueprint("nights", __name__)


@pages.get("/nights/<day>")
@allow(Role.MEMBER)
def night(day: str) -> ResponseReturnValue:
    db, evening = database(), night_at(day)
    return page(
        "print/night.html", night=load_night(db, evening), earlier=night_before(db, evening)
    )
