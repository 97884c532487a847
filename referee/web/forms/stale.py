"""A form that was drawn before the game's latest change."""

from collections.abc import Callable, Mapping

from flask import request
from werkzeug.datastructures import MultiDict

from referee.games.writing import as_drawn
from referee.scoring.replay import GameScore
from referee.web.context import current_game, database, sent_tap
from referee.web.forms.fields import Values


def score_as_drawn() -> GameScore | None:
    """The game as the sent form's page showed it, if it has changed since."""
    drawn = as_drawn(database(), current_game(), sent_tap())
    return drawn.score if drawn else None


def values_to_show(values_of: Callable[[GameScore], Mapping[str, str]]) -> Values:
    """The game's own values, under whatever was changed in the form that was sent.

    A field that was left alone takes its newest value. Otherwise, sending a refused form again
    would quietly undo what another phone did in between.
    """
    if not request.form:
        return MultiDict(values_of(current_game().score))
    values = MultiDict(request.form)
    if drawn := score_as_drawn():
        was, now = values_of(drawn), values_of(current_game().score)
        for name in {*was, *now}:
            if values.get(name, "") == was.get(name, ""):
                values[name] = now.get(name, "")
    return values
