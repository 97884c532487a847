"""Safety copies, and a database that is wiped or damaged."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from referee.errors import DamagedStoreError, StorageError
from referee.games.game import load_game
from referee.games.index import open_store
from referee.games.rescue import Rescue, import_database, import_safety_copies
from referee.games.undoing import set_deleted
from referee.progress import unwatched
from referee.storage import versions
from referee.storage.database import FILE_NAME
from referee.storage.safety import Occasion, SafetyCopy, worth_keeping
from tests.support.stored import adding, store, store_hand_by_hand, take
from tests.support.tables import CASES, family_game, long_game


def value_in(path, sql):
    with closing(sqlite3.connect(path)) as copy:
        return copy.execute(sql).fetchone()[0]


def test_a_copy_is_taken_when_a_game_ends_and_not_for_each_hand(db):
    store_hand_by_hand(db, long_game(3))
    assert db.safety.all() == []
    store_hand_by_hand(db, family_game())
    db.safety.finish()
    (copy,) = db.safety.all()
    assert value_in(copy.path, "SELECT count(*) FROM listings WHERE state = 'finished'") == 1
    assert copy.path.stat().st_mode & 0o077 == 0


def test_a_copy_is_taken_before_a_migration(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.executescript((CASES / "store-1.sql").read_text("utf-8"))
    (copy,) = open_store(tmp_path).safety.all()
    assert (copy.occasion, value_in(copy.path, "PRAGMA user_version")) == ("before-upgrade", 1)


def test_a_copy_that_cannot_be_taken_does_not_fail_the_save(db, caplog):
    db.safety.folder.write_text("in the way")
    assert load_game(db, store_hand_by_hand(db, family_game())).score.outcome
    db.safety.finish()
    assert "No safety copy could be put in" in caplog.text


def test_a_few_are_kept_and_they_are_spread_over_time():
    start, kept = datetime(2026, 1, 1, 20, tzinfo=UTC), []
    upgrade = SafetyCopy(start, Occasion.UPGRADE, Path())
    moments = [
        start + timedelta(days=day, minutes=25 * n) for day in range(1, 500) for n in range(8)
    ]
    for copy in (upgrade, *(SafetyCopy(at, Occasion.GAME_OVER, Path()) for at in moments)):
        kept = sorted(worth_keeping([copy, *kept]), reverse=True)
        assert len(kept) <= 8
    days_old = {(moments[-1] - each.taken).days for each in kept[:-1]}
    assert (kept[0].taken, kept[1].taken, kept[-1]) == (moments[-1], moments[-2], upgrade)
    assert len(days_old) >= 3 and max(days_old) > 30


def test_many_copies_in_a_row_leave_a_few_and_the_last_is_the_latest(db):
    for _ in range(12):
        store(db, long_game(1))
        db.take_copy(Occasion.STOP)
    assert len(list(db.safety.folder.iterdir())) == 3
    assert value_in(db.safety.latest().path, "SELECT count(*) FROM versions") == 12


def spoil_a_page(path, name):
    place = value_in(path, f"SELECT rootpage - 1 FROM sqlite_master WHERE name = '{name}'") * 4096
    content = path.read_bytes()
    path.write_bytes(content[:place] + b"\xff" * 4096 + content[place + 4096 :])


HARMS = {
    "wiped": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:20_000]),
    "zeroed": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "overwritten": lambda path: path.write_text("my notes " * 999),
    "a bad page": lambda path: spoil_a_page(path, "versions"),
    "a bad column": lambda path: path.write_bytes(
        path.read_bytes().replace(b"settings (name", b"settings (oame")
    ),
    "a bad schema": lambda path: path.write_bytes(
        path.read_bytes().replace(b"CREATE TABLE seats", b"CREATE \xff\xfe\xfd\xfc\xfb seats")
    ),
}


def rescued(folder):
    with pytest.raises(DamagedStoreError) as found:
        open_store(folder)
    with closing(Rescue(folder, found.value)) as rescue:
        return str(found.value), rescue.finish()


@pytest.mark.parametrize("harm", HARMS)
def test_damage_is_named_with_the_latest_copy_which_comes_back_beside_it(tmp_path, harm):
    db = open_store(tmp_path)
    game_id = store_hand_by_hand(db, long_game(3))
    db.stop()
    HARMS[harm](db.path)
    damaged, copy = db.path.read_bytes(), db.safety.latest()
    warning, _ = rescued(tmp_path)
    assert str(copy.path) in warning
    assert [each.read_bytes() for each in tmp_path.glob(f"damaged-*/{FILE_NAME}")] == [damaged]
    assert load_game(open_store(tmp_path), game_id).version.undo_to == 3


@pytest.mark.parametrize(
    "page", ["listings", "changes", "changes_by_game", "rule_sets", "sqlite_autoindex_versions_1"]
)
def test_what_is_newer_than_the_copy_is_read_out_of_the_damaged_file(db, page):
    older = store(db, long_game(1))
    db.take_copy(Occasion.STOP)
    take(db, older, adding((6, 7), (6, 6)))
    newer = store(db, long_game(5))
    db.close()
    spoil_a_page(db.path, page)
    assert "2 newer games" in rescued(db.path.parent)[1]
    assert [len(load_game(db, each).record.hands) for each in (older, newer)] == [2, 5]


def test_a_copy_that_is_itself_damaged_is_passed_over(db):
    store(db, long_game(1))
    for _ in range(2):
        db.take_copy(Occasion.STOP)
    newest, older = db.safety.all()
    newest.path.write_bytes(b"")
    assert db.safety.latest() == older


def test_with_no_copy_it_says_so_and_can_start_again(tmp_path):
    (tmp_path / FILE_NAME).touch()
    warning, story = rescued(tmp_path)
    assert warning.endswith("has been wiped. There is no safety copy.")
    assert story.startswith("A new database was started.")
    assert versions.game_ids(open_store(tmp_path)) == []


def test_a_first_start_that_was_cut_short_is_not_taken_for_a_wipe(tmp_path):
    for name in (FILE_NAME, f"{FILE_NAME}-new"):
        (tmp_path / name).touch()
    open_store(tmp_path).close()
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]


@pytest.mark.parametrize("content", [None, b""])
def test_a_log_whose_database_has_gone_is_left_untouched(tmp_path, content):
    log = tmp_path / f"{FILE_NAME}-wal"
    log.write_text("the last steps")
    if content is not None:
        (tmp_path / FILE_NAME).write_bytes(content)
    with pytest.raises(DamagedStoreError):
        open_store(tmp_path)
    assert log.read_text() == "the last steps"


def test_the_last_copy_of_a_database_that_has_gone_outlasts_its_successors(db):
    for _ in range(3):
        lost = store(db, long_game(1))
        db.take_copy(Occasion.STOP)
    db.close()
    db.path.unlink()
    fresh = open_store(db.path.parent)
    for _ in range(5):
        store(fresh, long_game(2))
        fresh.take_copy(Occasion.STOP)
    (held,) = (each for each in fresh.safety.all() if each.occasion is Occasion.FRESH_START)
    assert import_database(fresh, held.path).added == 3
    assert len(load_game(fresh, lost).record.hands) == 1


def test_a_job_that_outlives_the_app_writes_no_more(tmp_path):
    db = open_store(tmp_path)
    db.stop()
    with pytest.raises(StorageError, match="stopping"):
        store(db, long_game(1))
    assert [path.name for path in tmp_path.glob(f"{FILE_NAME}*")] == [FILE_NAME]


def test_games_on_both_sides_of_a_bad_page_are_read_from_a_file_that_was_put_aside(db, tmp_path):
    ids = [store(db, long_game(30)) for _ in range(20)]
    db.close()
    content = db.path.read_bytes()
    place = content.index(f'"id":"{ids[10]}"'.encode()) // 4096 * 4096
    db.path.write_bytes(content[:place] + bytes(4096) + content[place + 4096 :])
    other = open_store(tmp_path / "other")
    assert "Part of the file cannot be read" in import_database(other, db.path).text
    assert set(ids[:9] + ids[12:]) <= set(versions.game_ids(other)) - {ids[10]}


def test_a_rescue_that_is_cut_short_has_changed_nothing(db):
    game_id = store(db, long_game(1))
    db.close()
    spoil_a_page(db.path, "seats")

    def interrupt(text):
        if text.startswith("Importing"):
            raise KeyboardInterrupt

    with closing(Rescue(db.path.parent, None)) as rescue, pytest.raises(KeyboardInterrupt):
        rescue.finish(interrupt)
    assert "1 newer game" in rescued(db.path.parent)[1]
    assert versions.game_ids(db) == [game_id]


def test_a_file_deleted_under_the_app_takes_no_more_saves_and_is_copied_at_the_stop(tmp_path):
    db = open_store(tmp_path)
    store(db, long_game(1))
    db.path.unlink()
    with pytest.raises(DamagedStoreError, match="moved or deleted"):
        store(db, long_game(1))
    db.stop()
    assert value_in(db.safety.latest().path, "SELECT count(*) FROM versions") == 1


def test_a_file_replaced_under_the_app_takes_no_saves_and_is_not_damaged(tmp_path):
    db = open_store(tmp_path)
    game_id = store(db, long_game(1))
    db.close()
    earlier, db = db.path.read_bytes(), open_store(tmp_path)
    take(db, game_id, adding((6, 7), (6, 6)))
    db.checkpoint()
    take(db, game_id, adding((6, 7), (6, 6)))
    db.path.unlink()
    db.path.write_bytes(earlier)
    with pytest.raises(DamagedStoreError, match="replaced while the app ran"):
        take(db, game_id, adding((6, 7), (6, 6)))
    with ThreadPoolExecutor(1) as other_thread:
        assert "replaced" in str(other_thread.submit(load_game, db, game_id).exception())
        other_thread.submit(db.stop).result()
    db = open_store(tmp_path)
    assert len(load_game(db, game_id).record.hands) == 1
    db.take_copy(Occasion.STOP)
    assert sum(report.updated for _, report in import_safety_copies(db, unwatched)) == 1
    assert len(load_game(db, game_id).record.hands) == 3


def test_a_damaged_file_that_is_deleted_before_the_rescue_is_still_replaced(tmp_path):
    db = open_store(tmp_path)
    game_id = store(db, long_game(1))
    db.stop()
    db.path.write_bytes(b"")
    with closing(Rescue(tmp_path, None)) as rescue:
        for each in tmp_path.glob(f"{FILE_NAME}*"):
            each.unlink()
        assert rescue.finish() == "The safety copy is back."
        assert versions.game_ids(rescue.db) == [game_id]


def test_the_last_copy_before_an_older_file_was_put_back_outlasts_its_successors(db):
    game_id = store(db, long_game(1))
    db.take_copy(Occasion.STOP)
    older = db.safety.latest().path.read_bytes()
    take(db, game_id, adding((6, 7), (6, 6)))
    db.stop()
    db.path.write_bytes(older)
    db = open_store(db.path.parent)
    for _ in range(5):
        db.take_copy(Occasion.STOP)
    assert [each.occasion for each in db.safety.all()].count(Occasion.FRESH_START) == 1
    assert sum(report.updated for _, report in import_safety_copies(db, unwatched)) == 1
    assert len(load_game(db, game_id).record.hands) == 2


@pytest.mark.parametrize("is_deleted", [False, True])
def test_any_copy_gives_the_steps_that_a_game_lacks_unless_it_was_deleted(db, is_deleted):
    game_id = store(db, long_game(1))
    db.close()
    older = db.path.read_bytes()
    take(db, game_id, adding((6, 7), (6, 6)))
    db.stop()
    db.path.write_bytes(older)
    db = open_store(db.path.parent)
    set_deleted(db, game_id, is_deleted)
    db.take_copy(Occasion.STOP)
    held = db.safety.all()[-1].path
    held.rename(held.with_name(held.name.replace(Occasion.FRESH_START, Occasion.STOP)))
    list(import_safety_copies(db, unwatched))
    game = load_game(db, game_id, even_deleted=True)
    assert (game.version.deleted, len(game.record.hands)) == (is_deleted, 1 if is_deleted else 2)
