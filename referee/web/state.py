"""Flask's `g`, with what the app keeps on it for the length of one request."""

from typing import TYPE_CHECKING, Any, Protocol, cast

import flask
from markupsafe import Markup

from referee.errors import RefereeError
from referee.games.game import Game

if TYPE_CHECKING:
    from referee.web.access import Role


class RequestState(Protocol):
    game_id: str
    """From the address. Empty outside a game."""
    role: "Role"
    device: str
    game: Game
    pulse: str
    """As it was just before `game` was read."""
    tap_fields: Markup
    tap_id: str
    """For a form that was sent with none."""
    refusal: RefereeError
    """Why what was sent was not saved."""
    just_unsaved: str
    """The id of the tap that this request turned into a notice."""

    def __contains__(self, name: str) -> bool: ...

    def get(self, name: str, default: Any = None) -> Any: ...

    def pop(self, name: str, default: Any) -> Any: ...


g = cast(RequestState, flask.g)
