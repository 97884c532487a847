"""The list of games: a cache that can be rebuilt from the versions."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from enum import StrEnum, auto

from referee.standings.appearances import PAIR_JOIN
from referee.storage.database import Database
from referee.words import person_key, search_key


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
    """Every player's name, as `people_text` lays them out for searching."""
    sides: str
    headline: str
    detail: str
    played: float
    """When its cards were last played."""


def put(db: Database, listing: Listing) -> None:
    db.run("DELETE FROM listings WHERE game_id = ?", listing.game_id)
    db.insert("listings", astuple(listing))


def people_text(names: Iterable[str], short_names: Iterable[str] = ()) -> str:
    """A side's short name is found by a search, but is never taken for a person."""
    people = "".join(f"{_whole(person_key(name))}{search_key(name)}" for name in names)
    return " ".join((people, *map(search_key, short_names)))


def _whole(key: str) -> str:
    return f"\n{key}\t"


def page(
    db: Database, state: State, limit: int, skip: int = 0, search: str = "", party: str = ""
) -> list[Listing]:
    """Games that have every word of `search` in a name, and every person of `party`.

    Past games are in order of when they were played; others, of when they were last touched.
    """
    needles = search_key(search).replace("&", " ").replace(",", " ").split()
    needles += map(_whole, filter(None, party.split(PAIR_JOIN)[:2]))
    order = "played" if state is State.FINISHED else "updated"
    rows = db.run(
        f"SELECT * FROM listings WHERE state = ? {'AND instr(people, ?) ' * len(needles)}"
        f"ORDER BY {order} DESC LIMIT ? OFFSET ?",
        state,
        *needles,
        limit,
        skip,
    )
    return [Listing(*row) for row in rows]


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
