"""Keeps a half-filled new-game form in the browser's session, while it visits the rules editor."""

from flask import session
from werkzeug.datastructures import MultiDict

from referee.games.writing import tonight
from referee.web.forms.fields import Values
from referee.web.forms.new_game_page import RULES_FIELDS, TABLE_FIELDS
from referee.web.tables import since_last_game
from referee.words import MAX_NAME

_KEPT = "new_game"
# A cookie has little room. A key can be longer than a name.
_LONGEST = 2 * MAX_NAME


def keep(values: Values) -> None:
    fields = (*TABLE_FIELDS, *RULES_FIELDS)
    session[_KEPT] = (
        until_next_game(),
        {name: values[name][:_LONGEST] for name in fields if name in values},
    )


def keep_only_the_table() -> None:
    """Rules that have just been saved outrank what was lit before."""
    if _KEPT in session:
        mark, kept = session[_KEPT]
        session[_KEPT] = mark, {name: kept[name] for name in TABLE_FIELDS if name in kept}


def with_kept(query: Values) -> Values:
    """The form as it was left, once, under whatever a link asks for."""
    mark, kept = session.pop(_KEPT, (None, {}))
    return MultiDict(kept | query.to_dict()) if kept and mark == until_next_game() else query


def until_next_game() -> str:
    """What a half-filled form rests on: it is of no use after a game, or on another night."""
    return f"{since_last_game()} {tonight()}"
