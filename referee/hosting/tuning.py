"""What keeps a save quick while hundreds of screens poll."""

import gc
import threading
import time
from typing import Any

from flask import Flask
from waitress import wasyncore

_TABLE_TEMPLATES = ("shell", "base", "macros/", "score/", "sharing/board")
_WARM_AFTER_SECONDS = 0.5
_CROWD = 50
_REST_SECONDS_PER_CONNECTION = 7e-6


def warm_up_soon(app: Flask) -> None:
    """After a moment, so that the first page does not wait for it."""
    timer = threading.Timer(_WARM_AFTER_SECONDS, _warm_up, (app,))
    timer.daemon = True
    timer.start()


def _warm_up(app: Flask) -> None:
    # Otherwise every thread that first needs a template compiles its own copy, all at once.
    for name in app.jinja_env.list_templates():
        if name.startswith(_TABLE_TEMPLATES):
            app.jinja_env.get_template(name)
    # A full collection walks every imported object, and stops all requests while it does.
    gc.freeze()


def run_paced(server: Any, sockets: dict[int, Any]) -> None:
    """Waitress's `run`, resting between turns when there is a crowd.

    Each turn looks at every connection, so a few full turns cost less than many small ones.
    """
    try:
        while sockets:
            wasyncore.loop(timeout=1, use_poll=True, map=sockets, count=1)
            if len(sockets) > _CROWD:
                time.sleep(len(sockets) * _REST_SECONDS_PER_CONNECTION)
    except (SystemExit, KeyboardInterrupt):
        server.task_dispatcher.shutdown()
