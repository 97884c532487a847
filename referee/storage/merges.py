"""Merged names: a row for each name that was merged away, kept even when that is undone."""

from collections.abc import Iterable

from referee.errors import ImpossibleError
from referee.formats.adapters import adapter
from referee.standings.merges import MAX_MERGES, Merge, Merges
from referee.storage.database import Database
from referee.words import person_key


def stored(db: Database) -> dict[str, Merge | None]:
    """By the key of the name. None for a row that is damaged."""
    rows = db.run("SELECT key, data FROM merges ORDER BY key")
    return {key: _readable(key, data) for key, data in rows}


def standing(db: Database) -> Merges:
    return Merges(filter(None, stored(db).values()))


def reached_from(db: Database, names: Iterable[str]) -> Merges:
    """Only those that say what these names count as. A save reads no others."""
    found: list[Merge] = []
    for name in names:
        while (merge := named(db, name)) and not merge.undone and merge not in found:
            found.append(merge)
            name = merge.into
    return Merges(found)


def named(db: Database, name: str) -> Merge | None:
    key = person_key(name)
    data = db.value("SELECT data FROM merges WHERE key = ?", key)
    return _readable(key, data) if data else None


def put(db: Database, merge: Merge) -> None:
    key = person_key(merge.name)
    if db.value("SELECT count(*) FROM merges WHERE key != ?", key) >= MAX_MERGES:
        raise ImpossibleError(f"At most {MAX_MERGES:,} names can be merged.")
    data = adapter(Merge).dump_json(merge).decode()
    db.run("INSERT OR REPLACE INTO merges VALUES (?, ?)", key, data)


def _readable(key: str, data: str) -> Merge | None:
    try:
        merge: Merge = adapter(Merge).validate_json(data)
        merge.check()
    except ValueError:
        return None
    is_whole = person_key(merge.name) == key and (merge.at is None or merge.at.tzinfo is not None)
    return merge if is_whole else None
