"""Entries that were not saved, each kept for its browser until that dismisses it."""

from dataclasses import astuple, dataclass

from referee.storage.database import Database


@dataclass(frozen=True)
class Unsaved:
    game_id: str
    request_id: str
    device: str
    text: str
    hand: int | None
    """The number of the hand that can be corrected to match it."""
    hand_digest: str = ""
    """Of that hand as it was recorded, because hands can move."""


def put(db: Database, entry: Unsaved) -> None:
    with db.transaction():
        db.run("INSERT OR REPLACE INTO unsaved VALUES (?, ?, ?, ?, ?, ?)", *astuple(entry))


def waiting(db: Database, game_id: str, device: str) -> list[Unsaved]:
    sql = "SELECT * FROM unsaved WHERE game_id = ? AND device = ? ORDER BY rowid"
    return [Unsaved(*row) for row in db.run(sql, game_id, device)]


def dismiss(db: Database, game_id: str, device: str, request_id: str) -> None:
    with db.transaction():
        sql = "DELETE FROM unsaved WHERE game_id = ? AND device = ? AND request_id = ?"
        db.run(sql, game_id, device, request_id)
