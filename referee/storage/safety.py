"""Safety copies: whole copies of the database, a bounded few, spread over time."""

import logging
import os
import re
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from tempfile import mkstemp
from typing import Any

from referee.errors import StorageError
from referee.storage.damage import address_of, damage_to

Run = Callable[..., list[Any]]
"""Runs one SQL statement."""
FOLDER_NAME = "safety-copies"
HOLDS_ANYTHING = "SELECT 1 FROM versions UNION ALL SELECT 1 FROM rule_sets LIMIT 1"
_STAMP = "%Y%m%dT%H%M%SZ"
_NEWEST_KEPT = 2
_SPANS = tuple(timedelta(hours=hours) for hours in (1, 24, 7 * 24, 30 * 24, 365 * 24))
_PATIENCE_SECONDS = 0.25
_ABANDONED_AFTER_SECONDS = 3600


class Occasion(StrEnum):
    GAME_OVER = "game-over"
    IMPORT = "import"
    NEW_LINK = "new-link"
    """Someone was shut out, and an older copy would let them back in."""
    STOP = "stop"
    UPGRADE = "before-upgrade"
    FRESH_START = "before-fresh-start"


# What came before these cannot be had from any later copy.
_LANDMARKS = (Occasion.UPGRADE, Occasion.FRESH_START)
_NAME = re.compile(rf"(\d{{8}}T\d{{6}}Z)-({'|'.join(Occasion)})\.sqlite3")


@dataclass(frozen=True, order=True)
class SafetyCopy:
    taken: datetime
    occasion: Occasion
    path: Path


def worth_keeping(copies: Sequence[SafetyCopy]) -> set[SafetyCopy]:
    """Of copies given newest first: the latest few, the oldest in each span, and landmarks."""
    kept = set(copies[:_NEWEST_KEPT])
    for span in _SPANS:
        kept.update([each for each in copies if copies[0].taken - each.taken <= span][-1:])
    for occasion in _LANDMARKS:
        kept.update([each for each in copies if each.occasion is occasion][:1])
    return kept


def write_whole(run: Run, path: Path) -> None:
    """Write a database, as one file, to an empty file. It is on disk when this returns."""
    run("VACUUM INTO ?", str(path))
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def _last_step_is_lost(copy: SafetyCopy, run: Run) -> bool:
    """Versions are only ever added, so a database without this one did not grow from the copy."""
    last = "SELECT game_id, revision, request_id FROM versions ORDER BY rowid DESC LIMIT 1"
    same = "SELECT 1 FROM versions WHERE game_id = ? AND revision = ? AND request_id = ?"
    with closing(sqlite3.connect(address_of(copy.path, "ro"), uri=True)) as reader:
        step = reader.execute(last).fetchone()
    return not (step and run(same, *step))


class SafetyCopies:
    """Copies are taken through the open database, which outlasts the loss of its file."""

    def __init__(self, database: Path) -> None:
        self.folder = database.parent / FOLDER_NAME
        self._worker = ThreadPoolExecutor(1)
        self._last_job: Future[None] | None = None

    def all(self) -> list[SafetyCopy]:
        """Newest first."""
        found = []
        for path in self.folder.glob("*.sqlite3"):
            if name := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    taken = datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC)
                    found.append(SafetyCopy(taken, Occasion(name[2]), path))
        return sorted(found, reverse=True)

    def latest(self) -> SafetyCopy | None:
        """The newest that is itself whole."""
        for copy in self.all():
            with suppress(OSError, sqlite3.DatabaseError):
                if damage_to(copy.path) is None:
                    return copy
        return None

    def naming_the_latest(self) -> str:
        latest = self.latest()
        if latest is None:
            return "There is no safety copy."
        taken = latest.taken.astimezone()
        return f"The latest safety copy is {latest.path}, from {taken:%Y-%m-%d at %H:%M}."

    def take(self, run: Run, occasion: Occasion) -> None:
        try:
            self.folder.mkdir(mode=0o700, exist_ok=True)  # They hold the links' secrets.
            handle, name = mkstemp(".partial", dir=self.folder)
            os.close(handle)
            try:
                self._copy_through(Path(name), run, occasion)
            finally:
                Path(name).unlink(missing_ok=True)
            self._prune()
        except (OSError, StorageError, sqlite3.DatabaseError) as error:
            cause = getattr(error, "strerror", None) or str(error).rstrip(".")
            raise StorageError(f"No safety copy could be put in {self.folder}: {cause}.") from None

    def try_to_take(self, run: Run, occasion: Occasion) -> None:
        """For when the games themselves are saved, and a failure here must not say otherwise."""
        try:
            self.take(run, occasion)
        except StorageError as error:
            logging.getLogger("referee").warning("%s", error)

    def take_soon(self, run: Run, occasion: Occasion) -> None:
        """A small store is copied before this returns. A large one does not hold up the table."""
        job = self._last_job
        if job is None or job.running() or job.done():
            job = self._last_job = self._worker.submit(self.try_to_take, run, occasion)
        wait([job], _PATIENCE_SECONDS)

    def finish(self) -> None:
        if self._last_job:
            self._last_job.result()

    def _hold_what_was_lost(self, run: Run) -> None:
        """Copies of a new or an older database must not push out the last of the one before."""
        for copy in self.all():
            with suppress(sqlite3.DatabaseError, UnicodeDecodeError):  # A damaged copy.
                if _last_step_is_lost(copy, run) and copy.occasion not in _LANDMARKS:
                    copy.path.rename(self._path_for(copy.taken, Occasion.FRESH_START))
                return

    def _copy_through(self, partial: Path, run: Run, occasion: Occasion) -> None:
        if not run(HOLDS_ANYTHING):
            return
        write_whole(run, partial)
        if damage := damage_to(partial):
            raise StorageError(f"The database {damage}.")
        self._hold_what_was_lost(run)
        # The newest copy sorts last, whatever the clock says.
        after = [each.taken + timedelta(seconds=1) for each in self.all()[:1]]
        partial.replace(self._path_for(max([datetime.now(UTC), *after]), occasion))

    def _path_for(self, taken: datetime, occasion: Occasion) -> Path:
        return self.folder / f"{taken:{_STAMP}}-{occasion}.sqlite3"

    def _prune(self) -> None:
        copies = self.all()
        for copy in set(copies) - worth_keeping(copies):
            copy.path.unlink(missing_ok=True)
        for partial in self.folder.glob("*.partial*"):
            with suppress(FileNotFoundError):
                if time.time() - partial.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                    partial.unlink()
