"""The page for a whole night, and its PDF."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.games.nights import load_night, night_before
from referee.reports.chat import night_text
from referee.reports.night_keepsake import lay_out_night
from referee.web.access import Role, allow
from referee.web.context import database, page
from referee.web.delivery import download
from referee.web.night_address import night_at

pages = Blueprint("nights", __name__)


@pages.get("/nights/<day>")
@allow(Role.MEMBER)
def night(day: str) -> ResponseReturnValue:
    db, evening = database(), night_at(day)
    report = load_night(db, evening)
    return page(
        "print/night.html",
        keepsake=lay_out_night(report),
        text=night_text(report),
        earlier=night_before(db, evening),
    )


@pages.get("/nights/<day>.pdf")
@allow(Role.MEMBER)
def pdf(day: str) -> ResponseReturnValue:
    # Imported here because the PDF library would double the time to start.
    from referee.reports.night_pdf import render_night_pdf

    evening = night_at(day)
    keepsake = lay_out_night(load_night(database(), evening))
    document = render_night_pdf(keepsake, request.args.get("paper", "letter"))
    return download(document.content, f"spades-night-{evening}.pdf", "application/pdf")
