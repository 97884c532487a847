"""How this house has played lately, and who played. It reads a few games, however many exist."""

import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from referee.errors import DamagedGameError, NotFoundError
from referee.games.game import Game, load_game
from referee.standings.appearances import PAIR_JOIN
from referee.storage import appearances, listings, merges
from referee.storage.database import Database
from referee.words import person_key

_GAMES = 30
# A file from a wrong clock must not stay the last game for years. Ours may be a little out too.
_SECONDS_AHEAD = 60 * 60


@dataclass(frozen=True)
class RecentPlayers:
    """The latest first."""

    names: tuple[str, ...]
    pairs: tuple[tuple[str, str], ...]


def last_played(db: Database) -> Game | None:
    """The game that began last, so correcting or importing an older one changes nothing.

    Deleted games, other copies and games that cannot be read do not count.
    """
    for game_id in _recent(db):
        with suppress(DamagedGameError, NotFoundError):
            return load_game(db, game_id)
    return None


def recent_players(db: Database, at_hand: Iterable[str] = ()) -> RecentPlayers:
    """Someone who is `at_hand` under a merged name goes by it, so that they are known for one."""
    standing = merges.standing(db)
    known_as = {
        standing.person(name): name for name in at_hand if person_key(name) in standing.by_key
    }
    parties = dict(appearances.parties_in(db, _recent(db)))
    people = {key: known_as.get(key, name) for key, name in parties.items() if PAIR_JOIN not in key}
    pairs = (key.split(PAIR_JOIN) for key in parties if key not in people)
    return RecentPlayers(tuple(people.values()), tuple((people[a], people[b]) for a, b in pairs))


def _recent(db: Database) -> list[str]:
    return listings.last_started(db, _GAMES, time.time() + _SECONDS_AHEAD)
