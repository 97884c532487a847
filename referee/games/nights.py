"""The games that were played on one night."""

from contextlib import suppress
from datetime import date, datetime

from referee.errors import DamagedGameError
from referee.games.game import Game, load_game
from referee.standings.night import night_of, night_span
from referee.storage import listings
from referee.storage.database import Database


def games_of_night(db: Database, night: date) -> list[Game]:
    games = []
    for game_id in listings.started_between(db, *night_span(night)):
        with suppress(DamagedGameError):
            games.append(load_game(db, game_id))
    return games


def night_before(db: Database, night: date) -> date | None:
    """The last earlier night with a game."""
    start = listings.last_start_before(db, night_span(night)[0])
    return night_of(datetime.fromtimestamp(start)) if start else None
