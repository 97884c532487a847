"""Reading whatever rows are still whole in a damaged database file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from referee.record.log import Action
from referee.storage.database import Database

_TABLES = ("versions", "changes", "rule_sets", "merges")
_FIRST_SCHEMA_WITH_MERGES = 4
_MOST_FAILURES_IN_A_ROW = 10_000


def salvage(damaged: Path, into: Database) -> bool:
    """Fill an empty database from a throwaway copy of the file. True if no row was beyond reach."""
    is_whole = dict.fromkeys(_TABLES, True)
    with closing(sqlite3.connect(damaged)) as source, into.transaction():
        source.text_factory = lambda text: text.decode(errors="replace")
        # With this, SQLite reads on past a bad schema or a file that was cut short.
        source.execute("PRAGMA writable_schema = ON")
        for table in _tables_of(source):
            columns = [name for _, name, *_ in into.run(f"PRAGMA table_info({table})")]
            for row in _rows(source, table):
                try:
                    # A file in an older schema lacks the last columns, which have defaults.
                    into.insert(f"{table} ({', '.join(columns[: len(row)])})", row)
                except sqlite3.Error:
                    is_whole[table] = False
        if not is_whole["changes"]:
            # A log with gaps would pass for an earlier one, so none of it counts as steps.
            into.run("UPDATE changes SET action = ?", Action.IMPORT)
    return all(is_whole.values())


def _tables_of(source: sqlite3.Connection) -> tuple[str, ...]:
    """A table that a file is too old to have is not a loss."""
    with suppress(sqlite3.DatabaseError):
        if 0 < source.execute("PRAGMA user_version").fetchone()[0] < _FIRST_SCHEMA_WITH_MERGES:
            return tuple(table for table in _TABLES if table != "merges")
    return _TABLES


def _rows(source: sqlite3.Connection, table: str) -> Iterator[tuple[Any, ...]]:
    """One at a time and with no index, stepping over bad pages. A gap gives an empty row."""
    sql = f"SELECT rowid, * FROM {table} NOT INDEXED WHERE rowid > ? ORDER BY rowid LIMIT 1"
    place = failures = 0
    while failures < _MOST_FAILURES_IN_A_ROW:
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError, OverflowError):
            found = source.execute(sql, (place,)).fetchone()
            if found is None:
                return
            if found[0] > place:
                place, failures = found[0], 0
                yield found[1:]
                continue
        if not failures:
            yield ()
        failures += 1
        place += 1 + failures // 200
