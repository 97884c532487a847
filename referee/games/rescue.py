"""Bringing games back from a safety copy."""

import shutil
import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from referee.errors import DamagedStoreError, RefereeError, StorageError
from referee.formats.backups import Backup
from referee.games.exporting import export_all
from referee.games.importing import ImportReport, restore
from referee.games.index import open_store
from referee.progress import Progress, unwatched
from referee.storage import keys
from referee.storage.damage import companion, damage_to, files_of, put_aside
from referee.storage.database import FILE_NAME, Database
from referee.storage.safety import HOLDS_ANYTHING, SafetyCopies
from referee.words import count


def emptiness_warning(db: Database) -> str:
    """Something to say if the store holds nothing, though its safety copies show that it did."""
    if db.value(HOLDS_ANYTHING) or db.safety.latest() is None:
        return ""
    return f"{db.path} has no games, but it had some before. {db.safety.naming_the_latest()}"


def import_safety_copy(db: Database, path: Path, progress: Progress = unwatched) -> ImportReport:
    """As any import, this takes nothing away."""
    if damage := damage_to(path) if path.is_file() else "is not there":
        raise RefereeError(f"{path} {damage}.")
    return restore(db, _contents_of(path, progress), progress=progress)


def _contents_of(path: Path, progress: Progress) -> Backup:
    with TemporaryDirectory() as folder, closing(_scratch_copy(path, Path(folder))) as scratch:
        return export_all(scratch, progress).backup


def _scratch_copy(path: Path | None, folder: Path) -> Database:
    """A database that can be opened and migrated without touching the one at `path`."""
    if path:
        try:
            for each in files_of(path):
                shutil.copyfile(each, folder / each.name.replace(path.name, FILE_NAME))
        except OSError as error:
            raise StorageError(f"{path} cannot be copied: {error.strerror}.") from None
    return Database(folder, is_scratch=True)


class Rescue:
    """A store that is wiped or damaged, from when that is found until it has been replaced."""

    def __init__(self, folder: Path, damage: DamagedStoreError) -> None:
        self.path, self.damage = folder / FILE_NAME, damage
        self.copy = SafetyCopies(self.path).latest()
        self._scratch = TemporaryDirectory()
        self.stand_in = _scratch_copy(
            self.copy.path if self.copy else None, Path(self._scratch.name)
        )
        """The safety copy, or an empty store. Its links say who may make the choice."""
        self.db: Database | None = None
        self._story, self._once = "", threading.Lock()

    def finish(self, progress: Progress = unwatched) -> str:
        """Put the damaged file aside, open its replacement as `db`, and say what was done."""
        with self._once:
            if self.db is None:
                # The right file may have been put back in the meantime.
                aside = self._swap() if damage_to(self.path) else None
                db = open_store(self.path.parent, progress)
                self._story = self._salvage(db, aside, progress) if aside else "The games are back."
                if aside:
                    for name in (keys.SESSION_KEY, keys.HOUSE_KEY):
                        keys.put_setting(db, name, keys.secret(self.stand_in, name))
                self.db = db
        return self._story

    def close(self) -> None:
        if self.db:
            self.db.stop()
        self.stand_in.close()
        self._scratch.cleanup()

    def _swap(self) -> Path:
        incoming = companion(self.path, "incoming")
        try:
            if self.copy:
                shutil.copy(self.copy.path, incoming)
            aside = put_aside(self.path)
            if self.copy:
                incoming.replace(self.path)
        except OSError as error:
            raise StorageError(f"Nothing could be brought back: {error.strerror}.") from None
        return aside

    def _salvage(self, db: Database, aside: Path, progress: Progress) -> str:
        """Whatever can still be read in the damaged file may be newer than the safety copy."""
        story = "The safety copy is back." if self.copy else "A new database was started."
        with suppress(RefereeError, sqlite3.Error, UnicodeDecodeError):
            report = restore(db, _contents_of(aside / FILE_NAME, progress), progress=progress)
            if newer := report.added + report.updated:
                story += f" The damaged file still gave up {count(newer, 'newer game')}."
        return f"{story} The damaged file is kept in {aside}."
