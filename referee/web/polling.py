"""What a live page asks for each second, to learn whether it is out of date."""

import time
from typing import NamedTuple

from flask import Response, current_app

from referee.formats.identity import id_from
from referee.games.writing import tonight
from referee.storage import pulses, waiting
from referee.web.access import Role
from referee.web.context import database
from referee.web.crowd import Crowd
from referee.web.state import g


class Poll(NamedTuple):
    """For a live page that is not one game's. Read the pulse before what the page shows."""

    endpoint: str
    pulse: str


def waiting_pulse() -> str:
    return id_from(waiting.pulse(database()), tonight())


def room_pulse() -> str:
    return id_from(pulses.of_every_game(database()), waiting_pulse())


def poll_answer(pulse: str) -> Response:
    """The pulse, and for a watcher, when to ask again.

    It is a small 200, because waitress closes the connection after a 304 or a 204.
    """
    response = Response(pulse, content_type="text/plain")
    if g.role is Role.WATCHER:
        crowd: Crowd = current_app.extensions["crowd"]
        response.headers["Poll-After"] = str(crowd.pause_after_poll(time.monotonic()))
    return response
