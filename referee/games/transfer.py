"""Import, export and backup."""

from dataclasses import dataclass, field, replace

from referee.errors import ImpossibleError
from referee.formats.backups import Backup
from referee.formats.records import from_stored_text, stored_text
from referee.games.game import Game, find_game, load_game, with_changes
from referee.games.writing import Request, append, id_from, next_version, now
from referee.reports.summary import long_date
from referee.rules.tables import RuleSet
from referee.scoring.differences import describe_change
from referee.scoring.record import Action, Change, Record
from referee.scoring.replay import replay
from referee.storage import rule_sets, versions
from referee.storage.database import Database
from referee.words import count, listed, shortened


@dataclass
class ImportReport:
    added: int = 0
    updated: int = 0
    already_here: int = 0
    rule_sets: int = 0
    remarks: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        counts = (
            (self.added, "game", "added"),
            (self.updated, "game", "brought up to date"),
            (self.already_here, "game", "already here"),
            (self.rule_sets, "rule set", "added"),
        )
        done = listed(f"{count(n, noun)} {what}" for n, noun, what in counts if n)
        return " ".join((f"{done or 'Nothing was added'}.", *self.remarks))


def whole_backup(db: Database) -> Backup:
    with db.snapshot():
        games = [load_game(db, each, even_deleted=True) for each in versions.game_ids(db)]
        return Backup(
            tuple(with_changes(db, game) for game in games if not game.version.deleted),
            tuple(with_changes(db, game) for game in games if game.version.deleted),
            tuple(rule_sets.saved(db).values()),
        )


def restore(db: Database, *backups: Backup) -> ImportReport:
    """Add what is new or newer, all in one transaction. Nothing stored is ever lost."""
    report = ImportReport()
    with db.transaction():
        for backup in backups:
            for record in backup.games:
                _import_game(db, record, False, report)
            for record in backup.deleted_games:
                _import_game(db, record, True, report)
            for rule_set in backup.rule_sets:
                _import_rule_set(db, rule_set, report)
    return report


def _import_game(db: Database, record: Record, deleted: bool, report: ImportReport) -> None:
    game_id = record.id or id_from(stored_text(replace(record.content(), started=record.started)))
    current = find_game(db, game_id)
    if current is None:
        at = record.updated or record.started or now()
        record = replace(record, id=game_id, started=record.started or at, updated=at)
        version = replace(next_version(None, record, Request()), deleted=deleted)
        append(db, None, version, *record.changes)
        report.added += 1
        return
    stored, is_deleted = current.record, current.version.deleted
    day = f" on {long_date(stored.started.astimezone().date())}" if stored.started else ""
    which = f"The game of {listed(current.score.seating.side_names)}{day}"
    is_newer = record.updated and stored.updated and record.updated > stored.updated
    # A file can bring a deleted game back, but never deletes one.
    stays_deleted = is_deleted and deleted
    if is_newer and (record.content(), stays_deleted) != (stored.content(), is_deleted):
        try:
            _update(db, current, record, stays_deleted)
            report.updated += 1
        except ImpossibleError as error:
            report.remarks.append(f"{which} was left as it is. {error}")
    elif any(
        record.content() == from_stored_text(t).content() for t in versions.records(db, game_id)
    ):
        report.already_here += 1
        if is_deleted and not deleted:
            report.remarks.append(f"{which} is among the deleted games.")
    else:
        report.remarks.append(f"{which} was left as it is: the file differs, but is not newer.")


def _update(db: Database, current: Game, record: Record, deleted: bool) -> None:
    record = replace(record, id=current.id, started=record.started or current.record.started)
    known = set(versions.changes(db, current.id))
    changes = [change for change in record.changes if change not in known]
    text = f"A newer copy was imported. {describe_change(current.score, replay(record))}"
    version = replace(next_version(current, record, Request()), deleted=deleted)
    append(db, current, version, *changes, Change(now(), Action.IMPORT, text.strip()))


def _import_rule_set(db: Database, rule_set: RuleSet, report: ImportReport) -> None:
    """One that differs from a saved set of the same name comes in under another name."""
    saved, title, copy = rule_sets.saved(db), rule_set.title, 1
    while saved.get(rule_sets.key_of(rule_set), rule_set) != rule_set:
        copy += 1
        name = f"{shortened(title, 34)} ({copy})"
        rule_set = replace(rule_set, rules=replace(rule_set.rules, name=name))
    if rule_sets.key_of(rule_set) not in saved:
        rule_sets.save(db, rule_set)
        report.rule_sets += 1
