"""Takes a screen along when its table moves on to another game."""

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from referee.games.next_game import is_untouched_next_game
from referee.storage import tables, versions
from referee.storage.tables import TableView
from referee.web.access import Role, has_game_link, has_table_link, least_role, seats_held
from referee.web.context import current_game, database, tell
from referee.web.state import g

_FOLLOW = "follow"
"""In a board's query, it asks for the table's board and not this game's."""
_CARDS = "card_table.table"
_NOT_SCREENS = ("sharing.pulse", "card_table.claim")


def follow_the_table() -> ResponseReturnValue | None:
    """A page about one hand or one search stays where it is, and so does a link to one game."""
    endpoint = request.endpoint or ""
    if endpoint in _NOT_SCREENS or not g.game_id or request.method != "GET":
        return None
    is_asked = _FOLLOW in request.args
    if g.role is Role.MEMBER and not is_asked and endpoint != _CARDS:
        return None
    if request.view_args or len(request.args) > is_asked:
        return None
    table = tables.view_from(database(), g.game_id)
    if (present := table.present) == g.game_id:
        return None
    if not is_asked and _keeps_a_seat(table):
        tell(_seat_news(present))
    elif least_role() is not Role.WATCHER or not is_following():
        return None
    return redirect(url_for(endpoint, game_id=present, follow="table" if is_asked else None), 303)


def has_moved_on() -> bool:
    """Whether a later game has begun at this one's table."""
    return bool(tables.view_from(database(), g.game_id).later)


def can_be_taken_back() -> bool:
    return is_untouched_next_game(database(), current_game())


def is_following() -> bool:
    """Whether this screen watches the table, and not only this game."""
    if g.role is Role.MEMBER:
        return _FOLLOW in request.args
    return has_table_link() and (_FOLLOW in request.args or not has_game_link())


def _keeps_a_seat(table: TableView) -> bool:
    """A phone is never pulled back from its cards because an earlier game was reopened."""
    db, held = database(), seats_held(table.present)
    if not seats_held() or not (held if g.role is Role.MEMBER else len(held) == 1):
        return False
    if versions.is_deleted(db, g.game_id):
        return True
    return (table.is_finished or g.role is not Role.MEMBER) and table.present in table.later


def _seat_news(present: str) -> str:
    if tables.game_before(database(), g.game_id) == present:
        return "That game was taken back, and this is the one before it."
    return "A new game has begun at this table, and you keep your seat."
