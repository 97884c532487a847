"""Export, backup, restore and safety copies."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from flask import Blueprint, Response, current_app, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import FileStorage

from referee.errors import FileError, NotFoundError, RefereeError
from referee.formats.backups import Backup, backup_pieces, exported, read_backup_or_record
from referee.formats.records import file_name, lasting_file_name
from referee.games.exporting import export_all
from referee.games.game import with_changes
from referee.games.importing import ImportReport, restore
from referee.games.index import list_as_damaged
from referee.games.merging import games_of_damaged_merges
from referee.games.rescue import import_database
from referee.progress import Progress, counting
from referee.reports.spreadsheet import sheet_csv
from referee.storage import rule_sets
from referee.storage.safety import Occasion
from referee.web.access import Role, allow
from referee.web.context import (
    GET_POST,
    current_game,
    database,
    go,
    host,
    page,
    showing_refusals,
    tell,
)
from referee.web.delivery import download
from referee.web.forms.kept_game import keep_only_the_table
from referee.web.gates import current_rescue
from referee.web.tables import SAVED, note_saved
from referee.words import quoted

pages = Blueprint("data", __name__)


@pages.get("/games/<game_id>/record.json")
@allow(Role.MEMBER)
def record() -> ResponseReturnValue:
    whole = with_changes(database(), current_game())
    return download(exported(whole), f"{lasting_file_name(whole)}.json", "application/json")


@pages.get("/games/<game_id>/sheet.csv")
@allow(Role.MEMBER)
def spreadsheet() -> ResponseReturnValue:
    game = current_game()
    name = file_name(with_changes(database(), game))
    return download(sheet_csv(game.score), f"{name}.csv", "text/csv")


@pages.get("/backup.json")
@allow(Role.MEMBER)
def backup() -> ResponseReturnValue:
    db = database()
    found = export_all(db)
    if found.backup.warnings:
        tell(f"About the backup: {' '.join(found.backup.warnings)}", "refused")
    list_as_damaged(db, (*found.damaged, *games_of_damaged_merges(db)))
    content = map(str.encode, backup_pieces(found.backup))
    return download(content, f"spades-backup-{date.today()}.json", "application/json")


@pages.route("/backups", methods=GET_POST)
@allow(Role.MEMBER)
def backups() -> ResponseReturnValue:
    if request.method == "POST":
        with showing_refusals(), _watched() as report:
            sent = [file for file in request.files.getlist("files") if file.filename]
            if not sent:
                raise FileError("Choose a backup or a game record first.")
            files = [_read(file, report) for file in counting(sent, len(sent), "File", report)]
            imported = restore(database(), *files, progress=report)
            if imported.last_rule_set and _is_one_rule_set(files):
                return _to_a_new_game(imported)
            return _imported(imported)
    return page("history/backups.html", safety=database().safety, running=_progress_text())


@pages.post("/backups/recover")
@allow(Role.MEMBER)
def recover() -> ResponseReturnValue:
    with _watched() as report:
        if rescue := current_rescue():
            story = rescue.finish(report)
            current_app.extensions.update(database=rescue.db, rescue=None)
            return go("home.first", story)
        if "copy" not in request.form:
            return go("home.first")  # Another phone, or a first tap, has done it.
        for copy in database().safety.all():
            if copy.path.name == request.form["copy"]:
                return _imported(import_database(database(), copy.path, report))
    raise NotFoundError("That safety copy has made way for a newer one.")


@pages.get("/backups/progress")
@allow(Role.MEMBER)
def progress() -> ResponseReturnValue:
    return Response(_progress_text(), mimetype="text/plain")


def _read(file: FileStorage, report: Progress) -> Backup:
    try:
        return read_backup_or_record(file.stream, report)
    except RefereeError as error:
        raise FileError(f"Nothing was changed. {quoted(file.filename)}: {error}") from None


def _is_one_rule_set(files: list[Backup]) -> bool:
    return [(len(each.rule_sets), len(each.games) + len(each.deleted_games)) for each in files] == [
        (1, 0)
    ]


def _to_a_new_game(report: ImportReport) -> ResponseReturnValue:
    """Rules that were handed over are meant to be played."""
    found = rule_sets.named(database(), report.last_rule_set)
    title, key = quoted(found.title if found else ""), SAVED + report.last_rule_set
    keep_only_the_table()
    note_saved(key)
    said = (
        f"Added the rules {title}." if report.rule_sets else f"The rules {title} were here already."
    )
    return go("home.new_game", said, rules=key)


def _imported(report: ImportReport) -> ResponseReturnValue:
    if report.changed_anything:
        database().take_copy(Occasion.IMPORT)
    return go("history.games", report.text)


@contextmanager
def _watched() -> Iterator[Progress]:
    """Lets other requests see how far this one has got."""
    running, job = current_app.extensions["progress"], object()

    def report(text: str) -> None:
        running[job] = f"{text}…"
        host().show_progress(text)

    try:
        yield report
    finally:
        running.pop(job, None)


def _progress_text() -> str:
    return " ".join(list(current_app.extensions["progress"].values()))
