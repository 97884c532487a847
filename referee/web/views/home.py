"""The first page, and starting a game."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.formats.identity import id_from
from referee.games.rescue import emptiness_warning
from referee.games.writing import start_game
from referee.screens.new_game import new_game_screen
from referee.storage import appearances, listings
from referee.storage.listings import State
from referee.web.access import Role, allow
from referee.web.context import GET_POST, database, go, page, sent_tap, showing_refusals
from referee.web.forms.new_game import read_new_game, seated_names, settled_values
from referee.web.state import g
from referee.web.tables import choose

pages = Blueprint("home", __name__)
_MOST_LISTED = 5


@pages.get("/")
@allow(Role.MEMBER)
def first() -> ResponseReturnValue:
    playing = listings.page(database(), State.PLAYING, _MOST_LISTED + 1)
    return page(
        "home/first.html",
        playing=playing[:_MOST_LISTED],
        has_more=len(playing) > _MOST_LISTED,
        finished=listings.page(database(), State.FINISHED, 3),
        copies=listings.page(database(), State.COPY, 3),
        damaged=listings.page(database(), State.DAMAGED, 3),
        emptied=emptiness_warning(database()),
        safety=database().safety,
    )


@pages.route("/new", methods=GET_POST)
@allow(Role.MEMBER)
def new_game() -> ResponseReturnValue:
    sent = request.form or request.args
    choice = choose(sent.get("rules"), sent.get("players", type=int))
    values = settled_values(sent, choice)
    if "start" in request.form:
        with showing_refusals():
            step, record = sent_tap(), read_new_game(values, choice)
            game = start_game(database(), id_from(step.id, step.digest), record)
            return go("score.screen", game_id=game.id)
    players, known = seated_names(values, choice.players), appearances.recent_names(database())
    asked_for, shown = (request.form.get(name, choice.key) for name in ("rules", "shown_rules"))
    target_may_be_wrong = "refusal" in g and bool(values.get("other_target"))
    return page(
        "home/new.html",
        choice=choice,
        values=values,
        screen=new_game_screen(choice.rule_set, players, known),
        rules_are_open=asked_for != shown or target_may_be_wrong,
    )
