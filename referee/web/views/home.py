"""The first page, and starting a game."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.games.game import readable_game
from referee.games.lately import recent_players
from referee.games.next_game import begin
from referee.games.rescue import emptiness_warning
from referee.games.room import now_playing, tonights_tables
from referee.games.waiting import tonights
from referee.screens.new_game import Candidates, new_game_screen, places_on_offer
from referee.standings.waiting import losers_of, names_in
from referee.web.access import Role, allow
from referee.web.context import GET_POST, database, go, host, page, sent_tap, showing_refusals
from referee.web.first_page import first_page
from referee.web.forms.kept_game import keep, until_next_game, with_kept
from referee.web.forms.new_game import check_nothing_is_dropped, read_new_game, seated_names
from referee.web.forms.new_game_page import (
    editor_query,
    rules_need_a_look,
    settled_values,
    unseen_values,
    what_was_reset,
)
from referee.web.next_game import go_to_new_game
from referee.web.polling import Poll, poll_answer
from referee.web.state import g
from referee.web.tables import choose, just_saved

pages = Blueprint("home", __name__)


@pages.get("/")
@allow(Role.MEMBER)
def first() -> ResponseReturnValue:
    lists = first_page(database())
    return page(
        "home/first.html",
        lists=lists,
        poll=Poll("home.pulse", lists.pulse) if host().reaches_phones else None,
        emptied=emptiness_warning(database()),
        safety=database().safety,
    )


@pages.get("/pulse")
@allow(Role.MEMBER)
def pulse() -> ResponseReturnValue:
    return poll_answer(first_page(database()).pulse)


@pages.route("/new", methods=GET_POST)
@allow(Role.MEMBER)
def new_game() -> ResponseReturnValue:
    sent = request.form or with_kept(request.args)
    choice = choose(sent.get("rules") or just_saved(), sent.get("players", type=int))
    values = settled_values(sent, choice)
    after = values.get("after", "")
    if "edit_rules" in request.form:
        keep(values)
        return go("house_rules.edit", **editor_query(values))
    if "start" in request.form:
        with showing_refusals():
            check_nothing_is_dropped(sent, choice)
            record = read_new_game(values, choice)
            return go_to_new_game(
                begin(database(), record, sent_tap(), after, sent.get("despite", ""))
            )
    players, lit_target = seated_names(values, choice.players), values.get("target", type=int)
    return page(
        "home/new.html",
        choice=choice,
        values=values,
        names_basis=until_next_game(),
        places=_places(after),
        unseen=unseen_values(values, choice),
        reset=what_was_reset(sent, values),
        screen=new_game_screen(choice.rule_set, players, _candidates(after, players), lit_target),
        rules_are_open=bool(request.form) and rules_need_a_look(sent, g.get("refusal")),
    )


def _candidates(after_id: str, seated: tuple[str, ...]) -> Candidates:
    db = database()
    line, after = tonights(db).line, readable_game(db, after_id) if after_id else None
    losers, playing = (losers_of(after.score), now_playing(db)) if after else ((), [])
    recent = recent_players(db, (*names_in(line), *losers, *playing, *seated))
    return Candidates(line, recent.names, recent.pairs, losers, playing)


def _places(after_id: str) -> list[tuple[str, str]]:
    """A table matters only to the links that follow it."""
    if not host().reaches_phones:
        return []
    return places_on_offer(
        [(t.number, t.game.score) for t in tonights_tables(database())], after_id
    )
