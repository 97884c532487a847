import json
from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from referee.errors import FileError
from referee.formats.backups import Backup, backup_text, read_backup_or_record
from referee.formats.records import file_text, read_record
from referee.games.game import load_game
from referee.games.index import open_store
from referee.games.transfer import restore, whole_backup
from referee.games.writing import now, set_deleted, undo
from referee.rules.presets import preset_rules
from referee.rules.tables import RuleSet
from referee.storage import keys, rule_sets
from tests.support.chance import random_game_data
from tests.support.stored import adding, edit, fresh_request, store, store_hand_by_hand
from tests.support.tables import family_game, game, hand

NANAS = RuleSet(replace(preset_rules(), name="Nana's", board=3))


def import_file(db, record):
    return restore(db, read_backup_or_record(file_text(record).encode()))


def test_a_backup_restored_into_an_empty_store_backs_up_the_same(db, tmp_path):
    ids = [
        store_hand_by_hand(db, read_record(random_game_data(Random(seed)))) for seed in range(30)
    ]
    store_hand_by_hand(db, family_game())
    undo(db, ids[0], fresh_request(db, ids[0]))
    set_deleted(db, ids[1], True)
    rule_sets.save(db, NANAS)
    text, other = backup_text(whole_backup(db)), open_store(tmp_path / "other")
    reports = [restore(other, read_backup_or_record(text.encode())) for _ in range(2)]
    assert backup_text(whole_backup(other)) == text
    assert [(each.added, each.rule_sets, each.already_here) for each in reports] == [
        (31, 1, 0),
        (0, 0, 31),
    ]


def test_export_import_export_gives_the_same_records(db, tmp_path):
    for seed in range(40):
        import_file(db, read_record(random_game_data(Random(seed))))
    exported, other = whole_backup(db).games, open_store(tmp_path / "other")
    for record in exported:
        import_file(other, record)
    assert list(map(file_text, whole_backup(other).games)) == list(map(file_text, exported))


@pytest.mark.parametrize("clock_error", [timedelta(0), timedelta(days=30)])
def test_an_old_export_never_overwrites_a_newer_game(db, clock_error):
    old = replace(game(hand(7, 6)), id="g", updated=now() + clock_error)
    import_file(db, old)
    edit(db, "g", adding((6, 7), (6, 6)))
    assert import_file(db, old).already_here == 1
    assert "left as it is" in import_file(db, replace(old, first_dealer=2)).text
    assert len(load_game(db, "g").record.hands) == 2


def test_a_newer_copy_becomes_a_step_that_can_be_undone(db):
    game_id = store(db, game(hand(7, 6)))
    newer = replace(game(hand(9, 4)), id=game_id, updated=now() + timedelta(minutes=1))
    assert import_file(db, newer).updated == 1
    assert load_game(db, game_id).score.totals == [90, 40]
    assert undo(db, game_id, fresh_request(db, game_id)).score.totals == [70, 60]


def test_a_rule_set_with_a_taken_name_is_kept_beside_it(db):
    rule_sets.save(db, NANAS)
    other = RuleSet(replace(NANAS.rules, board=5))
    for _ in range(2):
        restore(db, Backup(rule_sets=(other,)))
    kept = {each.title: each.rules.board for each in rule_sets.saved(db).values()}
    assert kept == {"Nana's": 3, "Nana's (2)": 5}


def test_a_bad_backup_names_the_game_the_hand_and_the_cause():
    data = json.loads(backup_text(Backup((family_game(), family_game()))))
    data["games"][1]["hands"][2]["sides"][0]["books"] = 9
    with pytest.raises(FileError, match="Game 2 of the backup: Hand 3: The books add up to 14"):
        read_backup_or_record(json.dumps(data).encode())


def test_a_backup_holds_no_secret(db):
    game_id = store(db, family_game())
    secrets = [keys.watch_key(db, game_id), keys.secret(db, keys.HOUSE_KEY)]
    text = backup_text(whole_backup(db))
    assert [secret for secret in secrets if secret in text] == []


def test_a_backup_never_deletes_a_game_that_is_here(db):
    record = load_game(db, store(db, family_game())).record
    restore(db, Backup(deleted_games=(replace(record, updated=now() + timedelta(days=1)),)))
    assert whole_backup(db).deleted_games == ()
