"""The picture for the group chat, of a game or of a night: on its page, and as a file."""

from flask import Blueprint, render_template, url_for
from flask.typing import ResponseReturnValue

from referee.formats.records import file_name
from referee.games.game import with_changes
from referee.games.nights import load_night
from referee.reports.picture.drawing import Drawing
from referee.reports.picture.game import game_picture
from referee.reports.picture.night import night_picture
from referee.scoring.replay import replay
from referee.web.access import Role, allow
from referee.web.context import current_game, database, page, way_back
from referee.web.delivery import download
from referee.web.night_address import night_at

pages = Blueprint("pictures", __name__)


@pages.get("/games/<game_id>/picture")
@allow(Role.MEMBER)
def game() -> ResponseReturnValue:
    return _page(*_of_game(), url_for(".game_file"), way_back() or url_for("score.screen"))


@pages.get("/games/<game_id>/picture.svg")
@allow(Role.MEMBER)
def game_file() -> ResponseReturnValue:
    return _file(*_of_game())


@pages.get("/nights/<day>/picture")
@allow(Role.MEMBER)
def night(day: str) -> ResponseReturnValue:
    return _page(*_of_night(day), url_for(".night_file", day=day), url_for("nights.night", day=day))


@pages.get("/nights/<day>/picture.svg")
@allow(Role.MEMBER)
def night_file(day: str) -> ResponseReturnValue:
    return _file(*_of_night(day))


def _of_game() -> tuple[Drawing, str]:
    """With its file's name."""
    record = with_changes(database(), current_game())
    return game_picture(replay(record)), file_name(record)


def _of_night(day: str) -> tuple[Drawing, str]:
    evening = night_at(day)
    return night_picture(load_night(database(), evening)), f"spades-night-{evening}"


def _page(drawing: Drawing, name: str, file: str, back: str) -> ResponseReturnValue:
    return page("pictures/picture.html", drawing=drawing, name=name, file=file, back=back)


def _file(drawing: Drawing, name: str) -> ResponseReturnValue:
    svg = render_template("pictures/drawing.html", drawing=drawing)
    return download(svg.encode(), f"{name}.svg", "image/svg+xml")
