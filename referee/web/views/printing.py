"""A game's summary, as a page and a PDF."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.formats.records import file_name
from referee.games.older_logs import with_corrections_explained
from referee.record.game import Record
from referee.reports.chat import chat_text
from referee.reports.keepsake import lay_out
from referee.reports.summary import summarize
from referee.standings.night import night_of_game
from referee.web.access import Role, allow
from referee.web.context import current_game, database, page
from referee.web.delivery import download

pages = Blueprint("printing", __name__)


@pages.get("/games/<game_id>/summary")
@allow(Role.MEMBER)
def summary() -> ResponseReturnValue:
    record = _record()
    model = summarize(record)
    return page(
        "print/summary.html",
        summary=model,
        keepsake=lay_out(model),
        text=chat_text(record),
        night=night_of_game(record),
        pdf_draws_names=_pdf_draws("".join((*model.sides, model.who))),
    )


@pages.get("/games/<game_id>/summary.pdf")
@allow(Role.MEMBER)
def pdf() -> ResponseReturnValue:
    # Imported here because the PDF library would double the time to start.
    from referee.reports.pdf import render_pdf

    record = _record()
    document = render_pdf(summarize(record), request.args.get("paper", "letter"))
    return download(document.content, f"{file_name(record)}.pdf", "application/pdf")


def _pdf_draws(text: str) -> bool:
    if text.isascii():
        return True
    from referee.reports.pdf_page import can_draw

    return can_draw(text)


def _record() -> Record:
    return with_corrections_explained(database(), current_game())
