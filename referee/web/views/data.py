"""Export, backup and restore."""

from datetime import date

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import FileStorage

from referee.errors import FileError, RefereeError
from referee.formats.backups import MAX_BACKUP_BYTES, Backup, backup_text, read_backup_or_record
from referee.formats.records import file_name, file_text
from referee.games.game import with_changes
from referee.games.transfer import restore, whole_backup
from referee.reports.spreadsheet import sheet_csv
from referee.web.access import Role, allow
from referee.web.context import GET_POST, current_game, database, go, page, showing_refusals
from referee.web.delivery import download
from referee.words import quoted

pages = Blueprint("data", __name__)


def raise_size_limit() -> None:
    """Runs after the access check, so that only a member can send a large request."""
    if request.endpoint == "data.backups":
        request.max_content_length = MAX_BACKUP_BYTES


@pages.get("/games/<game_id>/record.json")
@allow(Role.MEMBER)
def record() -> ResponseReturnValue:
    whole = with_changes(database(), current_game())
    return download(file_text(whole).encode(), f"{file_name(whole)}.json", "application/json")


@pages.get("/games/<game_id>/sheet.csv")
@allow(Role.MEMBER)
def spreadsheet() -> ResponseReturnValue:
    game = current_game()
    return download(sheet_csv(game.score), f"{file_name(game.record)}.csv", "text/csv")


@pages.get("/backup.json")
@allow(Role.MEMBER)
def backup() -> ResponseReturnValue:
    content = backup_text(whole_backup(database())).encode()
    return download(content, f"spades-backup-{date.today()}.json", "application/json")


@pages.route("/backups", methods=GET_POST)
@allow(Role.MEMBER)
def backups() -> ResponseReturnValue:
    if request.method == "POST":
        with showing_refusals():
            files = [_read(file) for file in request.files.getlist("files") if file.filename]
            if not files:
                raise FileError("Choose a backup or a game record first.")
            return go("history.games", restore(database(), *files).text)
    return page("history/backups.html")


def _read(file: FileStorage) -> Backup:
    try:
        return read_backup_or_record(file.read())
    except RefereeError as error:
        raise FileError(f"Nothing was changed. {quoted(file.filename)}: {error}") from None
