"""Who may use each route. It goes by cookies that came from links, never by address."""

import hashlib
from collections.abc import Callable
from datetime import timedelta
from enum import IntEnum
from hmac import compare_digest
from typing import Any, TypeVar

from flask import Response, abort, after_this_request, current_app, request

from referee.storage import dealt_hands, keys
from referee.storage.safety import Occasion
from referee.web.context import database, host, network
from referee.web.state import g

View = TypeVar("View", bound=Callable[..., Any])
HOUSE_COOKIE, WATCH_COOKIE, DEVICE_COOKIE = "referee_house", "referee_watch", "referee_device"
TABLES_COOKIE, ROOM_COOKIE = "referee_tables", "referee_room"
ROOM = "room"
"""The blueprint of the only pages that the room's link shows."""
_BETWEEN_KEYS = "."
_MOST_TABLES_WATCHED = 16
_REPLACED_BY = "house key replaced by"
COOKIE_LIFETIME = timedelta(days=400)


class Role(IntEnum):
    """Each role may do all that those before it may. The middle two go only as far as a link."""

    STRANGER = 0
    WATCHER = 1
    SEATED = 2
    MEMBER = 3


def allow(least: Role) -> Callable[[View], View]:
    def declare(view: View) -> View:
        view.least_role = least  # type: ignore[attr-defined]
        return view

    return declare


def refuse_without_phones() -> None:
    """What needs a second device is not there, where none can be let in."""
    if not host().reaches_phones:
        abort(404)


def check_access() -> None:
    """Refuse a foreign Host, a caller below the route's role, and a route that names none."""
    if not network().answers_to(request.headers.get("Host", "")):
        abort(400, "This server does not answer to that name. Use the address that it printed.")
    g.role = _role()
    if g.role > Role.STRANGER:
        network().note_visit(request.host, request.remote_addr)
    least = least_role()
    if least is None or g.role < least:
        abort(403)


def least_role() -> Role | None:
    if (endpoint := request.endpoint) is None:
        return Role.MEMBER
    return getattr(current_app.view_functions[endpoint], "least_role", None)


def _role() -> Role:
    if network().is_open or any(map(is_house_key, _sent(HOUSE_COOKIE))):
        return Role.MEMBER
    if DEVICE_COOKIE in request.cookies and device() == keys.setting(database(), _REPLACED_BY):
        return Role.MEMBER
    if not g.game_id:
        return Role.WATCHER if request.blueprint == ROOM and has_room_link() else Role.STRANGER
    # Only a member can take every seat, and that must end when their house link does.
    if len(seats_held()) == 1:
        return Role.SEATED
    return Role.WATCHER if has_game_link() or has_table_link() else Role.STRANGER


def has_game_link() -> bool:
    return any(keys.watched_game(database(), key) == g.game_id for key in _sent(WATCH_COOKIE))


def has_table_link() -> bool:
    held = _table_keys_held()
    secret = keys.table_key_if_made(database(), g.game_id) if held else None
    return any(_is_same(key, secret) for key in held)


def has_room_link() -> bool:
    return any(map(is_room_key, _sent(ROOM_COOKIE)))


def _table_keys_held() -> list[str]:
    return [key for value in _sent(TABLES_COOKIE) for key in value.split(_BETWEEN_KEYS)]


def watch_table(key: str) -> None:
    """One browser can show several tables, each on a screen of its own."""
    held = [*dict.fromkeys((key, *_table_keys_held()))][:_MOST_TABLES_WATCHED]
    remember(network().cookie_name(TABLES_COOKIE), _BETWEEN_KEYS.join(held))


def _sent(cookie: str) -> list[str]:
    """Whichever port set it, so that a link outlasts a move to another port."""
    return [value for name, value in request.cookies.items() if name.startswith(cookie)]


def is_house_key(key: str) -> bool:
    return bool(key) and _is_same(key, keys.secret(database(), keys.HOUSE_KEY))


def is_room_key(key: str) -> bool:
    return _is_same(key, keys.setting(database(), keys.ROOM_KEY))


def _is_same(key: str, secret: str | None) -> bool:
    return secret is not None and compare_digest(key.encode(), secret.encode())


def seats_held(game_id: str = "") -> list[int]:
    """In this request's game, unless another is named."""
    if DEVICE_COOKIE not in request.cookies:
        return []
    return dealt_hands.seats_held(database(), game_id or g.game_id, device())


def device() -> str:
    """This browser's own identity, as distinct from a link that others may hold.

    Call it when showing a form too: a claim whose reply is lost must not lose the cookie with it.
    """
    if "device" not in g:
        secret = request.cookies.get(DEVICE_COOKIE)
        if not secret:
            secret = keys.new_secret()
            remember(DEVICE_COOKIE, secret)
        g.device = hashlib.sha256(secret.encode()).hexdigest()
    return g.device


def replace_house_key() -> None:
    """This browser stays a member until the next replacement, even if the reply is lost."""
    with database().transaction():
        keys.put_setting(database(), keys.HOUSE_KEY, keys.new_secret())
        keys.put_setting(database(), _REPLACED_BY, device())
        dealt_hands.renew_invitations(database())  # The old link showed every seat's code.
        database().copy_after_commit(Occasion.NEW_LINK)


def make_member() -> None:
    device()
    remember(network().cookie_name(HOUSE_COOKIE), keys.secret(database(), keys.HOUSE_KEY))


def remember(name: str, value: str, path: str = "/") -> None:
    secure = network().is_secure(request.host)

    @after_this_request
    def set_cookie(response: Response) -> Response:
        response.set_cookie(
            name, value, COOKIE_LIFETIME, path=path, secure=secure, httponly=True, samesite="Lax"
        )
        return response
