"""A game's summary, as a page and a PDF, and the page for a whole night."""

from datetime import date

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.errors import NotFoundError
from referee.formats.records import file_name
from referee.games.nights import games_of_night, night_before
from referee.games.older_logs import with_corrections_explained
from referee.games.writing import now
from referee.reports import chart
from referee.reports.notes import credit_text, who_played
from referee.reports.summary import Summary, chat_text, summarize
from referee.standings.night import night_of, night_tally
from referee.web.access import Role, allow
from referee.web.context import current_game, database, page
from referee.web.delivery import download

pages = Blueprint("printing", __name__)


@pages.get("/games/<game_id>/summary")
@allow(Role.MEMBER)
def summary() -> ResponseReturnValue:
    model, night = _summary(), night_of(current_game().record.started or now())
    return page(
        "print/summary.html",
        summary=model,
        chat=chat_text(model),
        box=chart,
        night=night,
        pdf_draws_names=_pdf_draws("".join((*model.sides, model.who))),
    )


@pages.get("/games/<game_id>/summary.pdf")
@allow(Role.MEMBER)
def pdf() -> ResponseReturnValue:
    # Imported here because the PDF library would double the time to start.
    from referee.reports.pdf import render_pdf

    document = render_pdf(_summary(), request.args.get("paper", "letter"))
    return download(document.content, f"{file_name(current_game().record)}.pdf", "application/pdf")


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


def _pdf_draws(text: str) -> bool:
    if text.isascii():
        return True
    from referee.reports.pdf import can_draw

    return can_draw(text)


def _summary() -> Summary:
    return summarize(with_corrections_explained(database(), current_game()))
