"""The list of games: a cache that can be rebuilt from the versions."""

from dataclasses import astuple, dataclass
from enum import StrEnum, auto

from referee.storage.database import Database


class State(StrEnum):
    PLAYING = auto()
    FINISHED = auto()
    DELETED = auto()


@dataclass(frozen=True)
class Listing:
    game_id: str
    state: State
    started: float
    updated: float
    people: str
    """Every player's key, for searching."""
    sides: str
    headline: str
    detail: str


def put(db: Database, listing: Listing) -> None:
    db.run("DELETE FROM listings WHERE game_id = ?", listing.game_id)
    db.insert("listings", astuple(listing))


def page(db: Database, state: State, limit: int, skip: int = 0, person: str = "") -> list[Listing]:
    """Past games by when they were played; others by when they were last touched."""
    order = "started" if state is State.FINISHED else "updated"
    rows = db.run(
        f"SELECT * FROM listings WHERE state = ? AND instr(people, ?) ORDER BY {order} DESC "
        "LIMIT ? OFFSET ?",
        state,
        person,
        limit,
        skip,
    )
    return [Listing(*row) for row in rows]


def started_between(db: Database, start: float, end: float) -> list[str]:
    rows = db.run(
        "SELECT game_id FROM listings WHERE state IN (?, ?) AND started >= ? AND started < ? "
        "ORDER BY started",
        State.PLAYING,
        State.FINISHED,
        start,
        end,
    )
    return [game_id for (game_id,) in rows]
