"""One damaged game among good ones."""

import pytest

from referee.formats.backups import Backup
from referee.games.game import load_game
from referee.games.importing import restore
from referee.games.index import open_store
from referee.storage import keys, listings, rule_sets
from tests.support.stored import (
    damage,
    export,
    import_file,
    read_file,
    store,
    store_hand_by_hand,
    whole_backup,
)
from tests.support.tables import family_game, long_game
from tests.support.underway import BID_6
from tests.support.visitor import words_of


def hands(db, game_id):
    return len(load_game(db, game_id).record.hands)


@pytest.mark.parametrize(
    "spoiled",
    [
        "substr(record, 1, 99)",
        "''",
        "x'ff00fe'",
        "CAST(x'7bff' AS TEXT)",
        "replace(record, '\"books\":7', '\"books\":9')",
        "replace(record, '\"first_dealer\":0', '\"first_dealer\":8')",
        'replace(record, \'"id":"\', \'"id":"x\')',
    ],
)
def test_a_game_falls_back_on_its_last_good_version_and_can_be_played_on(db, visitor, spoiled):
    game_id = store_hand_by_hand(db, long_game(3))
    db.run(f"UPDATE versions SET record = {spoiled} WHERE revision = 4")
    path = f"/games/{game_id}"
    assert f"Game {game_id} is damaged, so it has gone back" in visitor.read(path)
    backup = read_file(visitor.get("/backup.json").data)
    assert [len(each.hands) for each in backup.games] == [2]
    assert game_id in backup.warnings[0] and game_id in visitor.read("/history")
    assert "damaged" not in words_of(visitor.press(path, BID_6))
    for _ in range(2):
        visitor.send(f"{path}/undo", page=path)
    assert hands(db, game_id) == 1


def test_a_good_export_brings_back_the_steps_that_were_damaged(db):
    game_id = store_hand_by_hand(db, long_game(3))
    whole = export(db, game_id)
    damage(db, game_id, 4)
    assert import_file(db, whole).updated == 1
    assert (hands(db, game_id), export(db, game_id).changes[:4]) == (3, whole.changes)


def test_a_game_that_fell_back_does_not_undo_a_good_copy_elsewhere(db, visitor, tmp_path):
    game_id, other = store_hand_by_hand(db, long_game(3)), open_store(tmp_path / "other")
    import_file(other, export(db, game_id))
    damage(db, game_id, 4)
    visitor.press(f"/games/{game_id}", BID_6)
    import_file(other, export(db, game_id))
    assert sorted(each.open_index for each in whole_backup(other).games) == [2, 3]


@pytest.fixture
def lost(db):
    """The export of a game of which nothing can now be read, beside a good game."""
    store(db, family_game())
    record = export(db, store_hand_by_hand(db, family_game()))
    damage(db, record.id)
    return record


def test_it_is_named_and_everything_else_carries_on(db, visitor, lost):
    (good,) = read_file(visitor.get("/backup.json").data).games
    assert f"Game {lost.id} is damaged, and was left out" in visitor.read("/backups")
    for path in ("/", "/history", f"/games/{lost.id}", f"/games/{lost.id}/board"):
        assert f"Game {lost.id}" in visitor.read(path)
    for path in ("/nights/tonight", "/records", f"/games/{good.id}", f"/new?rules=game:{lost.id}"):
        assert visitor.get(path).status_code == 200


def test_the_index_is_rebuilt_around_it(db, lost):
    keys.put_setting(db, "indexed by", "an older scorer")
    open_store(db.path.parent)
    assert [each.game_id for each in listings.page(db, "damaged", 9)] == [lost.id]
    assert len(listings.page(db, "finished", 9)) == 1


def test_it_can_be_deleted(db, visitor, lost):
    visitor.send(f"/games/{lost.id}/delete", page=f"/games/{lost.id}")
    assert lost.id not in visitor.read("/history")
    assert whole_backup(db).warnings == ()


def test_it_can_be_restored_over(db, lost):
    assert "the file has taken its place" in import_file(db, lost).text
    assert export(db, lost.id) == lost


def test_a_safety_copy_brings_it_back_from_the_backups_page(db, visitor, lost):
    db.safety.finish()
    name = db.safety.latest().path.name
    assert name in visitor.get("/backups").text
    visitor.send("/backups/recover", {"copy": name}, page="/backups")
    assert hands(db, lost.id) == 6


def test_a_damaged_log_line_or_rule_set_keeps_nothing_out(db, visitor):
    store(db, family_game())
    db.run("UPDATE changes SET at = 'noon?', text = x'41ff'")
    db.run("INSERT INTO rule_sets VALUES ('nana', '{')")
    backup = read_file(visitor.get("/backup.json").data)
    assert [change.text for each in backup.games for change in each.changes] == ["A\ufffd"]
    assert backup.warnings == ("The rule set “nana” is damaged.",)
    assert (rule_sets.saved(db), visitor.get("/new").status_code) == ({}, 200)


def test_a_backup_that_has_it_as_deleted_mends_it_without_deleting_it(db, lost):
    restore(db, Backup(deleted_games=(lost,)))
    assert hands(db, lost.id) == 6


def test_an_undo_past_a_damaged_version_says_so(db, visitor):
    path = f"/games/{(game_id := store_hand_by_hand(db, long_game(3)))}"
    damage(db, game_id, 3)
    assert "A damaged version was passed over" in visitor.send(f"{path}/undo", page=path).text


def test_opening_it_is_enough_for_the_lists_to_say_so(visitor, lost):
    visitor.get(f"/games/{lost.id}")
    assert "Damaged games" in visitor.read("/")
