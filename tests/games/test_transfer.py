import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

import pytest

from referee.errors import FileError, ImpossibleError
from referee.formats.backups import Backup, exported
from referee.formats.records import file_text, read_record
from referee.games import writing
from referee.games.game import load_game
from referee.games.importing import restore
from referee.games.index import open_store
from referee.games.undoing import set_deleted, undo
from referee.games.writing import now
from referee.record.entry import SideEntry
from referee.record.incident import Incident, IncidentKind
from referee.record.log import Change
from referee.rules.presets import preset_rules
from referee.rules.rule_sets import RuleSet
from referee.steps.hands import CorrectHand
from referee.steps.rulings import RuleOn
from referee.storage import database, keys, rule_sets, versions
from tests.support.chance import random_game_data
from tests.support.stored import (
    adding,
    backup_text,
    export,
    fresh_tap,
    import_file,
    read_file,
    store,
    store_hand_by_hand,
    take,
    whole_backup,
)
from tests.support.tables import family_game, game, hand

NANAS = RuleSet(replace(preset_rules(), name="Nana's", board=3))


def test_a_backup_restored_into_an_empty_store_backs_up_the_same(db, tmp_path):
    ids = [
        store_hand_by_hand(db, read_record(random_game_data(Random(seed)))) for seed in range(30)
    ]
    store_hand_by_hand(db, family_game())
    undo(db, ids[0], fresh_tap(db, ids[0]))
    set_deleted(db, ids[1], True)
    rule_sets.save(db, NANAS)
    text, other = backup_text(whole_backup(db)), open_store(tmp_path / "other")
    reports = [restore(other, read_file(text.encode())) for _ in range(2)]
    assert backup_text(whole_backup(other)) == text
    assert [(each.added, each.rule_sets, each.already_here) for each in reports] == [
        (31, 1, 0),
        (0, 0, 31),
    ]


def test_export_import_export_gives_the_same_records(db, tmp_path):
    for seed in range(40):
        import_file(db, read_record(random_game_data(Random(seed))))
    games, other = whole_backup(db).games, open_store(tmp_path / "other")
    for record in games:
        import_file(other, record)
    assert list(map(file_text, whole_backup(other).games)) == list(map(file_text, games))


@pytest.mark.parametrize("clock_error", [timedelta(0), timedelta(days=30)])
def test_an_old_export_never_overwrites_a_newer_game(db, clock_error):
    old = replace(game(hand(7, 6)), id="g", updated=now() + clock_error)
    import_file(db, old)
    take(db, "g", adding((6, 7), (6, 6)))
    assert import_file(db, old).already_here == 1
    assert "left as it is" in import_file(db, replace(old, first_dealer=2)).text
    assert len(load_game(db, "g").record.hands) == 2


def test_a_newer_copy_becomes_a_step_that_can_be_undone(db):
    game_id = store(db, game(hand(7, 6)))
    newer = replace(game(hand(9, 4)), id=game_id, updated=now() + timedelta(minutes=1))
    assert import_file(db, newer).updated == 1
    assert load_game(db, game_id).score.totals == [90, 40]
    assert undo(db, game_id, fresh_tap(db, game_id)).score.totals == [70, 60]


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
        read_file(json.dumps(data).encode())


def test_a_backup_holds_no_secret(db):
    game_id = store(db, family_game())
    secrets = [keys.watch_key(db, game_id), keys.secret(db, keys.HOUSE_KEY)]
    text = backup_text(whole_backup(db))
    assert [secret for secret in secrets if secret in text] == []


def test_a_backup_never_deletes_a_game_that_is_here(db):
    record = load_game(db, store(db, family_game())).record
    restore(db, Backup(deleted_games=(replace(record, updated=now() + timedelta(days=1)),)))
    assert whole_backup(db).deleted_games == ()


def restored_elsewhere(db, tmp_path):
    other = open_store(tmp_path / "other")
    restore(other, read_file(backup_text(whole_backup(db))))
    return other


def test_a_number_that_an_earlier_release_stored_unbounded_keeps_nothing_out(db, tmp_path):
    misdeal = {"kind": "misdeal", "seat": 0, "counts": [777, 13, 13, 13]}
    game_id = store(db, game(hand(7, 6, rulings=[misdeal])))
    old_backup = backup_text(whole_backup(db)).replace("777, 13", f"{'9' * 19}, 13")
    db.run("UPDATE versions SET record = replace(record, '[777,', ?)", f"[{'9' * 19},")
    (from_old_backup,) = read_file(old_backup).games
    assert from_old_backup.hands[0].rulings == (Incident(IncidentKind.MISDEAL, 0),)
    take(db, game_id, adding((6, 7), (5, 6)))
    assert load_game(restored_elsewhere(db, tmp_path), game_id).score.totals == [131, 111]


@pytest.mark.parametrize(
    "ruling", [{"counts": ["9" * 19]}, {"books": [{"number": "9" * 19, "cards": []}]}]
)
def test_a_number_in_quotes_is_bounded_too(ruling):
    with pytest.raises(ImpossibleError, match="at most 18 digits"):
        game(hand(7, 6, rulings=[{"kind": "misdeal", **ruling}]))


@pytest.mark.parametrize("year", [1970, 3000])
def test_games_kept_by_a_broken_clock_can_be_restored(db, tmp_path, monkeypatch, year):
    class BrokenClock(datetime):
        @classmethod
        def now(cls):
            return datetime(year, 6, 1)

    monkeypatch.setattr(writing, "datetime", BrokenClock)
    game_id = store_hand_by_hand(db, family_game())
    assert load_game(restored_elsewhere(db, tmp_path), game_id).score.totals == [354, 231]
    assert import_file(db, export(db, game_id)).already_here == 1


def test_a_game_whose_log_outgrows_a_record_still_travels(db, tmp_path):
    game_id = store(db, family_game())
    with db.transaction():
        for number in range(1200):
            versions.add_change(db, game_id, Change(now(), "undo", f"{number} {'é' * 500}"))
    (from_export,) = read_file(exported(export(db, game_id))).games
    assert from_export == export(db, game_id) == export(restored_elsewhere(db, tmp_path), game_id)


def test_a_step_is_refused_rather_than_make_a_game_that_no_backup_could_hold(db):
    game_id, talk = store(db, game(hand(7, 6))), Incident(IncidentKind.TABLE_TALK, note="x" * 200)

    with_much_talk = CorrectHand(
        0, (SideEntry(books=7), SideEntry(books=6)), added=(talk,) * 10_000
    )
    with pytest.raises(ImpossibleError, match="too long to take any more"):
        take(db, game_id, with_much_talk)
    assert take(db, game_id, RuleOn(0, talk)).version.revision == 2


def test_a_save_gets_through_in_the_middle_of_a_restore(db, monkeypatch):
    monkeypatch.setattr(database, "BATCH_SECONDS", 0)
    game_id, said = store(db, game(hand(7, 6))), []

    def save_meanwhile(text):
        said.append(text)
        if len(said) == 2:
            with ThreadPoolExecutor(1) as another_phone:
                another_phone.submit(take, db, game_id, adding((6, 7), (5, 6))).result()

    games = tuple(replace(family_game(), id=f"g{number}") for number in range(3))
    assert restore(db, Backup(games), progress=save_meanwhile).added == 3
    assert said == [f"Importing game {number} of 3" for number in (1, 2, 3)]
    assert load_game(db, game_id).score.totals == [131, 111]
