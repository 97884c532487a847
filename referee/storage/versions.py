"""Each game's append-only versions, and its log of changes."""

from dataclasses import astuple, dataclass
from datetime import datetime

from referee.scoring.record import Change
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


def add(db: Database, version: Version) -> None:
    db.insert("versions", astuple(version))


def latest(db: Database, game_id: str) -> Version | None:
    rows = db.run(
        "SELECT * FROM versions WHERE game_id = ? ORDER BY revision DESC LIMIT 1", game_id
    )
    return Version(*rows[0]) if rows else None


def at(db: Database, game_id: str, revision: int) -> Version:
    (row,) = db.run("SELECT * FROM versions WHERE game_id = ? AND revision = ?", game_id, revision)
    return Version(*row)


def records(db: Database, game_id: str) -> list[str]:
    return [text for (text,) in db.run("SELECT record FROM versions WHERE game_id = ?", game_id)]


def has_request(db: Database, game_id: str, request_id: str, digest: str) -> bool:
    sql = "SELECT 1 FROM versions WHERE game_id = ? AND request_id = ? AND digest = ?"
    return bool(db.run(sql, game_id, request_id, digest))


def game_ids(db: Database) -> list[str]:
    return [each for (each,) in db.run("SELECT DISTINCT game_id FROM versions ORDER BY game_id")]


def pulse(db: Database, game_id: str) -> str:
    """Text that differs whenever anything that a screen shows of this game has changed."""
    ((revision, moves),) = db.run(
        "SELECT max(revision), (SELECT pulse FROM deals WHERE game_id = ?1) "
        "FROM versions WHERE game_id = ?1",
        game_id,
    )
    return f"{revision or 0}.{moves or 0}"


def add_change(db: Database, game_id: str, change: Change) -> None:
    db.insert("changes", (game_id, change.at.isoformat(), change.action, change.text))


def changes(db: Database, game_id: str, last: int = -1) -> tuple[Change, ...]:
    """Oldest first; with `last`, only that many of the newest."""
    sql = "SELECT at, action, text FROM changes WHERE game_id = ? ORDER BY rowid DESC LIMIT ?"
    rows = reversed(db.run(sql, game_id, last))
    return tuple(Change(datetime.fromisoformat(at), action, text) for at, action, text in rows)
