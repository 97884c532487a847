"""Settings and link secrets. None of these is ever exported."""

import secrets

from referee.storage.database import Database
from referee.storage.safety import Occasion
from referee.storage.tables import TABLE_OF_GAME

SESSION_KEY, HOUSE_KEY, ROOM_KEY = "session key", "house key", "room key"
PHONES_WERE_IN = "phones were in"
_LINK_OF_TABLE = f"table_links WHERE table_id = {TABLE_OF_GAME}"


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
    """Of the link that shows this game alone. Made on first use."""
    found: str | None = db.value("SELECT secret FROM watch_links WHERE game_id = ?", game_id)
    if found is None:
        with db.transaction():
            db.run("INSERT OR IGNORE INTO watch_links VALUES (?, ?)", game_id, new_secret())
        return watch_key(db, game_id)
    return found


def drop_watch_key(db: Database, game_id: str) -> None:
    _drop(db, "watch_links WHERE game_id = ?", game_id)


def watched_game(db: Database, key: str) -> str | None:
    game_id: str | None = db.value("SELECT game_id FROM watch_links WHERE secret = ?", key)
    return game_id


def table_key(db: Database, game_id: str) -> str:
    """Of the link that shows every game at this one's table. Made on first use."""
    if (found := table_key_if_made(db, game_id)) is None:
        with db.transaction():
            sql = f"INSERT OR IGNORE INTO table_links VALUES ({TABLE_OF_GAME}, ?2)"
            db.run(sql, game_id, new_secret())
        return table_key(db, game_id)
    return found


def table_key_if_made(db: Database, game_id: str) -> str | None:
    found: str | None = db.value(f"SELECT secret FROM {_LINK_OF_TABLE}", game_id)
    return found


def drop_table_key(db: Database, game_id: str) -> None:
    _drop(db, _LINK_OF_TABLE, game_id)


def watched_table(db: Database, key: str) -> str | None:
    """The id of its first game."""
    game_id: str | None = db.value("SELECT table_id FROM table_links WHERE secret = ?", key)
    return game_id


def drop_room_key(db: Database) -> None:
    _drop(db, "settings WHERE name = ?", ROOM_KEY)


def _drop(db: Database, rows: str, value: str) -> None:
    with db.transaction():
        db.run(f"DELETE FROM {rows}", value)
        db.copy_after_commit(Occasion.NEW_LINK)
