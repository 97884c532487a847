"""What a table plays next, and what else it played that night."""

from collections import Counter
from contextlib import suppress
from datetime import date, datetime

from referee.errors import DamagedGameError
from referee.games.game import Game, load_game
from referee.games.writing import id_from, start_game
from referee.reports.facts import night_of, night_span, regulars
from referee.scoring.record import Record
from referee.storage import listings
from referee.storage.database import Database
from referee.words import person_key


def rematch(db: Database, game: Game) -> Game:
    """Two phones that both ask for it get the same game."""
    score = game.score
    dealer = score.counted[-1].leader if score.counted else score.in_play.dealer
    record = Record(rules=game.record.rules, players=score.seating.players, first_dealer=dealer)
    attempt = 0
    while True:
        with suppress(DamagedGameError):
            next_game = start_game(db, id_from("rematch", game.id, attempt), record)
            if not next_game.version.deleted and not next_game.score.outcome:
                return next_game
        attempt += 1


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


def night_tally(games: list[Game]) -> list[tuple[str, int]]:
    """Each side's wins, most first. Partners are one side whichever seats they took."""
    names: dict[frozenset[str], str] = {}
    wins: Counter[frozenset[str]] = Counter()
    for game in games:
        seating, outcome = regulars(game.score), game.score.outcome
        if outcome is None or outcome.winner is None:
            continue
        for side, name in enumerate(seating.side_names):
            key = frozenset(person_key(seating.names[seat]) for seat in seating.seats_of(side))
            names.setdefault(key, name)
            wins[key] += outcome.winner == side
    return [(names[key], won) for key, won in wins.most_common()]
