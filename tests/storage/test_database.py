import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date

import pytest

from referee.errors import StorageError
from referee.formats.steps import read_step
from referee.games import index
from referee.games.copies import copies_of
from referee.games.game import load_game
from referee.games.index import open_store
from referee.games.undoing import undo
from referee.storage import (
    appearances,
    database,
    dealt_hands,
    keys,
    listings,
    merges,
    tables,
    unsaved,
    versions,
    waiting,
)
from referee.storage.database import FILE_NAME, Database
from referee.storage.location import data_folder
from referee.storage.salvage import salvage
from tests.support.stored import fresh_tap, store, whole_backup
from tests.support.tables import CASES, family_game


def test_data_from_a_newer_version_is_refused_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as newer:
        newer.execute("PRAGMA user_version = 99")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StorageError, match="newer Spades Referee"):
        Database(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_file_that_is_no_database_is_named_and_kept(tmp_path):
    (tmp_path / FILE_NAME).write_text("my notes " * 100)
    with pytest.raises(StorageError, match="is not a database"):
        Database(tmp_path)
    assert (tmp_path / FILE_NAME).read_text().startswith("my notes")


def test_a_migration_that_fails_leaves_the_old_schema(db, monkeypatch):
    broken = "CREATE TABLE extra (a); NONSENSE"
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, broken))
    with pytest.raises(sqlite3.OperationalError):
        Database(db.path.parent)
    assert db.value("PRAGMA user_version") == len(database.MIGRATIONS) - 1
    assert db.run("SELECT name FROM sqlite_master WHERE name = 'extra'") == []


def test_a_store_in_the_first_schema_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.executescript((CASES / "store-1.sql").read_text("utf-8"))
    db = open_store(tmp_path)
    backup = whole_backup(db)
    assert load_game(db, "family").score.totals == [354, 231]
    assert load_game(db, "family").record.hands[4].rulings[0].later == ("7D",)
    assert [each.title for each in backup.rule_sets] == ["Nana's table"]
    assert len(dealt_hands.deal(db, "dealt").moves) == 1
    assert undo(db, "family", fresh_tap(db, "family")).score.totals == [293, 171]


def test_a_store_in_the_second_schema_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.executescript((CASES / "store-2.sql").read_text("utf-8"))
    db = open_store(tmp_path)
    assert load_game(db, "g").score.totals == [90, 40]
    assert [copy.score.totals for copy in copies_of(db, "g")] == [[70, 60]]
    assert [each.hand for each in unsaved.waiting(db, "g", "phone")] == [1]


def test_a_store_in_the_third_schema_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.executescript((CASES / "store-3.sql").read_text("utf-8"))
    db = open_store(tmp_path)
    *later, _ = versions.newest_first(db, "g")
    assert load_game(db, "g").score.totals == [152, 20]
    assert all(read_step(each.step) for each in later)
    assert all(each.facts for each in versions.changes(db, "g"))


def test_a_store_in_the_fourth_schema_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.executescript((CASES / "store-4.sql").read_text("utf-8"))
    db = open_store(tmp_path)
    present = load_game(db, tables.view_from(db, "g").present)
    assert load_game(db, "g").score.totals == [354, 231]
    assert (present.record.players, present.score.totals) == (("Ann", "Ray", "Cy", "Bev"), [70, 60])
    assert keys.watched_table(db, "the table's key") == "g"
    assert merges.named(db, "Annie").into == "Ann"
    line = waiting.of_night(db, date(2026, 12, 29)).line
    assert [party.label for party in line] == ["Lu", "Bo & Dee"]


def test_a_file_in_an_older_schema_can_be_salvaged(db, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old")) as old:
        old.executescript((CASES / "store-1.sql").read_text("utf-8"))
    assert salvage(tmp_path / "old", db)
    assert load_game(db, "family").score.totals == [354, 231]


def test_a_rebuild_says_how_far_it_has_got(db):
    for _ in range(3):
        store(db, family_game())
    keys.put_setting(db, "indexed by", "an older scorer")
    said = []
    open_store(db.path.parent, said.append)
    assert [text.split(": ")[1] for text in said] == [f"game {n} of 3" for n in (1, 2, 3)]


def test_a_wait_behind_the_apps_own_write_does_not_blame_another_program(db, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.01)
    with db.transaction(), ThreadPoolExecutor(1) as other_thread:
        refusal = other_thread.submit(store, db, family_game()).exception()
    assert "The app is busy" in str(refusal)


@pytest.mark.parametrize(
    ("changed", "is_code"),
    [
        ("scoring/hand.py", True),
        ("cards.py", True),
        ("a_new/package/deep/down.py", True),
        ("scoring/shipped_compiled.pyc", True),
        ("scoring/__pycache__/hand.cpython-311.pyc", False),
    ],
)
def test_the_index_is_rebuilt_when_any_code_changes_and_only_then(
    db, tmp_path, monkeypatch, changed, is_code
):
    package = shutil.copytree(index.PACKAGE, tmp_path / "installed elsewhere")
    monkeypatch.setattr(index, "PACKAGE", package)
    store(db, family_game())
    db.run("UPDATE listings SET headline = 'stale'")
    db.run("UPDATE appearances SET result = ''")

    def after_a_restart():
        open_store(db.path.parent).close()
        return listings.page(db, "finished", 1)[0].headline, appearances.careers(db, "ann")[0].wins

    assert after_a_restart() == ("stale", 0)
    (package / changed).parent.mkdir(parents=True, exist_ok=True)
    with (package / changed).open("ab") as file:
        file.write(b"CHANGED = True\n")
    assert after_a_restart() == (("Ann & Cy win, 354 to 231", 1) if is_code else ("stale", 0))


def test_writes_wait_for_the_disk(db):
    assert [
        db.value(f"PRAGMA {name}") for name in ("journal_mode", "synchronous", "fullfsync")
    ] == ["wal", 2, 1]


def test_the_data_folder_is_the_flag_then_the_variable_then_the_checkout(tmp_path, monkeypatch):
    monkeypatch.setenv("REFEREE_DATA", str(tmp_path / "variable"))
    assert data_folder(tmp_path) == tmp_path
    assert data_folder() == tmp_path / "variable"
    monkeypatch.delenv("REFEREE_DATA")
    assert data_folder().name == "instance"
