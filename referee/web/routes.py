"""Gives the app its views: all at once, or from a table, each when it is first asked for."""

from collections.abc import Callable, Iterable
from functools import cached_property
from importlib import import_module
from pkgutil import resolve_name
from typing import Any, NamedTuple

from flask import Flask
from werkzeug.routing import Rule

from referee.web.access import Role

IN_A_GAME = "/games/<game_id>"
_OUTSIDE_A_GAME = (
    "home",
    "history",
    "data",
    "sharing",
    "house_rules",
    "printing",
    "nights",
    "pictures",
    "room",
    "waiting",
)
_INSIDE_A_GAME = (
    "score",
    "needs",
    "sheet",
    "rulings",
    "manage",
    "clock",
    "card_table",
    "copies",
    "next_game",
)
# These work on their own, and also with a game's rules and names.
_EITHER = ("disputes", "challenges", "inquiries", "rulebook")


class Route(NamedTuple):
    rule: str
    endpoint: str
    methods: list[str]
    view: str


class Later:
    """A function by its name, such as “referee.words:count”. It is imported when it is needed."""

    def __init__(self, name: str) -> None:
        self.name = name

    @cached_property
    def function(self) -> Any:
        return resolve_name(self.name)

    @property
    def least_role(self) -> Role:
        role: Role = self.function.least_role
        return role

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return self.function(*arguments, **named)


def add_every_view(app: Flask) -> None:
    for name in _OUTSIDE_A_GAME + _INSIDE_A_GAME + _EITHER:
        pages = import_module(f"referee.web.views.{name}").pages
        app.register_blueprint(pages, url_prefix=IN_A_GAME if name in _INSIDE_A_GAME else None)
        if name in _EITHER:
            app.register_blueprint(pages, url_prefix=IN_A_GAME, name=f"game_{name}")


def route_table() -> list[Route]:
    app = Flask(__name__, static_folder=None)
    add_every_view(app)
    views = {
        name: f"{each.__module__}:{each.__name__}" for name, each in app.view_functions.items()
    }
    return [
        Route(rule.rule, rule.endpoint, sorted(rule.methods or ()), views[rule.endpoint])
        for rule in app.url_map.iter_rules()
    ]


def add_from_table(app: Flask, table: Iterable[Route]) -> None:
    """Compiling a rule is slow, so each waits until it is linked to, or might be asked for."""
    waiting, serve = list(table), app.wsgi_app
    app.view_functions.update({each.endpoint: Later(each.view) for each in waiting})

    def add(is_needed: Callable[[Route], bool]) -> None:
        for route in list(filter(is_needed, waiting)):
            app.url_map.add(Rule(route.rule, endpoint=route.endpoint, methods=route.methods))
            waiting.remove(route)

    def add_and_serve(environ: dict[str, Any], start: Any) -> Iterable[bytes]:
        add(lambda route: _might_match(route.rule, environ["PATH_INFO"]))
        return serve(environ, start)

    app.url_defaults(lambda endpoint, _: add(lambda route: route.endpoint == endpoint))
    app.wsgi_app = add_and_serve  # type: ignore[method-assign,assignment]


def _might_match(rule: str, path: str) -> bool:
    return all(part in path for part in rule.split("/") if "<" not in part)
