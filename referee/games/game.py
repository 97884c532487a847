"""A stored game, as of its latest version that can be read."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from referee.errors import DamagedGameError, NotFoundError
from referee.formats.records import from_stored_text
from referee.games.logs import is_step_line, retired
from referee.record.checks import check_record
from referee.record.game import Record
from referee.record.log import Change
from referee.scoring.replay import GameScore, replay
from referee.storage import versions
from referee.storage.database import Database
from referee.storage.versions import Version

_LINES_OF_A_HAND = 6


@dataclass(frozen=True)
class Game:
    version: Version
    score: GameScore
    is_fallback: bool = False
    """Whether the latest version is damaged, so that `score` is of the last good one."""

    @property
    def id(self) -> str:
        return self.version.game_id

    @property
    def record(self) -> Record:
        return self.score.record

    @property
    def warning(self) -> str:
        text = f"Game {self.id} is damaged, so it has gone back to its last good version."
        return text if self.is_fallback else ""


def scored_afresh(stored_text: str) -> GameScore:
    """For a pass over every game, which would fill the cache with games that nobody is playing."""
    record = from_stored_text(stored_text)
    check_record(record)
    return replay(record)


# Every screen at a table asks for the same version, so it is replayed once.
scored = lru_cache(maxsize=128)(scored_afresh)


def find_game(
    db: Database,
    game_id: str,
    revision: int = sys.maxsize,
    score_of: Callable[[str], GameScore] = scored,
) -> Game | None:
    """The game at its latest revision, or an earlier one. None if there is no such game."""
    latest = None
    for version in versions.newest_first(db, game_id, revision):
        latest = latest or version
        try:
            score = score_of(version.record)
        except ValueError:
            continue
        if score.record.id == game_id:
            place = replace(version, revision=latest.revision, deleted=latest.deleted)
            return Game(place, score, is_fallback=version is not latest)
    if latest:
        raise DamagedGameError(f"Game {game_id} is damaged, and no version of it can be read.")
    return None


def readable_game(db: Database, game_id: str) -> Game | None:
    """For work on many games, which carries on without a damaged one."""
    try:
        return find_game(db, game_id, score_of=scored_afresh)
    except DamagedGameError:
        return None


def load_game(db: Database, game_id: str, even_deleted: bool = False) -> Game:
    game = find_game(db, game_id)
    if game is None:
        raise NotFoundError("There is no such game.")
    if game.version.deleted and not even_deleted:
        raise NotFoundError("This game was deleted. It can be brought back from the history.")
    return game


def log_of(db: Database, game: Game) -> tuple[Change, ...]:
    """Steps that were lost to damage are retired, so that a good file can bring them back."""
    log, until = versions.changes(db, game.id), game.record.updated
    if not (game.is_fallback and until):
        return log
    return tuple(retired(each) if is_step_line(each) and each.at > until else each for each in log)


def log_backwards(db: Database, game: Game) -> Iterator[Change]:
    """Newest first. A caller that needs only the last few lines does not pay for the rest."""
    last_few = () if game.is_fallback else versions.changes(db, game.id, last=_LINES_OF_A_HAND)
    yield from reversed(last_few)
    if game.is_fallback or len(last_few) == _LINES_OF_A_HAND:
        yield from log_of(db, game)[::-1][len(last_few) :]


def with_changes(db: Database, game: Game) -> Record:
    """The record as it is exported and summarized."""
    return replace(game.record, changes=log_of(db, game))
