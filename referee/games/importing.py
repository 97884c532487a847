"""Importing games and restoring backups. docs/commands.md gives the rules."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from referee.errors import DamagedGameError, ImpossibleError
from referee.formats.backups import Backup
from referee.formats.identity import content_id
from referee.formats.records import from_stored_text
from referee.formats.shelf import Shelf
from referee.games.copies import (
    copies_of,
    drop_outgrown,
    keep_copy,
    keep_if_it_has_more,
    put_record,
)
from referee.games.game import Game, find_game, readable_game, scored_afresh, with_changes
from referee.games.index import redate
from referee.games.logs import joined, step_lines
from referee.games.matching import (
    Match,
    is_same_version,
    later_clock,
    loses_hands_unexplained,
    match,
)
from referee.games.merging import import_merges
from referee.games.writing import Tap, line, now, touched
from referee.progress import Progress, counting, unwatched
from referee.record.game import Record
from referee.record.log import Action, Change, Occurrence
from referee.rules.rule_sets import RuleSet
from referee.scoring.replay import replay
from referee.standings.night import night_of_game
from referee.steps.differences import compare
from referee.storage import copies, rule_sets, versions
from referee.storage.database import Database
from referee.wording.dates import long_date
from referee.words import count, listed

_MOST_REMARKS = 20
# Marks a version whose file brought changes with no steps in its log to account for them.
_UNLOGGED = Tap(digest="unlogged")


@dataclass
class ImportReport:
    added: int = 0
    updated: int = 0
    already_here: int = 0
    left: int = 0
    copies: int = 0
    rule_sets: int = 0
    merges: int = 0
    last_rule_set: str = ""
    """The key of the last one that the files held, whether or not it was here already."""
    remarks: list[str] = field(default_factory=list)
    unsaid: int = 0

    def remark(self, text: str) -> None:
        if len(self.remarks) < _MOST_REMARKS:
            self.remarks.append(text)
        else:
            self.unsaid += 1

    @property
    def changed_anything(self) -> bool:
        return bool(self.added or self.updated or self.copies or self.rule_sets or self.merges)

    @property
    def text(self) -> str:
        counts = (
            (self.added, "game", "added"),
            (self.updated, "game", "brought up to date"),
            (self.already_here, "game", "already here"),
            (self.left, "game", "skipped"),
            (self.copies, "game", "kept in a second copy"),
            (self.rule_sets, "rule set", "added"),
            (self.merges, "merged name", "brought in"),
        )
        done = listed(f"{count(n, noun)} {what}" for n, noun, what in counts if n)
        more = [f"And {self.unsaid} more like these."] if self.unsaid else []
        return " ".join((f"{done or 'Nothing was added'}.", *self.remarks, *more))


def restore(db: Database, *backups: Backup, progress: Progress = unwatched) -> ImportReport:
    """Each game goes in whole or not at all, so a restore that was cut short can be run again."""
    report = ImportReport()
    # First, so that the games that follow are indexed once.
    if merged := [merge for backup in backups for merge in backup.merges]:
        report.merges = import_merges(db, merged, report.remark)
    total = sum(len(each.games) + len(each.deleted_games) for each in backups)
    records = counting(_copies_last(backups), total, "Importing game", progress)
    db.in_batches(records, lambda item: _import_game(db, *item, report))
    sets = (rule_set for backup in backups for rule_set in backup.rule_sets)
    db.in_batches(sets, lambda rule_set: _import_rule_set(db, rule_set, report))
    for warning in (warning for backup in backups for warning in backup.warnings):
        report.remark(f"Where this came from: {warning}")
    return report


def _copies_last(backups: tuple[Backup, ...]) -> Iterator[tuple[Record, bool]]:
    """Each record, and whether it is deleted."""
    waiting = {False: Shelf(), True: Shelf()}
    for backup in backups:
        for deleted, records in ((False, backup.games), (True, backup.deleted_games)):
            for record in records:
                if record.copy_of:
                    waiting[deleted].add(record)
                else:
                    yield record, deleted
    yield from ((record, deleted) for deleted, shelf in waiting.items() for record in shelf)


def _import_game(db: Database, file: Record, deleted: bool, report: ImportReport) -> None:
    game_id = file.copy_of or file.id or content_id(file)
    is_copy, file = file.copy_of is not None, replace(file, id=game_id, copy_of=None)
    try:
        current = find_game(db, game_id, score_of=scored_afresh)
    except DamagedGameError:
        current, deleted = None, deleted and versions.is_deleted(db, game_id)
        report.remark(f"Game {game_id} was damaged, and the file has taken its place.")
    try:
        if current is None:
            _add(db, game_id, file, deleted)
            report.added += 1
        elif _is_known(db, current, file):
            report.already_here += 1
        elif is_copy or current.record.copy_of:
            _import_copy(db, current, file, deleted, report)
        else:
            _merge(db, current, file, deleted, report)
    except ImpossibleError as error:
        report.left += 1
        report.remark(f"{_which(file)} was left as it is. {error}")
    if current and not (deleted or is_copy) and versions.is_deleted(db, game_id):
        report.remark(f"{_which(with_changes(db, current))} is among the deleted games.")


def _add(db: Database, game_id: str, file: Record, deleted: bool) -> None:
    """If it takes the place of a damaged game, that one's log stays readable."""
    old_log = versions.changes(db, game_id)
    log = joined(old_log, file.changes, theirs_alone=True) if old_log else file.changes
    put_record(db, None, _dated(file), log, deleted)


