"""Telling whether a database file is whole, and putting one aside that is not."""

import re
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import mkdtemp

from referee.storage.migrations import MIGRATIONS

DAMAGE = {sqlite3.SQLITE_NOTADB: "is not a database", sqlite3.SQLITE_CORRUPT: "is damaged"}
_WIPED = "has been wiped"
_COLUMNS = (
    "SELECT t.name, c.cid, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c "
    "WHERE t.type = 'table'"
)


def error_code(error: sqlite3.DatabaseError) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def address_of(path: Path, mode: str) -> str:
    """With a mode, SQLite never creates the file. A network share goes in the path."""
    return f"file://{re.sub('^file://(?=/)|^file:', '', path.absolute().as_uri())}?mode={mode}"


def companion(path: Path, suffix: str) -> Path:
    return path.with_name(f"{path.name}-{suffix}")


def files_of(path: Path) -> list[Path]:
    """The database, and what SQLite keeps beside it while it is open or after a crash."""
    every = (*(companion(path, suffix) for suffix in ("shm", "wal", "journal")), path)
    return [each for each in every if each.exists()]


def damage_to(path: Path) -> str | None:
    """Such as “is damaged”, or None for a whole file. It changes nothing in the file."""
    if not path.exists():
        wal = companion(path, "wal")
        is_orphaned = wal.exists() and wal.stat().st_size > 0
        advice = f"If you moved it, put it back beside {wal.name} and start again"
        return f"is missing. {advice}" if is_orphaned else None
    if path.stat().st_size == 0:
        return _WIPED  # SQLite would take it for a new database, and delete its log.
    try:
        with closing(sqlite3.connect(address_of(path, "ro"), uri=True)) as reader:
            return _damage_in(reader)
    except sqlite3.DatabaseError as error:
        if error_code(error) == sqlite3.SQLITE_ERROR:  # A header or schema that makes no sense.
            return DAMAGE[sqlite3.SQLITE_CORRUPT]
        if error_code(error) not in DAMAGE:
            raise
        return DAMAGE[error_code(error)]
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged bytes.
        return DAMAGE[sqlite3.SQLITE_CORRUPT]


def _damage_in(reader: sqlite3.Connection) -> str | None:
    reader.text_factory = bytes
    ((version,),) = reader.execute("PRAGMA user_version")
    if version > len(MIGRATIONS):
        return None  # Only the release that wrote it can judge it.
    if version <= 0:
        return f"{_WIPED}, or is another program's"
    with closing(sqlite3.connect(":memory:")) as model:
        model.text_factory = bytes
        model.executescript("".join(MIGRATIONS[:version]))
        has_schema = set(model.execute(_COLUMNS)) <= set(reader.execute(_COLUMNS))
    is_whole = has_schema and reader.execute("PRAGMA integrity_check(1)").fetchall() == [(b"ok",)]
    return None if is_whole else DAMAGE[sqlite3.SQLITE_CORRUPT]


def put_aside(path: Path) -> Path:
    """Move a database's files, unchanged, to a new folder beside them, and return that."""
    folder = Path(mkdtemp(prefix=f"damaged-{datetime.now():%Y-%m-%d}-", dir=path.parent))
    for each in files_of(path):
        each.rename(folder / each.name)
    return folder
