"""Which games were played one after another at a table. This is never exported.

A table goes by the id of its first game, so a game that follows no other needs no row.
"""

from typing import NamedTuple

from referee.storage.database import Database
from referee.storage.listings import State

TABLE_OF_GAME = "coalesce((SELECT table_id FROM next_games WHERE game_id = ?1), ?1)"
# Correcting a finished game does not bring its table back to it.
_LAST_USED = f"CASE state WHEN '{State.PLAYING}' THEN updated ELSE played END"
# The plus keeps SQLite from reading every game by way of the index of states.
_PRESENT_GAME = (
    f"SELECT game_id FROM listings WHERE +state IN ('{State.PLAYING}', '{State.FINISHED}') "
    f"AND game_id IN (SELECT {TABLE_OF_GAME} UNION ALL "
    f"SELECT game_id FROM next_games WHERE table_id = {TABLE_OF_GAME}) "
    f"ORDER BY {_LAST_USED} DESC LIMIT 1"
)


class Sitting(NamedTuple):
    game_id: str
    table_id: str
    started: float
    last_used: float


def add(db: Database, game_id: str, follows: str) -> None:
    db.run(f"INSERT INTO next_games VALUES (?2, {TABLE_OF_GAME}, ?1)", follows, game_id)


def game_before(db: Database, game_id: str) -> str | None:
    found: str | None = db.value("SELECT follows FROM next_games WHERE game_id = ?", game_id)
    return found


def games_after(db: Database, game_id: str) -> list[tuple[str, State]]:
    """The later games at its table, the newest first."""
    rows = db.run(
        "SELECT game_id, state FROM next_games JOIN listings USING (game_id) "
        f"WHERE table_id = {TABLE_OF_GAME} AND next_games.rowid > "
        "coalesce((SELECT rowid FROM next_games WHERE game_id = ?1), 0) "
        "ORDER BY next_games.rowid DESC",
        game_id,
    )
    return [
        (each, State(state)) for each, state in rows if state in (State.PLAYING, State.FINISHED)
    ]


def present_game(db: Database, game_id: str) -> str:
    """The game that this one's table is at now: the one that was played last."""
    found: str | None = db.value(_PRESENT_GAME, game_id)
    return found or game_id


def standing(db: Database, game_id: str) -> tuple[bool, bool]:
    """Whether a game is finished, and whether its table is at another. Every poll asks this."""
    sql = f"SELECT (SELECT state FROM listings WHERE game_id = ?1), ({_PRESENT_GAME})"
    ((state, present),) = db.run(sql, game_id)
    return state == State.FINISHED, present not in (None, game_id)


def used_since(db: Database, moment: float) -> list[Sitting]:
    rows = db.run(
        f"SELECT game_id, coalesce(table_id, game_id), started, {_LAST_USED} "
        "FROM listings LEFT JOIN next_games USING (game_id) "
        "WHERE state = ?1 AND updated >= ?3 OR state = ?2 AND played >= ?3",
        State.PLAYING,
        State.FINISHED,
        moment,
    )
    return [Sitting(*row) for row in rows]


def pulse(db: Database) -> str:
    """Text that differs whenever any game has changed."""
    return str(db.run("SELECT max(rowid), (SELECT sum(pulse) FROM deals) FROM versions"))
