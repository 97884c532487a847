"""What release 1.0.0 wrote still loads whole, scores the same and keeps its ids."""

import json

import pytest

import referee
from referee.formats.identity import content_id, copy_id_for
from referee.formats.records import from_stored_text, read_record, record_data
from referee.games.importing import restore
from referee.rules.options import OPTIONS
from referee.storage import rule_sets, versions
from tests.support.stored import backup_text, export, read_file, whole_backup
from tests.support.tables import CASES

EXPORT, BACKUP, RESULTS = (
    json.loads((CASES / "release-1.0.0" / f"{name}.json").read_text("utf-8"))
    for name in ("export", "backup", "results")
)
WITHOUT_ID = {key: value for key, value in EXPORT.items() if key != "id"}


def cut_to(written, released):
    """`written`, without the keys that have been added since `released`."""
    if isinstance(released, dict):
        return {key: cut_to(written[key], value) for key, value in released.items()}
    if isinstance(released, list):
        return [cut_to(*pair) for pair in zip(written, released, strict=True)]
    return written


def figures(data):
    score = referee.score(data)
    return {key: score[key] for key in ("totals", "winner", "ended_by")} | {
        "points": [[side["points"] for side in hand["sides"]] for hand in score["hands"]],
        "breaches": [hand["breaches"] for hand in score["hands"]],
    }


def imported(db, data):
    return restore(db, read_file(json.dumps(data)))


def test_an_export_is_exported_again_whole_and_with_every_option(db):
    imported(db, EXPORT)
    written = record_data(export(db, EXPORT["id"]))
    assert cut_to(written, EXPORT) == EXPORT
    assert set(written["rules"]) >= set(OPTIONS)


def test_a_backup_is_backed_up_again_whole_and_with_every_option(db):
    report = imported(db, BACKUP)
    assert (report.added, report.rule_sets, report.remarks) == (2, 1, [])
    written = json.loads(backup_text(whole_backup(db)))
    assert cut_to(written, BACKUP) == BACKUP
    for each in (*written["games"], *written["deleted_games"], *written["rule_sets"]):
        assert set(each["rules"]) >= set(OPTIONS)


def test_the_games_score_as_they_did():
    assert figures(EXPORT) == figures(BACKUP["games"][0]) == RESULTS["score"]
    assert figures(BACKUP["deleted_games"][0]) == RESULTS["deleted_game_score"]


@pytest.mark.parametrize(
    ("data", "game_id"),
    [
        (EXPORT, EXPORT["id"]),
        (WITHOUT_ID, RESULTS["content_id"]),
        (RESULTS["typed_file"], RESULTS["typed_file_content_id"]),
    ],
    ids=["exported", "without its id", "typed"],
)
def test_a_file_imported_twice_is_one_game_under_the_id_that_it_had(db, data, game_id):
    assert (imported(db, data).added, imported(db, data).already_here) == (1, 1)
    assert versions.game_ids(db) == [game_id]


def test_a_file_has_the_same_id_once_it_is_written_by_this_release():
    rewritten = read_record(record_data(read_record(WITHOUT_ID)))
    assert content_id(rewritten) == RESULTS["content_id"]


def test_a_copy_keeps_its_id():
    assert copy_id_for("g", read_record(RESULTS["typed_file"])) == "g_other-72d92c6c26"


def test_a_backup_restored_twice_adds_nothing(db):
    imported(db, BACKUP)
    again = imported(db, BACKUP)
    assert (again.changed_anything, again.already_here) == (False, 2)


def test_stored_rows_are_read_as_the_same_game_and_rule_set_as_their_files(db):
    assert from_stored_text(RESULTS["stored_game"]).content() == read_record(EXPORT).content()
    imported(db, BACKUP)
    db.run("UPDATE rule_sets SET data = ?", RESULTS["stored_rule_set"])
    db.run("UPDATE versions SET record = ? WHERE game_id = ?", RESULTS["stored_game"], EXPORT["id"])
    again = imported(db, BACKUP)
    assert (again.changed_anything, again.already_here) == (False, 2)
    assert [each.title for each in rule_sets.saved(db).values()] == ["Nana's table"]
