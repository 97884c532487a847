"""A stored game, as of its latest version."""

from dataclasses import dataclass, replace
from functools import lru_cache

from referee.errors import NotFoundError
from referee.formats.records import from_stored_text
from referee.scoring.record import Record
from referee.scoring.replay import GameScore, replay
from referee.storage import versions
from referee.storage.database import Database
from referee.storage.versions import Version


@dataclass(frozen=True)
class Game:
    version: Version
    score: GameScore

    @property
    def id(self) -> str:
        return self.version.game_id

    @property
    def record(self) -> Record:
        return self.score.record


@lru_cache(maxsize=128)
def scored(stored_text: str) -> GameScore:
    """Every screen at a table asks for the same version, so it is replayed once."""
    return replay(from_stored_text(stored_text))


def find_game(db: Database, game_id: str) -> Game | None:
    version = versions.latest(db, game_id)
    return Game(version, scored(version.record)) if version else None


def load_game(db: Database, game_id: str, even_deleted: bool = False) -> Game:
    game = find_game(db, game_id)
    if game is None:
        raise NotFoundError("There is no such game.")
    if game.version.deleted and not even_deleted:
        raise NotFoundError("This game was deleted. It can be brought back from the history.")
    return game


def with_changes(db: Database, game: Game) -> Record:
    """The record as it is exported and summarized."""
    return replace(game.record, changes=versions.changes(db, game.id))
