"""The room board: all of tonight's tables."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from referee.games.dealt_hands import dealt_hand
from referee.games.room import tonights_tables
from referee.games.waiting import tonights
from referee.screens.room import room_screen
from referee.screens.waiting import next_up
from referee.standings.waiting import called_first, next_pair
from referee.web.access import ROOM, Role, allow, refuse_without_phones
from referee.web.context import database, page
from referee.web.polling import Poll, poll_answer, room_pulse

pages = Blueprint(ROOM, __name__)


@pages.get("/room")
@allow(Role.WATCHER)
def board() -> ResponseReturnValue:
    refuse_without_phones()
    db, poll = database(), Poll("room.pulse", room_pulse())
    tables = [(t.number, t.game.score, dealt_hand(db, t.game)) for t in tonights_tables(db)]
    line = tonights(db).line
    if all(score.seating.partners for _, score, _ in tables):
        line = called_first(line, next_pair(line))
    return page("room/board.html", poll=poll, room=room_screen(tables), waiting=next_up(line))


@pages.get("/room/pulse")
@allow(Role.WATCHER)
def pulse() -> ResponseReturnValue:
    refuse_without_phones()
    return poll_answer(room_pulse())
