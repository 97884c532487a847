"""The game that a table plays next."""

from contextlib import suppress

from referee.errors import DamagedGameError
from referee.formats.identity import id_from
from referee.games.game import Game
from referee.games.writing import start_game
from referee.record.game import Record
from referee.storage.database import Database


def rematch(db: Database, game: Game) -> Game:
    """Start a game with the latest rules and players. Two phones that both ask get the same one."""
    score = game.score
    dealer = score.counted[-1].leader if score.counted else score.in_play.dealer
    record = Record(
        rules=game.record.latest_rules,
        players=score.in_play.seating.players,
        short_names=game.record.short_names,
        first_dealer=dealer,
    )
    attempt = 0
    while True:
        with suppress(DamagedGameError):
            next_game = start_game(db, id_from("rematch", game.id, attempt), record)
            if not next_game.version.deleted and not next_game.score.outcome:
                return next_game
        attempt += 1
