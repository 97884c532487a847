"""Letting phones in, the links, and the live board."""

from flask import Blueprint, Response, abort, request, session, url_for
from flask.typing import ResponseReturnValue

from referee.games.dealt_hands import dealt_hand
from referee.games.writing import latest_change
from referee.screens.board import board_screen
from referee.storage import dealt_hands, keys, tables
from referee.web.access import (
    ROOM_COOKIE,
    WATCH_COOKIE,
    Role,
    allow,
    is_house_key,
    is_room_key,
    make_member,
    refuse_without_phones,
    remember,
    replace_house_key,
    watch_table,
)
from referee.web.context import (
    GET_POST,
    current_game,
    current_pulse,
    database,
    go,
    go_back,
    network,
    page,
    showing_refusals,
)
from referee.web.following import is_following
from referee.web.links import address_for_codes, house_link, watch_link
from referee.web.polling import poll_answer
from referee.web.state import g

pages = Blueprint("sharing", __name__)
_REPLACED = {f"replace_{kind}": kind for kind in ("house", "room", "table", "watch")}


@pages.get("/join")
@allow(Role.STRANGER)
def join() -> ResponseReturnValue:
    refuse_without_phones()
    if not is_house_key(request.args.get("key", "")):
        abort(403)
    make_member()
    return go("home.first")


@pages.get("/watch")
@allow(Role.STRANGER)
def watch() -> ResponseReturnValue:
    refuse_without_phones()
    key = request.args.get("key", "")
    if is_room_key(key):
        remember(network().cookie_name(ROOM_COOKIE), key)
        return go("room.board")
    if first_game := keys.watched_table(database(), key):
        watch_table(key)
        session["game"] = tables.view_from(database(), first_game).present
        return go(".board", game_id=session["game"], follow="table")
    game_id = keys.watched_game(database(), key) or abort(403)
    remember(
        network().cookie_name(WATCH_COOKIE), key, path=url_for("score.screen", game_id=game_id)
    )
    session["game"] = game_id
    return go(".board", game_id=game_id)


@pages.route("/phones", methods=GET_POST)
@pages.route("/games/<game_id>/phones", methods=GET_POST, endpoint="game_phones")
@allow(Role.MEMBER)
def phones() -> ResponseReturnValue:
    refuse_without_phones()
    db, game = database(), current_game() if g.game_id else None
    if request.method == "POST":
        with showing_refusals():
            action = request.form.get("action", "")
            message = _act(action)
            if "back" in request.form:
                return go_back("home.first")
            return go(str(request.endpoint), message, after=action)
    # Also before the tap, so that a double tap cannot lock the host out.
    make_member()
    address, is_shared = address_for_codes(network()), not network().is_open
    return page(
        "sharing/phones.html",
        network=network(),
        seats_wait=game and any(seat.invitation for seat in dealt_hands.seats(db, game.id)),
        address=address,
        house=is_shared and house_link(db, address),
        watch=_watch_links(address) if is_shared else {},
        shown=_REPLACED.get(request.args.get("after", ""), "table" if game else "house"),
    )


def _watch_links(address: str) -> dict[str, str]:
    db = database()
    found = {"room": keys.secret(db, keys.ROOM_KEY)}
    if g.game_id:
        found |= {"table": keys.table_key(db, g.game_id), "watch": keys.watch_key(db, g.game_id)}
    return {kind: watch_link(address, key) for kind, key in found.items()}


def _act(action: str) -> str:
    message = ""
    if action == "replace_house":
        replace_house_key()
        message = "The house link was replaced. Other members need the new one."
    elif action == "replace_watch" and g.game_id:
        keys.drop_watch_key(database(), g.game_id)
        message = "The watch link was replaced. Watchers need the new one."
    elif action == "replace_table" and g.game_id:
        keys.drop_table_key(database(), g.game_id)
        message = "The table's link was replaced. Watchers need the new one."
    elif action == "replace_room":
        keys.drop_room_key(database())
        message = "The room's link was replaced. Watchers need the new one."
    elif action == "let_in" and network().is_open:
        network().let_phones_in()
        keys.put_setting(database(), keys.PHONES_WERE_IN, "yes")
    elif action == "keep_out" and network().is_open:
        keys.put_setting(database(), keys.PHONES_WERE_IN, "")
    make_member()
    return message


@pages.get("/games/<game_id>/board")
@allow(Role.WATCHER)
def board() -> ResponseReturnValue:
    game = current_game()
    return page(
        "sharing/board.html",
        board=board_screen(game.score, dealt_hand(database(), game)),
        is_following=is_following(),
    )


@pages.get("/games/<game_id>/pulse")
@allow(Role.WATCHER)
def pulse() -> ResponseReturnValue:
    return poll_answer(current_pulse())


@pages.get("/games/<game_id>/news")
@allow(Role.MEMBER)
def news() -> ResponseReturnValue:
    """For a page that cannot be refreshed, because someone is entering something on it."""
    is_dealt = dealt_hands.deal(database(), g.game_id) is not None
    text = "The app is dealing this hand." if is_dealt else latest_change(database(), g.game_id)
    return Response(text, mimetype="text/plain")
