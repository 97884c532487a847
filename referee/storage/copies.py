"""Which stored games are other copies of which."""

from referee.storage.database import Database


def add(db: Database, copy_id: str, game_id: str) -> None:
    db.run("INSERT OR REPLACE INTO copies VALUES (?, ?)", copy_id, game_id)


def ids_for(db: Database, game_id: str) -> list[str]:
    """Oldest first, dropped ones too."""
    rows = db.run("SELECT copy_id FROM copies WHERE game_id = ? ORDER BY rowid", game_id)
    return [copy_id for (copy_id,) in rows]
