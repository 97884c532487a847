"""Dark or daylight. Each device keeps its own choice, in a cookie."""

from enum import StrEnum, auto

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from referee.web.access import Role, allow, remember
from referee.web.context import GET_POST, go_back, page

pages = Blueprint("theme", __name__)
_COOKIE = "referee_theme"


class Theme(StrEnum):
    AUTO = auto()
    DARK = auto()
    DAYLIGHT = auto()


_THEMES = {theme.value: theme for theme in Theme}


@pages.app_template_global()
def chosen_theme() -> Theme:
    return _THEMES.get(request.cookies.get(_COOKIE, ""), Theme.AUTO)


@pages.route("/theme", methods=GET_POST)
@allow(Role.WATCHER)
def choose() -> ResponseReturnValue:
    if request.method != "POST":
        return page("sharing/theme.html")
    theme = _THEMES.get(request.form.get("theme", "")) or abort(400, "There is no such theme.")
    remember(_COOKIE, theme)
    return go_back(".choose")
