"""Error pages that say what happened and lead back to the game."""

from urllib.parse import urlsplit

from flask import Flask, g, redirect, render_template, request, session
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from referee.errors import NotFoundError, RefereeError, StorageError
from referee.formats.backups import MAX_BACKUP_BYTES
from referee.formats.text import MEGABYTE
from referee.storage import versions
from referee.web.access import Role
from referee.web.context import database, status_of, tell

_PAGES = {
    403: (
        "You need a link",
        "Scan the code that the scorekeeper shows you. If you were in before, the link has been "
        "replaced, or your seat was moved to another phone.",
    ),
    404: ("Nothing here", "There is no page at this address."),
    405: ("Nothing here", "That address is for a button, not a page."),
    413: (
        "Too large",
        f"That was too much to send, so nothing changed. A backup can be up to "
        f"{MAX_BACKUP_BYTES // MEGABYTE} MB.",
    ),
    500: ("Something went wrong", "The fault is the app's. Everything already saved is safe."),
}
_LINKS = ("sharing.join", "sharing.watch")


def handle_trouble(app: Flask) -> None:
    app.register_error_handler(RefereeError, _refused)
    app.register_error_handler(HTTPException, _failed)


def _refused(error: RefereeError) -> ResponseReturnValue:
    if isinstance(error, StorageError):
        return _page(503, "Not saved" if request.method == "POST" else "Cannot read", str(error))
    if isinstance(error, NotFoundError):
        return _page(404, "That is not here", str(error))
    came_from = urlsplit(request.referrer or "")
    if request.method == "POST" and came_from.path.startswith("/games/"):
        tell(str(error), "refused")
        return redirect(came_from.path, 303)
    return _page(status_of(error), "That cannot be done", str(error))


def _failed(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    if isinstance(error, CSRFError):
        text = "That page was too old to send, so nothing was saved. Cookies must be allowed."
        return _page(status, "Please try again", text)
    title, text = _PAGES.get(status, ("That did not work", error.description or ""))
    if status == 403 and (own_game := session.get("game")):
        if own_game == g.get("game_id") and g.get("role") is Role.STRANGER:
            session.pop("game")  # Its link is dead, so no page should lead back to it.
        elif request.endpoint not in _LINKS:
            text = "That page needs the house link. Yours is for one game."
    is_lost = status == 403 and request.method == "POST"
    return _page(status, title, f"What you just sent was not saved. {text}" if is_lost else text)


def _page(status: int, title: str, text: str) -> ResponseReturnValue:
    role, game_id, pulse = g.get("role", Role.STRANGER), g.get("game_id"), None
    is_deleted = False
    if game_id and role > Role.STRANGER and status == 404:
        version = versions.latest(database(), game_id)
        if version is None or version.deleted:
            # The page keeps polling, and catches up if the game is brought back.
            pulse = versions.pulse(database(), game_id)
            game_id, is_deleted = None, version is not None
    context = {"title": title, "text": text, "role": role, "game_id": game_id, "pulse": pulse}
    return render_template("trouble.html", is_deleted=is_deleted, **context), status
