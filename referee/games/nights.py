"""The games that were played on one night."""

from contextlib import suppress
from datetime import date, datetime

from referee.errors import DamagedGameError
from referee.games.game import load_game
from referee.reports.night import Night, NightGame, night_report
from referee.standings.night import night_of, night_span
from referee.storage import listings, merges
from referee.storage.database import Database


def load_night(db: Database, day: date) -> Night:
    """Deleted games, other copies and games that cannot be read are left out."""
    games = []
    for game_id, played in listings.played_between(db, *night_span(day)):
        with suppress(DamagedGameError):
            games.append(NightGame(load_game(db, game_id).score, datetime.fromtimestamp(played)))
    return night_report(day, games, merges.standing(db))


def night_before(db: Database, night: date) -> date | None:
    """The last earlier night with a game."""
    played = listings.last_played_before(db, night_span(night)[0])
    return night_of(datetime.fromtimestamp(played)) if played else None
