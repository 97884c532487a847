"""Tonight's tables, each with its number and the game that it is at."""

from contextlib import suppress
from dataclasses import dataclass

from referee.errors import DamagedGameError, NotFoundError
from referee.games.game import Game, load_game
from referee.games.writing import now
from referee.standings.night import night_of, night_span
from referee.storage import tables, versions
from referee.storage.database import Database
from referee.storage.tables import Sitting
from referee.words import person_key


@dataclass(frozen=True)
class RoomTable:
    number: int
    game: Game
    last_used: float


def tonights_tables(db: Database) -> list[RoomTable]:
    """Numbered as they began. Players who start afresh from New game keep their table's number."""
    dusk, _ = night_span(night_of(now()))
    arrivals = sorted((_arrival(db, each, dusk), each) for each in tables.used_since(db, dusk))
    by_table: dict[str, list[tuple[float, Sitting]]] = {}
    for arrival, sitting in arrivals:
        by_table.setdefault(sitting.table_id, []).append((arrival, sitting))
    room: dict[int, RoomTable] = {}
    for sittings in by_table.values():
        present = max((each for _, each in sittings), key=lambda each: each.last_used)
        with suppress(DamagedGameError, NotFoundError):
            number = _vacated(db, room, *sittings[0]) or len(room) + 1
            room[number] = RoomTable(number, load_game(db, present.game_id), present.last_used)
    return list(room.values())


def now_playing(db: Database) -> list[str]:
    games = (table.game.score for table in tonights_tables(db))
    return [name for each in games if not each.outcome for name in each.in_play.seating.players]


def _arrival(db: Database, sitting: Sitting, dusk: float) -> float:
    """When it was first played tonight, so that resuming an old game renumbers no table."""
    if sitting.started >= dusk:
        return sitting.started
    times = (change.at.timestamp() for change in versions.changes(db, sitting.game_id))
    return next((at for at in times if at >= dusk), sitting.last_used)


def _vacated(
    db: Database, room: dict[int, RoomTable], arrival: float, first: Sitting
) -> int | None:
    """The number of a table that had finished, and that one of this game's players got up from."""
    ended = [
        each for each in room.values() if each.game.score.outcome and each.last_used <= arrival
    ]
    people = _people(load_game(db, first.game_id)) if ended else set()
    return next((each.number for each in ended if _people(each.game) & people), None)


def _people(game: Game) -> set[str]:
    return {person_key(name) for name in game.score.in_play.seating.players if name}
