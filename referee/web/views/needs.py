"""What each side needs from the hand in play."""

from flask import Blueprint, url_for
from flask.typing import ResponseReturnValue

from referee.screens.needs import needs_screen
from referee.web.access import Role, allow
from referee.web.context import current_game, page
from referee.web.state import g

pages = Blueprint("needs", __name__)


@pages.get("/needs")
@allow(Role.WATCHER)
def read() -> ResponseReturnValue:
    needs, is_member = needs_screen(current_game().score), g.role is Role.MEMBER
    return page(
        "score/needs.html",
        needs=needs,
        tab="Score" if is_member else "Board",
        back_url=url_for("score.screen" if is_member else "sharing.board"),
        back_to=needs.way_back if is_member else "the board",
    )
