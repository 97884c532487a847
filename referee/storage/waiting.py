"""Tonight's waiting list. It is never exported."""

from dataclasses import dataclass, field
from datetime import date

from referee.formats.adapters import adapter
from referee.standings.waiting import WaitingList
from referee.storage import keys
from referee.storage.database import Database

_SETTING = "waiting list"


@dataclass(frozen=True)
class Waiting:
    night: date
    line: WaitingList = ()
    before: WaitingList | None = None
    """The list as its own Undo would leave it."""
    changed_by: dict[str, tuple[WaitingList, WaitingList]] = field(default_factory=dict)
    """The list before and after each game began or someone sat in, oldest first, for its Undo."""


def of_night(db: Database, night: date) -> Waiting:
    """Another night's list has lapsed, and a damaged one must not lock up the endings."""
    text = keys.setting(db, _SETTING)
    try:
        found: Waiting | None = adapter(Waiting).validate_json(text) if text else None
    except ValueError:
        found = None
    return found if found and found.night == night else Waiting(night)


def put(db: Database, waiting: Waiting) -> None:
    keys.put_setting(db, _SETTING, adapter(Waiting).dump_json(waiting).decode())


def pulse(db: Database) -> str:
    """Text that differs whenever the list has changed."""
    return keys.setting(db, _SETTING) or ""