def _dated(file: Record) -> Record:
    at = file.updated or file.started or now()
    return replace(file, started=file.started or at, updated=at)


def _is_known(db: Database, game: Game, file: Record) -> bool:
    """Whether the file equals any stored version of the game, or of any copy of it."""
    # What a damaged game has lost may be the very hands for which a copy was dropped.
    others = [] if game.is_fallback else copies.ids_for(db, game.id)
    for game_id in (game.id, *others):
        for version in versions.newest_first(db, game_id):
            with suppress(ValueError):  # A damaged version equals nothing.
                if is_same_version(file, from_stored_text(version.record)):
                    return True
    return False


def _import_copy(
    db: Database, game: Game, file: Record, dropped: bool, report: ImportReport
) -> None:
    """What another store kept as a copy stays one here."""
    game = readable_game(db, game.record.copy_of or game.id) or game
    if dropped:
        if all(each.record.content() != file.content() for each in copies_of(db, game.id)):
            keep_copy(db, game.id, _dated(file), dropped=True)
    elif keep_if_it_has_more(db, game, _dated(file)):
        report.copies += 1
    else:
        report.already_here += 1


def _merge(db: Database, game: Game, file: Record, deleted: bool, report: ImportReport) -> None:
    stored = with_changes(db, game)
    which = _which(stored)
    file = replace(file, started=file.started or stored.started)
    found = match(stored, file)
    if found in (Match.ADDS, Match.DIFFERS_LATER):
        file = replace(file, clock=later_clock(stored, file))
    is_taken = found in (Match.CONTINUES, Match.ADDS, Match.DIFFERS_LATER)
    # A file can bring a deleted game back, but never deletes one.
    stays_deleted = game.version.deleted and (deleted or not is_taken)
    if (file.content(), stays_deleted) == (stored.content(), game.version.deleted):
        if found is Match.CONTINUES:
            versions.replace_changes(db, game.id, joined(stored.changes, file.changes, False))
            redate(db, game)
        report.already_here += 1
        return
    has_new_steps = bool(step_lines(file.changes) - step_lines(stored.changes))
    # A log can vouch for the Undo only of hands that it has steps for.
    is_in_doubt = found is Match.CONTINUES and (
        loses_hands_unexplained(stored, file)
        or (has_new_steps and versions.has_request(db, game.id, "", _UNLOGGED.digest))
    )
    other = None
    if is_taken:
        log = joined(stored.changes, file.changes, theirs_alone=found is Match.DIFFERS_LATER)
        game = _take(db, game, file, log, stays_deleted, has_new_steps)
        report.updated += 1
        other = stored if found is Match.DIFFERS_LATER or is_in_doubt else None
    elif found is Match.DIFFERS_EARLIER:
        other = _dated(file)
    if other and keep_if_it_has_more(db, game, other):
        report.copies += 1
        outcome = (
            "The file is now the game, and the one that was here"
            if is_taken
            else "The one here stays the game, and the file"
        )
        report.remark(
            f"{which} went two ways. {outcome} is kept as a copy: choose it or drop it in History."
        )
    elif not is_taken:
        report.left += 1
        why = "an earlier copy" if found is Match.BEHIND else "not newer, and adds no hand"
        report.remark(f"{which} was left as it is: the file is {why}.")


def _take(
    db: Database, game: Game, file: Record, log: list[Change], deleted: bool, has_new_steps: bool
) -> Game:
    facts = compare(game.score, replay(file), Occurrence.IMPORTED)
    log.append(line(now(), Action.IMPORT, facts))
    record = file if file.updated else touched(game, file)
    taken = put_record(db, game, record, log, deleted, None if has_new_steps else _UNLOGGED)
    drop_outgrown(db, taken)
    return taken


def _which(record: Record) -> str:
    day = f" on {long_date(night)}" if (night := night_of_game(record)) else ""
    return f"The game of {listed(record.seating.side_names)}{day}"


def _import_rule_set(db: Database, rule_set: RuleSet, report: ImportReport) -> None:
    try:
        report.last_rule_set, is_new = rule_sets.add(db, rule_set)
        report.rule_sets += is_new
    except ImpossibleError as error:
        report.remark(f"The rule set {rule_set.title} was left out. {error}")
