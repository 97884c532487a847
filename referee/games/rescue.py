"""Bringing games back from a safety copy, or from what is left of a damaged database."""

import shutil
import threading
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from referee.errors import DamagedStoreError, FileError, NewerStoreError, StorageError
from referee.formats.backups import Backup
from referee.formats.shelf import Shelf
from referee.games.exporting import export_all
from referee.games.game import log_of, readable_game
from referee.games.importing import ImportReport, restore
from referee.games.index import open_store
from referee.games.logs import has_news
from referee.progress import Progress, unwatched
from referee.record.game import Record
from referee.storage.damage import companion, damage_to, files_of, put_aside
from referee.storage.database import FILE_NAME, Database
from referee.storage.safety import HOLDS_ANYTHING, Occasion, SafetyCopies, write_whole
from referee.storage.salvage import salvage
from referee.words import count

_UNREADABLE = "Part of the file cannot be read."


def emptiness_warning(db: Database) -> str:
    """Something to say if the store holds nothing, though its safety copies show that it did."""
    if db.value(HOLDS_ANYTHING) or db.safety.latest() is None:
        return ""
    return f"{db.path} has no games, but it had some before. {db.safety.naming_the_latest()}"


def import_database(db: Database, path: Path, progress: Progress = unwatched) -> ImportReport:
    """The games of a safety copy or a damaged file. As any import, this takes nothing away."""
    backup = _contents_of(path, progress)
    if _UNREADABLE in backup.warnings and not (backup.games or backup.deleted_games):
        raise FileError(f"{path} {damage_to(path)}, and no game can be read from it.")
    return restore(db, backup, progress=progress)


def import_safety_copies(db: Database, progress: Progress) -> Iterator[tuple[Path, ImportReport]]:
    """Older copies give only what was lost, or they would undo what was deleted on purpose."""
    latest = db.safety.latest()
    for copy in db.safety.all():
        with suppress(NewerStoreError):
            found = _contents_of(copy.path, progress)
            if latest and copy < latest and copy.occasion is not Occasion.FRESH_START:
                games, deleted = _lost(db, found.games), _lost(db, found.deleted_games)
                found = Backup(games, deleted, merges=found.merges)
            yield copy.path, restore(db, found, progress=progress)


def _lost(db: Database, records: Iterable[Record]) -> Shelf:
    def is_lost(record: Record) -> bool:
        game = readable_game(db, record.id or "")
        if game is None or game.is_fallback:
            return True
        return not game.version.deleted and has_news(record.changes, log_of(db, game))

    return Shelf(filter(is_lost, records))


def _contents_of(path: Path, progress: Progress) -> Backup:
    with TemporaryDirectory() as name:
        copy = _copied(path, Path(name))
        is_damaged = damage_to(copy) is not None
        try:
            scratch = Database(Path(name, "salvaged" * is_damaged), is_scratch=True)
        except NewerStoreError:
            raise NewerStoreError(path) from None
        with closing(scratch):
            is_whole = not is_damaged or salvage(copy, scratch)
            backup = export_all(scratch, progress).backup
    return backup if is_whole else replace(backup, warnings=(_UNREADABLE, *backup.warnings))


def _copied(path: Path, folder: Path) -> Path:
    """A database that can be opened and migrated without touching the one at `path`."""
    try:
        for each in files_of(path):
            shutil.copyfile(each, folder / each.name.replace(path.name, FILE_NAME))
    except OSError as error:
        raise StorageError(f"{path} cannot be copied: {error.strerror}.") from None
    return folder / FILE_NAME


class Rescue:
    """A store that is wiped or damaged, from when that is found until it has been replaced."""

    def __init__(self, folder: Path, damage: DamagedStoreError) -> None:
        self.path, self.damage = folder / FILE_NAME, damage
        self.copy = SafetyCopies(self.path).latest()
        self._scratch = TemporaryDirectory()
        if self.copy:
            _copied(self.copy.path, Path(self._scratch.name))
        self.stand_in = Database(Path(self._scratch.name), is_scratch=True)
        """The safety copy, or an empty store. Its links say who may make the choice."""
        self.db: Database | None = None
        self._story, self._once = "The games are back.", threading.Lock()

    def finish(self, progress: Progress = unwatched) -> str:
        """Put the damaged file aside, open its replacement as `db`, and say what was done."""
        with self._once:
            if self.db is None:
                # The right file may have been put back in the meantime.
                if damage_to(self.path) or not self.path.exists():
                    # Until the swap nothing has changed, so this can be cut short and run again.
                    story = self._add_what_is_newer(progress)
                    aside = self._swap()
                    self._story = f"{story} What was there is kept in {aside}." if aside else story
                self.db = open_store(self.path.parent, progress)
        return self._story

    def close(self) -> None:
        if self.db:
            self.db.stop()
        self.stand_in.close()
        self._scratch.cleanup()

    def _add_what_is_newer(self, progress: Progress) -> str:
        found = _contents_of(self.path, progress)
        report = restore(self.stand_in, found, progress=progress)
        story = ["The safety copy is back." if self.copy else "A new database was started."]
        if newer := report.added + report.updated + report.copies:
            story.append(f"The damaged file still held {count(newer, 'newer game')}.")
        if found.warnings:
            story.append("Part of the damaged file could not be read.")
        return " ".join(story)

    def _swap(self) -> Path | None:
        incoming = companion(self.path, "incoming")
        try:
            incoming.unlink(missing_ok=True)
            incoming.touch(mode=0o600)
            write_whole(self.stand_in.run, incoming)
            aside = put_aside(self.path) if files_of(self.path) else None
            incoming.replace(self.path)
        except OSError as error:
            raise StorageError(f"Nothing could be brought back: {error.strerror}.") from None
        return aside
