"""The list of games: a cache that can be rebuilt from the versions."""

from collections.abc import Collection
from dataclasses import astuple, dataclass
from enum import StrEnum, auto

from referee.storage.database import Database


class State(StrEnum):
    PLAYING = auto()
    FINISHED = auto()
    DELETED = auto()
    COPY = auto()
    DAMAGED = auto()


@dataclass(frozen=True)
class Listing:
    game_id: str
    state: State
    started: float
    updated: float
    people: str
    """Who sat where, as `sitters_text` lays it out for searching."""
    sides: str
    headline: str
    detail: str
    played: float
    """When its cards were last played."""


def put(db: Database, listing: Listing) -> None:
    db.run("DELETE FROM listings WHERE game_id = ?", listing.game_id)
    db.insert("listings", astuple(listing))


def page(
    db: Database, state: State, limit: int, skip: int = 0, among: Collection[str] | None = None
) -> list[Listing]:
    """With `among`, only the games whose `people` is one of those.

    Past games are in order of when they were played; others, of when they were last touched.
    """
    order = "played" if state is State.FINISHED else "updated"
    listed = f"FROM listings WHERE state = ? ORDER BY {order} DESC"
    if among is None:
        rows = db.run(f"SELECT * {listed} LIMIT ? OFFSET ?", state, limit, skip)
    else:
        every = db.run(f"SELECT game_id, people {listed}", state)
        ids = [game_id for game_id, people in every if people in among][skip : skip + limit]
        sql = "SELECT * FROM listings WHERE game_id = ?"
        rows = [row for game_id in ids for row in db.run(sql, game_id)]
    return [Listing(*row) for row in rows]


def every_people(db: Database, deleted_too: bool = True) -> list[str]:
    sql = "SELECT CAST(people AS TEXT) FROM listings WHERE ? OR state != ?"
    return [people for (people,) in db.run(sql, deleted_too, State.DELETED)]


def ids_among(db: Database, among: Collection[str]) -> list[str]:
    rows = db.run("SELECT game_id, people FROM listings")
    return [game_id for game_id, people in rows if people in among]


def set_played(db: Database, game_id: str, played: float) -> None:
    db.run("UPDATE listings SET played = ? WHERE game_id = ?", played, game_id)


def last_played_before(db: Database, moment: float) -> float | None:
    sql = "SELECT max(played) FROM listings WHERE state = ? AND played < ?"
    times = (db.value(sql, state, moment) for state in (State.PLAYING, State.FINISHED))
    return max(filter(None, times), default=None)


def finished_since(db: Database, moment: float) -> int:
    sql = "SELECT count(*) FROM listings WHERE state = ? AND updated > ?"
    games: int = db.value(sql, State.FINISHED, moment)
    return games


def last_started(db: Database, limit: int, until: float) -> list[str]:
    """The ids of the games that began last, newest first. It reads only the end of an index."""
    sql = (
        "SELECT started, game_id FROM listings WHERE state = ? AND started <= ? "
        "ORDER BY started DESC LIMIT ?"
    )
    states = (State.PLAYING, State.FINISHED)
    rows = [row for state in states for row in db.run(sql, state, until, limit)]
    return [game_id for _, game_id in sorted(rows, reverse=True)[:limit]]


def played_between(db: Database, start: float, end: float) -> list[tuple[str, float]]:
    """Each game's id, and when it was last played, earliest first."""
    return db.run(
        "SELECT game_id, played FROM listings "
        "WHERE state IN (?, ?) AND played >= ? AND played < ? ORDER BY played, started",
        State.PLAYING,
        State.FINISHED,
        start,
        end,
    )
