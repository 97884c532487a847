"""From the end of one game to the start of the table's next."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.games.next_game import (
    rematch,
    seat_the_next,
    take_back,
)
from referee.web.access import Role, allow
from referee.web.context import database, go, sent_tap
from referee.web.next_game import go_to_new_game
from referee.web.state import g

pages = Blueprint("next_game", __name__)


@pages.post("/rematch")
@allow(Role.MEMBER)
def play_again() -> ResponseReturnValue:
    despite = request.form.get("despite", "")
    return go_to_new_game(rematch(database(), g.game_id, sent_tap(), despite))


@pages.post("/sit-down")
@allow(Role.MEMBER)
def sit_down() -> ResponseReturnValue:
    return go_to_new_game(
        seat_the_next(database(), g.game_id, sent_tap(), request.form.getlist("name"))
    )


@pages.post("/take-back")
@allow(Role.MEMBER)
def undo() -> ResponseReturnValue:
    before = take_back(database(), g.game_id)
    return go("score.screen", "The next game was taken back.", game_id=before)
