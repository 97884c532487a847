"""What the build works out ahead, so that a phone need not do it at every start."""

import pickle
from pathlib import Path

from flask import Flask
from jinja2 import ModuleLoader

from referee.formats import adapters
from referee.web.routes import Route, route_table

_TEMPLATES, _TABLES = "templates", "tables.pickle"


def prepare(app: Flask, folder: Path) -> None:
    from referee.record.game import Record
    from referee.record.log import Facts
    from referee.rules.options import Rules
    from referee.rules.rule_sets import RuleSet
    from referee.standings.merges import Merge
    from referee.steps.dealt_hand import Deal
    from referee.steps.kinds import KINDS
    from referee.storage.waiting import Waiting

    folder.mkdir()
    app.jinja_env.compile_templates(folder / _TEMPLATES, zip=None, ignore_errors=False)
    schemas = adapters.prepared(
        Record, Facts, Rules, RuleSet, Deal, Waiting, Merge, *KINDS.values()
    )
    (folder / _TABLES).write_bytes(pickle.dumps((route_table(), schemas)))


def load_prepared(folder: Path) -> tuple[list[Route], ModuleLoader]:
    """Puts the schemas to use, and returns the routes and the templates."""
    routes, schemas = pickle.loads((folder / _TABLES).read_bytes())
    adapters.PREPARED.update(schemas)
    return routes, ModuleLoader(folder / _TEMPLATES)
