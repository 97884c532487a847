"""Settings and link secrets. None of these is ever exported."""

import secrets

from referee.storage.database import Database
from referee.storage.safety import Occasion

SESSION_KEY, HOUSE_KEY = "session key", "house key"
PHONES_WERE_IN = "phones were in"


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def setting(db: Database, name: str) -> str | None:
    value: str | None = db.value("SELECT value FROM settings WHERE name = ?", name)
    return value


def put_setting(db: Database, name: str, value: str) -> None:
    if setting(db, name) == value:
        return
    with db.transaction():
        db.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)


def secret(db: Database, name: str) -> str:
    """Made on first use."""
    if (found := setting(db, name)) is None:
        with db.transaction():
            db.run("INSERT OR IGNORE INTO settings VALUES (?, ?)", name, new_secret())
        return secret(db, name)
    return found


def watch_key(db: Database, game_id: str) -> str:
    """Made on first use."""
    found: str | None = db.value("SELECT secret FROM watch_links WHERE game_id = ?", game_id)
    if found is None:
        with db.transaction():
            db.run("INSERT OR IGNORE INTO watch_links VALUES (?, ?)", game_id, new_secret())
        return watch_key(db, game_id)
    return found


def drop_watch_key(db: Database, game_id: str) -> None:
    with db.transaction():
        db.run("DELETE FROM watch_links WHERE game_id = ?", game_id)
        db.copy_after_commit(Occasion.NEW_LINK)


def watched_game(db: Database, key: str) -> str | None:
    game_id: str | None = db.value("SELECT game_id FROM watch_links WHERE secret = ?", key)
    return game_id
