"""Keeps the list of games and the players' records in step with the versions."""

import hashlib
from pathlib import Path

from referee.assets import PACKAGE
from referee.games.game import Game, load_game
from referee.reports.facts import appearances as appearances_in
from referee.rules.presets import rules_title
from referee.scoring.edits import occupants
from referee.scoring.wording import headline
from referee.storage import appearances, keys, listings, versions
from referee.storage.database import Database
from referee.storage.listings import Listing, State
from referee.words import count

_INDEXED_BY = "indexed by"
_SCORER_SOURCES = (
    "rules/*.py",
    "scoring/*.py",
    "reports/facts.py",
    "games/index.py",
    "storage/listings.py",
    "words.py",
)


def open_store(folder: Path) -> Database:
    """Open the database, and rebuild its index if the scorer has changed since it was made."""
    db, scorer = Database(folder), _scorer_fingerprint()
    if keys.setting(db, _INDEXED_BY) != scorer:
        with db.transaction():
            for game_id in versions.game_ids(db):
                index_game(db, load_game(db, game_id, even_deleted=True))
            keys.put_setting(db, _INDEXED_BY, scorer)
    return db


def index_game(db: Database, game: Game) -> None:
    score, record, deleted = game.score, game.record, game.version.deleted
    started, updated = (at.timestamp() if at else 0 for at in (record.started, record.updated))
    listing = Listing(
        game.id,
        State.DELETED if deleted else State.FINISHED if score.outcome else State.PLAYING,
        started,
        updated,
        people=listings.people_text(name for _, name in occupants(record)),
        sides=" · ".join(score.seating.side_names),
        headline=headline(score),
        detail=f"{rules_title(record.rules)} · {count(len(score.counted), 'hand')}",
    )
    listings.put(db, listing)
    appearances.put(db, game.id, started, () if deleted else appearances_in(score))


def _scorer_fingerprint() -> str:
    files = sorted(path for pattern in _SCORER_SOURCES for path in PACKAGE.glob(pattern))
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
