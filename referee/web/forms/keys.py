"""A key of the score screen: the step that it sends, or the pad that it opens."""

from dataclasses import asdict
from urllib.parse import parse_qsl, urlencode

from werkzeug.datastructures import MultiDict

from referee.errors import ImpossibleError
from referee.formats.steps import read_step, step_text
from referee.screens.pads import Opened
from referee.steps.keys import KeyStep
from referee.web.forms.fields import Values


def key_field(does: KeyStep | Opened) -> tuple[str, str]:
    """The name and the value of a key's button."""
    if isinstance(does, KeyStep):
        return "step", step_text(does)
    given = asdict(does).items()
    return "open", urlencode({k: int(v) for k, v in given if v is not None and v is not False})


def read_key(values: Values) -> KeyStep:
    step = read_step(values.get("step", ""))
    if not isinstance(step, KeyStep):
        raise ImpossibleError("That is not a key of the score screen. Nothing was saved.")
    return step


def read_opened(values: Values, deal_id: str) -> Opened:
    """What was opened on another deal is shut again."""
    given = MultiDict(parse_qsl(values.get("open", "")) if values.get("deal") == deal_id else ())
    change, nil = (given.get(name, type=int) for name in ("change", "nil"))
    return Opened(change, nil, "low" in given, "aces" in given)
