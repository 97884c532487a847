"""What a view works with: the database, the game in its URL, and the step that was sent."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from secrets import token_hex
from typing import Any
from urllib.parse import quote

from flask import (
    current_app,
    flash,
    get_flashed_messages,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from referee.errors import NotFoundError, RefereeError, StaleError, StorageError
from referee.formats.identity import id_from
from referee.games.game import Game, load_game
from referee.games.writing import Plan, Tap, fingerprint_of, is_repeat, latest_change, take_step
from referee.storage import dealt_hands, pulses
from referee.storage.database import Database
from referee.web.host import Host
from referee.web.network import Network
from referee.web.state import g
from referee.words import shortened

GET_POST = ("GET", "POST")
_STATUSES = {NotFoundError: 404, StaleError: 409, StorageError: 503}
_OWN_ADDRESS = re.compile(r"/(?![/\\])[!-~]*")


def database() -> Database:
    db: Database = current_app.extensions["database"]
    return db


def network() -> Network:
    found: Network = current_app.extensions["network"]
    return found


def host() -> Host:
    found: Host = current_app.extensions["host"]
    return found


def current_pulse() -> str:
    """An open page must also learn that a restart has shut the phones out."""
    return pulses.of_game(database(), g.game_id) + ("" if network().is_open else " shared")


def current_game(even_deleted: bool = False) -> Game:
    if "game" not in g:
        # The pulse is read first, so that a change in between makes the page refresh.
        g.pulse = current_pulse()
        g.game = load_game(database(), g.game_id, even_deleted)
    return g.game


def is_dealt() -> bool:
    """Whether the app is dealing the hand in play."""
    return dealt_hands.deal(database(), g.game_id) is not None


def tap_fields() -> Markup:
    """The hidden fields that make a form safe to send twice, late, or from another site."""
    if "tap_fields" not in g:
        game = g.get("game")
        revision, fingerprint = (game.version.revision, fingerprint_of(game)) if game else (0, "")
        new_token: Any = current_app.jinja_env.globals["csrf_token"]
        g.tap_fields = Markup(
            f'<input type="hidden" name="csrf_token" value="{new_token()}">'
            f'<input type="hidden" name="request_id" value="{token_hex(12)}">'
            f'<input type="hidden" name="revision" value="{revision}">'
            f'<input type="hidden" name="fingerprint" value="{fingerprint}">'
        )

    return g.tap_fields


def _fresh_tap_id() -> str:
    if "tap_id" not in g:
        g.tap_id = token_hex(12)
    return g.tap_id


def sent_tap(in_address: bool = False) -> Tap:
    form = request.args if in_address else request.form
    content = sorted(item for item in form.items(multi=True) if item[0] != "csrf_token")
    return Tap(
        form.get("request_id", "")[:64] or _fresh_tap_id(),
        id_from(request.full_path, content),
        form.get("revision", -1, type=int),
        form.get("fingerprint", ""),
        form.get("warned", ""),
    )


def save(plan: Plan) -> str:
    """Take the step that was sent, and return its line in the log. Empty if it changed nothing."""
    db, tap = database(), sent_tap()
    take_step(db, g.game_id, tap, plan)
    return latest_change(db, g.game_id) if is_repeat(db, g.game_id, tap) else ""


@contextmanager
def showing_refusals() -> Iterator[None]:
    """Carry on after a refusal, so that the view shows it above what was entered."""
    try:
        yield
    except RefereeError as refusal:
        g.refusal = refusal
        g.pop("game", None)


def status_of(refusal: RefereeError | None) -> int:
    if refusal is None:
        return 200
    return next((status for kind, status in _STATUSES.items() if isinstance(refusal, kind)), 422)


def page(template: str, **context: Any) -> ResponseReturnValue:
    game = current_game() if g.game_id else None
    refusal = g.get("refusal")
    shown = None if "just_unsaved" in g else refusal  # That has a notice of its own.
    html = render_template(template, game=game, refusal=shown, **context)
    # A slip in a GET form, such as a mistyped card, is still a page that was found.
    return html, status_of(refusal) if request.method == "POST" else 200


def tell(message: str, kind: str = "done") -> None:
    """Show a message on the next page. It travels in a cookie, which has little room."""
    get_flashed_messages()  # Drops what an earlier try at the same step left unread.
    flash(shortened(message, 500), kind)


def go(endpoint: str, message: str = "", **values: Any) -> ResponseReturnValue:
    if message:
        tell(message)
    return redirect(url_for(endpoint, **values), 303)


def here() -> str:
    """This page's address, for a form that leads back to it."""
    query = request.query_string.decode(errors="replace")
    return f"{quote(request.path)}?{query}" if query else quote(request.path)


def way_back() -> str | None:
    """The page that the form or the link names, if that is one of the app's own."""
    back = request.values.get("back", "")
    return back if _OWN_ADDRESS.fullmatch(back) else None


def go_back(otherwise: str, message: str = "") -> ResponseReturnValue:
    if message:
        tell(message)
    return redirect(way_back() or url_for(otherwise), 303)
