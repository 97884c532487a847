"""Which games were played one after another at a table. This is never exported.

A table goes by the id of its first game, so a game that follows no other needs no row.
"""

from collections.abc import Iterable
from typing import NamedTuple

from referee.storage.database import Database
from referee.storage.listings import State

TABLE_OF_GAME = "coalesce((SELECT table_id FROM next_games WHERE game_id = ?1), ?1)"
_SITTINGS = (
    "SELECT coalesce(next_games.rowid, 0), game_id, coalesce(table_id, game_id), state, started, "
    # Correcting a finished game does not bring its table back to it.
    f"CASE state WHEN '{State.FINISHED}' THEN played ELSE updated END "
    "FROM listings LEFT JOIN next_games USING (game_id)"
)


class Sitting(NamedTuple):
    """One game of a table. They sort in the order that they were begun."""

    place: int
    game_id: str
    table_id: str
    state: str
    started: float
    last_used: float

    @property
    def counts(self) -> bool:
        return self.state in (State.PLAYING, State.FINISHED)


def present_of(sittings: Iterable[Sitting]) -> Sitting | None:
    """The game that a table is at: the one used last. While the latest is in play, one in play."""
    games = sorted(each for each in sittings if each.counts)
    if games and games[-1].state == State.PLAYING:
        games = [each for each in games if each.state == State.PLAYING]
    return max(games, key=lambda each: each.last_used, default=None)


class TableView(NamedTuple):
    """A table, as one of its games sees it."""

    is_finished: bool
    present: str
    """The id of the game that the table is at."""
    later: list[str]
    """The ids of the games since, the newest first."""


def view_from(db: Database, game_id: str) -> TableView:
    rows = db.run(
        f"{_SITTINGS} WHERE game_id IN (SELECT {TABLE_OF_GAME} UNION ALL "
        f"SELECT game_id FROM next_games WHERE table_id = {TABLE_OF_GAME})",
        game_id,
    )
    sittings = sorted(map(Sitting._make, rows), reverse=True)
    own, present = next((s for s in sittings if s.game_id == game_id), None), present_of(sittings)
    return TableView(
        is_finished=own is not None and own.state == State.FINISHED,
        present=present.game_id if present else game_id,
        later=[each.game_id for each in sittings if own and each > own and each.counts],
    )


def add(db: Database, game_id: str, follows: str) -> None:
    db.run(f"INSERT INTO next_games VALUES (?2, {TABLE_OF_GAME}, ?1)", follows, game_id)


def game_before(db: Database, game_id: str) -> str | None:
    found: str | None = db.value("SELECT follows FROM next_games WHERE game_id = ?", game_id)
    return found


def used_since(db: Database, moment: float) -> list[Sitting]:
    """With the games that were begun since then and deleted."""
    rows = db.run(
        f"{_SITTINGS} WHERE state = ?2 AND updated >= ?1 OR state = ?3 AND played >= ?1 "
        "OR state = ?4 AND started >= ?1",
        moment,
        State.PLAYING,
        State.FINISHED,
        State.DELETED,
    )
    return [*map(Sitting._make, rows)]
