"""The waiting list."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.games.lately import recent_players
from referee.games.room import now_playing
from referee.games.waiting import change_list, tonights, undo_change
from referee.screens.waiting import parties_on_offer
from referee.standings.waiting import WaitingList, joined, names_in, put_ahead, without
from referee.storage import merges
from referee.web.access import Role, allow
from referee.web.context import GET_POST, current_game, database, go, page, showing_refusals
from referee.web.next_game import next_game_offer
from referee.web.polling import Poll, poll_answer, waiting_pulse
from referee.web.state import g
from referee.words import tidy

pages = Blueprint("waiting", __name__)


@pages.route("/waiting", methods=GET_POST)
@pages.route("/games/<game_id>/waiting", methods=GET_POST, endpoint="game_edit")
@allow(Role.MEMBER)
def edit() -> ResponseReturnValue:
    db, game = database(), current_game() if g.game_id else None
    if request.method == "POST":
        with showing_refusals():
            if request.form.get("action") == "undo":
                undo_change(db)
            else:
                change_list(db, _as_asked)
            return go(str(request.endpoint))
    poll, waiting = Poll("waiting.pulse", waiting_pulse()), tonights(db)
    playing = [*now_playing(db), *(game.score.in_play.seating.players if game else ())]
    recent = recent_players(db, (*names_in(waiting.line), *playing))
    return page(
        "room/waiting.html",
        poll=poll,
        waiting=waiting,
        on_offer=parties_on_offer(waiting.line, recent.names, recent.pairs, playing),
        offer=next_game_offer(game) if game and game.score.outcome else None,
    )


def _as_asked(line: WaitingList) -> WaitingList:
    first, second = (tidy(request.form.get(name, "")) for name in ("first", "second"))
    match request.form.get("action"):
        case "remove":
            return without(line, (first, second))
        case "move":
            return put_ahead(line, first, of=second)
        case "clear":
            return ()
        case _:
            return joined(line, (first, second), merges.standing(database()))


@pages.get("/waiting/pulse")
@allow(Role.MEMBER)
def pulse() -> ResponseReturnValue:
    return poll_answer(waiting_pulse())
