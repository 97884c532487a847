"""The first page, and starting a game."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.formats.identity import id_from
from referee.games.lately import recent_players
from referee.games.rescue import emptiness_warning
from referee.games.writing import start_game
from referee.screens.new_game import new_game_screen
from referee.storage import listings
from referee.storage.listings import State
from referee.web.access import Role, allow
from referee.web.context import GET_POST, database, go, page, sent_tap, showing_refusals
from referee.web.forms.kept_game import keep, until_next_game, with_kept
from referee.web.forms.new_game import check_nothing_is_dropped, read_new_game, seated_names
from referee.web.forms.new_game_page import (
    editor_query,
    rules_need_a_look,
    settled_values,
    unseen_values,
    what_was_reset,
)
from referee.web.state import g
from referee.web.tables import choose, just_saved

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
    sent = request.form or with_kept(request.args)
    choice = choose(sent.get("rules") or just_saved(), sent.get("players", type=int))
    values = settled_values(sent, choice)
    if "edit_rules" in request.form:
        keep(values)
        return go("house_rules.edit", **editor_query(values))
    if "start" in request.form:
        with showing_refusals():
            check_nothing_is_dropped(sent, choice)
            step, record = sent_tap(), read_new_game(values, choice)
            game = start_game(database(), id_from(step.id, step.digest), record)
            return go("score.screen", game_id=game.id)
    players, recent = seated_names(values, choice.players), recent_players(database())
    lit_target = values.get("target", type=int)
    return page(
        "home/new.html",
        choice=choice,
        values=values,
        names_basis=until_next_game(),
        unseen=unseen_values(values, choice),
        reset=what_was_reset(sent, values),
        screen=new_game_screen(choice.rule_set, players, recent.names, recent.pairs, lit_target),
        rules_are_open=bool(request.form) and rules_need_a_look(sent, g.get("refusal")),
    )
