"""Tonight's tables, each with its number and the game that it is at."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from math import inf

from referee.errors import DamagedGameError, NotFoundError
from referee.games.game import Game, load_game
from referee.games.writing import now, tonight
from referee.standings.night import night_span
from referee.storage import appearances, merges, tables, versions
from referee.storage.database import Database
from referee.storage.listings import State
from referee.storage.tables import Sitting

# A table whose game ended this long before the room's latest step has broken up.
_BROKEN_UP_SECONDS = 30 * 60


@dataclass(frozen=True)
class RoomTable:
    number: int
    game: Game


def tonights_tables(db: Database) -> list[RoomTable]:
    """In the order of their numbers."""
    at = {n: found for n, games in _numbered(db) if (found := tables.present_of(games))}
    in_play = [each.last_used for each in at.values() if each.state == State.PLAYING]
    long_ago = max(in_play, default=0) - _BROKEN_UP_SECONDS
    room = []
    for number, sitting in sorted(at.items()):
        if sitting.state == State.PLAYING or sitting.last_used > long_ago:
            with suppress(DamagedGameError, NotFoundError):
                room.append(RoomTable(number, load_game(db, sitting.game_id)))
    return room


def now_playing(db: Database) -> list[str]:
    """Whoever has played another game since a table's last step has walked away from it."""
    person, until = merges.standing(db).person, now()

    def has_left(name: str, game: Game) -> bool:
        since = (game.record.updated or until).timestamp()
        return appearances.played_elsewhere(db, person(name), game.id, since, until.timestamp())

    games = (table.game for table in tonights_tables(db) if not table.game.score.outcome)
    return [
        name
        for game in games
        for name in game.score.in_play.seating.players
        if not has_left(name, game)
    ]


def _numbered(db: Database) -> list[tuple[int, list[Sitting]]]:
    """Each table took the lowest number that was free. Only deleting all its games frees one."""
    dusk, _ = night_span(tonight())
    arrivals = sorted((_arrival(db, each, dusk), each) for each in tables.used_since(db, dusk))
    by_table: dict[str, tuple[float, list[Sitting]]] = {}
    for arrival, sitting in arrivals:
        by_table.setdefault(sitting.table_id, (arrival, []))[1].append(sitting)
    held_until: dict[int, float] = {}
    numbered = []
    for arrival, games in by_table.values():
        number = next(n for n in count(1) if held_until.get(n, 0) <= arrival)
        held_until[number] = max(inf if each.counts else each.last_used for each in games)
        numbered.append((number, games))
    return numbered


def _arrival(db: Database, sitting: Sitting, dusk: float) -> float:
    """When it was first played tonight, so that resuming an old game renumbers no table."""
    if sitting.started >= dusk:
        return sitting.started
    times = (change.at.timestamp() for change in versions.changes(db, sitting.game_id))
    return next((at for at in times if at >= dusk), sitting.last_used)
