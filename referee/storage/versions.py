"""Each game's append-only versions, and its log of changes."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass
from datetime import datetime

from referee.formats.bounds import EARLIEST, possible_time
from referee.formats.steps import facts_text, read_facts
from referee.record.log import Change
from referee.storage.database import Database


@dataclass(frozen=True)
class Version:
    game_id: str
    revision: int
    request_id: str
    digest: str
    undo_to: int | None
    redo_to: int | None
    deleted: bool
    record: str
    step: str = ""
    """The step that made this record. Undo and Redo carry it along with the record."""


def add(db: Database, version: Version) -> None:
    db.insert("versions", astuple(version))


def latest(db: Database, game_id: str, up_to: int = sys.maxsize) -> Version | None:
    sql = "SELECT * FROM versions WHERE game_id = ? AND revision <= ? ORDER BY revision DESC"
    rows = db.run(f"{sql} LIMIT 1", game_id, up_to)
    return Version(*rows[0]) if rows else None


def newest_first(db: Database, game_id: str, up_to: int = sys.maxsize) -> Iterator[Version]:
    while version := latest(db, game_id, up_to):
        yield version
        up_to = version.revision - 1


def is_deleted(db: Database, game_id: str) -> bool:
    version = latest(db, game_id)
    return bool(version and version.deleted)


def has_request(db: Database, game_id: str, request_id: str, digest: str) -> bool:
    sql = "SELECT 1 FROM versions WHERE game_id = ? AND request_id = ? AND digest = ?"
    return bool(db.run(sql, game_id, request_id, digest))


def game_ids(db: Database) -> list[str]:
    return [each for (each,) in db.run("SELECT DISTINCT game_id FROM versions ORDER BY game_id")]


def add_change(db: Database, game_id: str, change: Change) -> None:
    facts = facts_text(change.facts)
    db.insert("changes", (game_id, change.at.isoformat(), change.action, change.text, facts))


def replace_changes(db: Database, game_id: str, log: Iterable[Change]) -> None:
    db.run("DELETE FROM changes WHERE game_id = ?", game_id)
    for change in log:
        add_change(db, game_id, change)


def changes(db: Database, game_id: str, last: int = -1) -> tuple[Change, ...]:
    """Oldest first; with `last`, only that many of the newest."""
    rows = db.run(
        "SELECT at, CAST(action AS TEXT), CAST(text AS TEXT), CAST(facts AS TEXT) FROM changes "
        "WHERE game_id = ? ORDER BY rowid DESC LIMIT ?",
        game_id,
        last,
    )
    return tuple(
        Change(_time(at), sys.intern(action), text, read_facts(facts))
        for at, action, text, facts in reversed(rows)
    )


def _time(text: str) -> datetime:
    """A line whose time is damaged is still worth reading."""
    try:
        return possible_time(datetime.fromisoformat(text))
    except (TypeError, ValueError):
        return EARLIEST
