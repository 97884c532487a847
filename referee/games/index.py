"""Keeps the list of games and the players' records in step with the versions."""

import hashlib
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from referee.assets import PACKAGE
from referee.errors import StorageError
from referee.games.game import Game, log_backwards, readable_game
from referee.progress import Progress, counting, unwatched
from referee.rules.presets import rules_title
from referee.standings.appearances import appearances as appearances_in
from referee.standings.night import played_at
from referee.standings.sitters import sitters_text
from referee.storage import appearances, keys, listings, merges, versions
from referee.storage.database import Database
from referee.storage.listings import Listing, State
from referee.wording.sheet import headline
from referee.words import count

_INDEXED_BY = "indexed by"


def open_store(folder: Path, progress: Progress = unwatched) -> Database:
    """Open the database, with its index up to date."""
    db = Database(folder)
    try:
        refresh_index(db, code_fingerprint(), progress)
    except BaseException:
        db.close()
        raise
    return db


def refresh_index(db: Database, code: str, progress: Progress) -> None:
    """Rebuild the index, if code with another fingerprint made it."""
    if keys.setting(db, _INDEXED_BY) != code:
        ids = versions.game_ids(db)
        doing = "Updating the list of games and the records: game"
        db.in_batches(counting(ids, len(ids), doing, progress), partial(reindex, db))
        keys.put_setting(db, _INDEXED_BY, code)


@contextmanager
def reindexing(db: Database) -> Iterator[list[str]]:
    """A transaction that changes how games are indexed. Add their ids to the list that it gives.

    They may be thousands, so they are indexed after it. If that is cut short, the next start
    rebuilds the whole index.
    """
    stale: list[str] = []
    with db.transaction():
        yield stale
        code = keys.setting(db, _INDEXED_BY) or ""
        if stale:
            keys.put_setting(db, _INDEXED_BY, "")
    if stale:
        db.in_batches(stale, partial(reindex, db))
        keys.put_setting(db, _INDEXED_BY, code)


def list_as_damaged(db: Database, game_ids: Iterable[str]) -> None:
    """For whatever comes upon damage while reading, which must not fail for this."""
    with suppress(StorageError):
        db.in_batches(game_ids, partial(reindex, db))


def reindex(db: Database, game_id: str) -> None:
    if game := readable_game(db, game_id):
        index_game(db, game)
        return
    state = State.DELETED if versions.is_deleted(db, game_id) else State.DAMAGED
    at, sides = time.time(), f"Game {game_id}"
    listing = Listing(game_id, state, at, at, "", sides, "A damaged game", "cannot be read", at)
    listings.put(db, listing)
    appearances.put(db, game_id, at, ())


def index_game(db: Database, game: Game) -> None:
    score, record, deleted = game.score, game.record, game.version.deleted
    started, updated = (at.timestamp() if at else 0 for at in (record.started, record.updated))
    is_copy = record.copy_of is not None
    counted_as = merges.reached_from(db, (each.name for each in record.people())).in_game(record)
    state = State.COPY if is_copy else State.FINISHED if score.outcome else State.PLAYING
    details = {
        rules_title(record.rules): True,
        count(len(score.counted), "hand"): True,
        "another copy": is_copy,
        f"game {game.id} is damaged": game.is_fallback,
    }
    listing = Listing(
        game.id,
        State.DELETED if deleted else state,
        started,
        updated,
        people=sitters_text(record, counted_as),
        sides=" · ".join(score.seating.full_names),
        headline=headline(score),
        detail=" · ".join(text for text, applies in details.items() if applies),
        played=_played(db, game),
    )
    listings.put(db, listing)
    credited = () if deleted or is_copy else appearances_in(score, counted_as)
    appearances.put(db, game.id, listing.played, credited)


def redate(db: Database, game: Game) -> None:
    """For a game whose log was replaced after it was indexed."""
    played = _played(db, game)
    listings.set_played(db, game.id, played)
    appearances.set_played(db, game.id, played)


def _played(db: Database, game: Game) -> float:
    at = played_at(game.record, log_backwards(db, game))
    return at.timestamp() if at else 0


def code_fingerprint() -> str:
    """A hash of every module's place and content, be it source or shipped compiled."""
    digest = hashlib.sha256()
    for path in sorted(PACKAGE.rglob("*.py*")):
        if path.suffix in (".py", ".pyc") and path.parent.name != "__pycache__":
            digest.update(f"{path.relative_to(PACKAGE).as_posix()}\0".encode() + path.read_bytes())
    return digest.hexdigest()
