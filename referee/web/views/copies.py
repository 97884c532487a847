"""Choosing between a game and the other copies of it that an import kept."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.games.copies import choose_copy, copies_of, drop_copy
from referee.games.matching import hands_only_in
from referee.storage import versions
from referee.web.access import Role, allow
from referee.web.context import (
    GET_POST,
    current_game,
    database,
    go,
    page,
    sent_tap,
    showing_refusals,
)
from referee.web.state import g

pages = Blueprint("copies", __name__)


@pages.route("/copies", methods=GET_POST)
@allow(Role.MEMBER)
def compare() -> ResponseReturnValue:
    db = database()
    if request.method == "POST":
        with showing_refusals():
            if "drop" in request.form:
                drop_copy(db, g.game_id, request.form["drop"])
                message = "That copy was dropped. It is among the deleted games."
                onward = "history.games" if versions.is_deleted(db, g.game_id) else "score.screen"
                return go(".compare" if copies_of(db, g.game_id) else onward, message)
            choose_copy(db, g.game_id, request.form.get("choose", ""), sent_tap())
            return go(".compare", "That copy is now the game. Drop the other when you are sure.")
    current_game(even_deleted=True)
    return page("history/copies.html", copies=copies_of(db, g.game_id), only_in=hands_only_in)
