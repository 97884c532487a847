"""The app factory."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from flask import Flask, Request, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface

from referee.assets import asset_folder
from referee.storage import keys
from referee.storage.database import Database
from referee.web import access, delivery, error_pages, following, gates, static_files, templating
from referee.web.context import network as current_network
from referee.web.crowd import Crowd
from referee.web.host import COMPUTER, Host
from referee.web.network import Network
from referee.web.routes import IN_A_GAME, Route, add_every_view, add_from_table
from referee.web.state import g
from referee.web.views import pocket, theme

MAX_FORM_BYTES = 64 * 1024
_POLL = re.compile("(/games/[^/]+|/room|/waiting)?/pulse")


class _Sessions(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        # A poll misses its speed target if it checks the cookie's signature. Flask opens the
        # session before it matches a route, so there is only the path to go by.
        return None if _POLL.fullmatch(request.path) else super().open_session(app, request)

    def get_cookie_name(self, app: Flask) -> str:
        return current_network().cookie_name("referee_session")

    def get_cookie_secure(self, app: Flask) -> bool:
        return current_network().is_secure(request.host)

    def get_expiration_time(self, app: Flask, session: Any) -> Any:
        # A phone that reopens its browser mid-game must still be able to send its page.
        return datetime.now(UTC) + access.COOKIE_LIFETIME


def create_app(
    db: Database, network: Network, host: Host = COMPUTER, routes: Sequence[Route] = ()
) -> Flask:
    """With `routes`, from `route_table`, no view is imported until it is asked for."""
    app = Flask(
        "referee",
        template_folder=asset_folder("templates"),
        static_folder=asset_folder("static"),
        static_url_path=static_files.URL_PATH,
    )
    app.extensions.update(database=db, network=network, host=host, progress={}, crowd=Crowd())
    if network.lan:
        keys.put_setting(db, keys.PHONES_WERE_IN, "yes")
    app.session_interface = _Sessions()
    app.config.update(
        SECRET_KEY=keys.secret(db, keys.SESSION_KEY),
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=access.COOKIE_LIFETIME,
        MAX_CONTENT_LENGTH=MAX_FORM_BYTES,
    )
    app.url_value_preprocessor(_take_game_id)
    app.before_request(access.check_access)
    app.before_request(gates.offer_rescue)
    app.before_request(gates.raise_size_limit)
    app.before_request(following.follow_the_table)
    templating.set_up(app)
    app.jinja_env.globals.update(
        can_be_taken_back=following.can_be_taken_back, has_moved_on=following.has_moved_on
    )
    if host.is_browser:
        app.jinja_env.globals["csrf_token"] = str  # No other site can reach it.
    else:
        from referee.web import forgery

        forgery.set_up(app)
    app.after_request(delivery.finish)
    error_pages.set_up(app)
    static_files.set_up(app)
    if routes:
        add_from_table(app, routes)
    else:
        add_every_view(app)
    app.url_defaults(lambda endpoint, values: _give_game_id(app, endpoint, values))
    # Every page's template needs something from these.
    app.register_blueprint(theme.pages)
    app.register_blueprint(theme.pages, url_prefix=IN_A_GAME, name="game_theme")
    if host.is_browser:
        app.register_blueprint(pocket.pages)
    return app


def _take_game_id(endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.game_id = values.pop("game_id", "") if values else ""


def _give_game_id(app: Flask, endpoint: str, values: dict[str, Any]) -> None:
    if g.get("game_id") and app.url_map.is_endpoint_expecting(endpoint, "game_id"):
        values.setdefault("game_id", g.game_id)
