"""The SQLite file: opening it, migrating it, and transactions."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from referee.errors import StorageError
from referee.storage.migrations import MIGRATIONS

FILE_NAME = "referee.sqlite3"
LOCK_WAIT_SECONDS = 3.0
_CAUSES = {
    sqlite3.SQLITE_FULL: "The disk is full. Free some space on the computer that keeps the games.",
    sqlite3.SQLITE_BUSY: "Another program has the database locked. Close it, or wait for it.",
    sqlite3.SQLITE_READONLY: "The database is read-only. Check its folder's permissions.",
    sqlite3.SQLITE_IOERR: "The disk could not be written or read. It may be full.",
    sqlite3.SQLITE_CANTOPEN: "The database cannot be opened. Check its folder's permissions.",
    sqlite3.SQLITE_NOTADB: f"{FILE_NAME} is not a database. Move it away, and restore a backup.",
    sqlite3.SQLITE_CORRUPT: f"{FILE_NAME} is damaged. Move it away, and restore a backup.",
}


def _raise_plainly(error: sqlite3.DatabaseError) -> NoReturn:
    """Trouble that the host can mend gets a sentence. Anything else is a fault in the app."""
    cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    if cause is None:
        raise error
    raise StorageError(cause) from error


class Database:
    """Each thread keeps its own connection, because opening one costs more than a poll."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._local = threading.local()
        self._writing = threading.Lock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)  # It holds the links' secrets.
        except OSError as error:
            raise StorageError(f"Games cannot be kept in {folder}: {error.strerror}.") from None
        self._migrate()

    def run(self, sql: str, *values: Any) -> list[Any]:
        try:
            return self._connection().execute(sql, values).fetchall()
        except sqlite3.DatabaseError as error:
            _raise_plainly(error)

    def value(self, sql: str, *values: Any) -> Any:
        rows = self.run(sql, *values)
        return rows[0][0] if rows else None

    def insert(self, table: str, row: Sequence[Any]) -> None:
        self.run(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", *row)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on disk when it ends. An inner one joins the outer."""
        if self._connection().in_transaction:
            yield
            return
        # Queueing here is quicker and fairer than SQLite's own sleep-and-retry.
        if not self._writing.acquire(timeout=LOCK_WAIT_SECONDS):
            raise StorageError(_CAUSES[sqlite3.SQLITE_BUSY])
        try:
            self.run("BEGIN IMMEDIATE")
            yield
            self.run("COMMIT")
        finally:
            try:
                self._connection().rollback()
            finally:
                self._writing.release()

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Several reads that see one moment."""
        self.run("BEGIN")
        try:
            yield
        finally:
            self._connection().rollback()

    def close(self) -> None:
        """Close this thread's connection."""
        self._connection().close()
        del self._local.connection

    def _connection(self) -> sqlite3.Connection:
        connection: sqlite3.Connection | None = getattr(self._local, "connection", None)
        if connection is None:
            try:
                connection = sqlite3.connect(
                    self.path, timeout=LOCK_WAIT_SECONDS, isolation_level=None
                )
                connection.execute("PRAGMA synchronous = FULL")
            except sqlite3.DatabaseError as error:
                _raise_plainly(error)
            self._local.connection = connection
        return connection

    def _migrate(self) -> None:
        if self._pending():
            self.run("PRAGMA journal_mode = WAL")
            with self.transaction():
                for migration in self._pending():
                    # One at a time, because executescript() would commit in the middle.
                    for statement in migration.split(";"):
                        self.run(statement)
                self.run(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _pending(self) -> tuple[str, ...]:
        version: int = self.value("PRAGMA user_version")
        if version > len(MIGRATIONS):
            raise StorageError(
                f"{self.path} was written by a newer Spades Referee, and has not been touched. "
                "Update Spades Referee to open it."
            )
        return MIGRATIONS[version:]
