"""Error pages that say what happened and lead back to the game."""

from urllib.parse import urlsplit

from flask import Flask, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from referee.errors import (
    DamagedGameError,
    DamagedStoreError,
    NotFoundError,
    RefereeError,
    StaleError,
    StorageError,
    UnwarnedError,
)
from referee.formats.identity import id_from
from referee.games.index import list_as_damaged
from referee.games.next_game import AlreadyBegunError, is_untouched_next_game
from referee.storage import tables, versions
from referee.web.access import Role, has_room_link
from referee.web.context import current_game, current_pulse, database, host, page, status_of, tell
from referee.web.delivery import MAX_UPLOAD_FILES
from referee.web.notices import keep_unsaved
from referee.web.state import g

_PAGES = {
    403: (
        "You need a link",
        "Scan the code that the scorekeeper shows you. If you were in before, the link has been "
        "replaced, or your seat was moved to another phone.",
    ),
    404: ("Nothing here", "There is no page at this address."),
    405: ("Nothing here", "That address is for a button, not a page."),
    413: ("Too large", "That was too much to send, so nothing changed."),
    500: ("Something went wrong", "The fault is the app's. Everything already saved is safe."),
}
_NOT_SAVED = "What you just sent was not saved. "
_LINKS = ("sharing.join", "sharing.watch")


def set_up(app: Flask) -> None:
    app.register_error_handler(RefereeError, _refused)
    app.register_error_handler(UnwarnedError, _ask_first)
    app.register_error_handler(AlreadyBegunError, _ask_which_game)
    app.register_error_handler(HTTPException, _failed)


def _ask_first(error: UnwarnedError) -> ResponseReturnValue:
    """Show what else a step would do, with a button that sends the same form again."""
    came_from = urlsplit(request.referrer or "")
    is_own = came_from.path.startswith("/games/")
    html = render_template(
        "confirm.html",
        game=current_game(),
        warnings=error.warnings,
        fields=_form_again("warned", id_from(error.warnings)),
        back=f"{came_from.path}?{came_from.query}" if is_own else url_for("score.screen"),
    )
    return html, 422


def _ask_which_game(error: AlreadyBegunError) -> ResponseReturnValue:
    """Show the table's later game, with a button that sends the same form again."""
    return page(
        "score/already_begun.html",
        begun=error.game,
        is_untouched=is_untouched_next_game(database(), error.game),
        fields=_form_again("despite", error.game.id),
    )


def _form_again(name: str, answer: str) -> list[tuple[str, str]]:
    """The fields that were sent, with the table's answer in place of any earlier one."""
    return [*(each for each in request.form.items(multi=True) if each[0] != name), (name, answer)]


def _refused(error: RefereeError) -> ResponseReturnValue:
    if isinstance(error, StorageError):
        # It names files on the host's computer.
        is_private = isinstance(error, DamagedStoreError) and g.get("role") is not Role.MEMBER
        text = "The file that keeps the games is damaged." if is_private else str(error)
        return error_page(503, "Not saved" if request.method == "POST" else "Cannot read", text)
    if isinstance(error, DamagedGameError):
        list_as_damaged(database(), [g.game_id] if g.game_id else [])
        return error_page(status_of(error), "This game is damaged", str(error), is_damaged=True)
    if isinstance(error, NotFoundError):
        return error_page(
            404, "That is not here", _NOT_SAVED * (request.method == "POST") + str(error)
        )
    came_from = urlsplit(request.referrer or "")
    if request.method == "POST" and came_from.path.startswith("/games/"):
        # A late card is soon forgotten, but a late Undo must not pass for one that worked.
        if isinstance(error, StaleError) and request.blueprint != "card_table":
            try:
                keep_unsaved(error)
            except StorageError as trouble:
                return _refused(trouble)
        else:
            tell(str(error), "refused")
        return redirect(came_from.path, 303)
    return error_page(status_of(error), "That cannot be done", str(error))


def _failed(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    title, text = _PAGES.get(status, ("That did not work", error.description or ""))
    if status == 413 and request.endpoint == "data.backups":
        if (request.content_length or 0) > host().most_upload_bytes:
            text = f"{text} {host().too_large}"
        else:
            title = "Too many files"
            text = f"Nothing changed. Choose up to {MAX_UPLOAD_FILES:,} files at a time."
    if status == 403 and (own_game := session.get("game")):
        if own_game == g.get("game_id") and g.get("role") is Role.STRANGER:
            session.pop("game")  # Its link is dead, so no page should lead back to it.
        elif request.endpoint not in _LINKS:
            text = "That page needs the house link. Yours is for one game or one table."
    elif status == 403 and request.endpoint not in _LINKS and has_room_link():
        text = "That page needs another link. Yours is for the room board."
    is_lost = status == 403 and request.method == "POST"
    return error_page(status, title, _NOT_SAVED * is_lost + text)


def error_page(status: int, title: str, text: str, is_damaged: bool = False) -> ResponseReturnValue:
    role, game_id, pulse = g.get("role", Role.STRANGER), g.get("game_id"), None
    is_deleted, present = False, None
    if game_id and role > Role.STRANGER and status == 404:
        version = versions.latest(database(), game_id)
        if version is None or version.deleted:
            # The page keeps polling, and catches up if the game is brought back.
            pulse = current_pulse()
            at = tables.view_from(database(), game_id).present
            present = at if at != game_id else None
            game_id, is_deleted = None, version is not None
    context = {"title": title, "text": text, "role": role, "game_id": game_id, "pulse": pulse}
    flags = {"is_deleted": is_deleted, "is_damaged": is_damaged}
    return render_template("error.html", present=present, **flags, **context), status
