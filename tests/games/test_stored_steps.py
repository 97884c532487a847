"""Each version is stored with the step that made it, and each line of the log with its facts."""

import json
import re
from dataclasses import replace
from itertools import pairwise

import pytest

from referee.formats.records import file_text, record_data
from referee.formats.steps import read_step
from referee.games.game import load_game, scored
from referee.games.importing import restore
from referee.games.index import open_store
from referee.games.older_logs import with_corrections_explained
from referee.games.undoing import redo, undo
from referee.games.writing import latest_change
from referee.record.charges import priced
from referee.record.entry import Adjustment
from referee.record.incident import IncidentKind
from referee.record.log import Action
from referee.record.people import NameChange
from referee.reports.notes import notes
from referee.scoring.replay import replay
from referee.steps.hands import CorrectHand, DeleteHand
from referee.steps.kinds import KINDS
from referee.steps.rulings import RuleOn, Withdraw
from referee.steps.step import Step, apply
from referee.steps.table import Rename, SitIn
from referee.steps.telling import told
from referee.storage import versions
from tests.support.every_step import play_every_step
from tests.support.steps import sides
from tests.support.stored import export, fresh_tap, import_file, read_file, store, take
from tests.support.tables import CASES, family_game, game, hand


def kinds_of(base):
    below = {kind for each in base.__subclasses__() for kind in kinds_of(each)}
    return below or {base}


def test_every_kind_of_step_has_a_name_to_be_stored_by():
    assert kinds_of(Step) == set(KINDS.values())


def test_each_stored_step_applied_to_the_version_before_gives_its_own(db):
    stored = list(versions.newest_first(db, play_every_step(db)))
    steps = [read_step(each.step) for each in stored[:-1]]
    assert {type(step) for step in steps} == set(KINDS.values())
    for step, (later, earlier) in zip(steps, pairwise(stored), strict=True):
        assert (
            apply(scored(earlier.record), step).content() == scored(later.record).record.content()
        )


def test_undo_and_redo_tell_each_step_as_it_was_told(db):
    game_id = play_every_step(db)
    taken = [replace(each.facts, effects=None) for each in versions.changes(db, game_id)[1:]]
    for travel, order in ((undo, taken[::-1]), (redo, taken)):
        for facts in order:
            travel(db, game_id, fresh_tap(db, game_id))
            (line,) = versions.changes(db, game_id, last=1)
            assert [each.number for each in line.facts.hands] == [
                each.number for each in facts.hands
            ]
            assert (line.facts.renamed, line.facts.rules) == (facts.renamed, facts.rules)
            assert line.text.startswith("Undone: " if travel is undo else "Redone: ")
            assert "A detail changed" not in line.text


def test_the_log_is_worded_from_its_facts_and_not_from_the_stored_sentences(db):
    game_id = play_every_step(db)
    words = told(versions.changes(db, game_id))
    db.run("UPDATE changes SET text = 'Something else.'")
    assert told(versions.changes(db, game_id)) == words


def test_an_export_has_each_lines_time_action_and_text_and_its_facts_travel(db, tmp_path):
    record = export(db, game_id := play_every_step(db))
    assert all({"at", "action", "text"} <= set(line) for line in record_data(record)["changes"])
    import_file(other := open_store(tmp_path / "other"), record)
    assert [each.facts for each in export(other, game_id).changes] == [
        c.facts for c in record.changes
    ]


def test_a_file_whose_facts_were_stripped_by_another_program_is_the_same_game(db):
    data = record_data(export(db, play_every_step(db)))
    for line in data["changes"]:
        del line["facts"]
    assert restore(db, read_file(json.dumps(data))).already_here == 1


@pytest.mark.parametrize(
    "facts",
    [
        {"players": []},
        {"players": ["A"], "partners": True, "effects": {"ended": {"by": "points", "winner": 9}}},
        {"players": ["A", "B"], "hands": [{"number": 1, "dealer": {"was": 0, "now": 99}}]},
        {"players": ["A", "B"], "hands": [{"number": 1, "event": "entered", "now": [{}]}]},
    ],
)
def test_facts_that_do_not_fit_their_table_give_way_to_the_text(facts):
    line = {"at": "2026-07-04T20:00:00Z", "action": "correction", "text": "Fixed.", "facts": facts}
    assert told(family_game(changes=[line]).changes) == ["Fixed."]


def test_damaged_steps_and_facts_cost_nothing_but_their_wording(db):
    game_id = store(db, family_game())
    take(db, game_id, CorrectHand(1, sides((6, 6), (6, 7))))
    said = latest_change(db, game_id)
    db.run("UPDATE versions SET step = '[\"corr'")
    db.run("UPDATE changes SET facts = '{\"pla'")
    assert latest_change(db, game_id) == said
    assert undo(db, game_id, fresh_tap(db, game_id)).score.totals == [354, 231]
    assert "Undone: Hand 2, Ann & Cy: from “bid 6, won 7”" in latest_change(db, game_id)


def test_a_log_from_the_first_release_reads_as_it_did(db):
    text = (CASES / "release-1.0.0" / "export.json").read_text("utf-8")
    restore(db, read_file(text))
    data = json.loads(text)
    assert told(export(db, data["id"]).changes) == [line["text"] for line in data["changes"]]
    # An export now spells out the options that have been added since, and nothing else is new.
    written = re.sub(r', "hand_limit".*"notes": \[\]', "", file_text(export(db, data["id"])))
    assert written == text


def test_a_summary_does_not_repeat_the_winners_in_an_older_stores_sentences(db):
    game_id = store(db, family_game())
    take(db, game_id, CorrectHand(1, sides((6, 0), (6, 13))))
    take(db, game_id, CorrectHand(1, sides((6, 7), (6, 6))))
    db.run("UPDATE changes SET facts = ''")
    db.run("UPDATE versions SET step = ''")
    record = with_corrections_explained(db, load_game(db, game_id))
    (printed,) = (
        " ".join(each.items) for each in notes(replay(record)) if each.heading == "Corrections"
    )
    assert (
        sum("Game over" in each.text for each in record.changes if each.action == Action.CORRECTION)
        == 2
    )
    assert ("to “bid 6, won 13”" in printed, "Game over" in printed) == (True, False)


def test_an_older_correction_that_changed_no_result_keeps_its_sentence_in_the_summary(db):
    game_id = store(db, game(hand(7, 6)))
    take(db, game_id, CorrectHand(0, sides((None, 8), (None, 5))))
    db.run("UPDATE changes SET facts = '', text = 'As it was written.'")
    log = with_corrections_explained(db, load_game(db, game_id)).changes
    assert told(log, lasting_only=True)[-1] == "As it was written."


def imported_after(db, tmp_path, record, *steps):
    """The log of another store, which had the game before these steps and then got them."""
    game_id, other = store(db, record), open_store(tmp_path / "other")
    import_file(other, export(db, game_id))
    for step in steps:
        take(db, game_id, step)
    import_file(other, export(db, game_id))
    return told(export(other, game_id).changes)


def test_an_import_does_not_take_two_incidents_with_one_id_for_the_same(db, tmp_path):
    talk = priced(IncidentKind.TABLE_TALK, 0, Adjustment(-20, "winked"))
    said = imported_after(db, tmp_path, family_game(), Withdraw(1), RuleOn(4, talk))[-1]
    assert ("withdrawn, “Dee reneged" in said, "Hand 5: Table talk" in said) == (True, True)
    assert "already" not in said


def test_an_import_names_the_hand_that_was_deleted_before_the_one_being_played(db, tmp_path):
    record = game(hand(7, 6), hand((6, 7), (6, 6)), hand((4,), (7,)))
    assert "Hand 2 was taken off" in imported_after(db, tmp_path, record, DeleteHand(1))[-1]


def test_an_imported_renaming_counts_once(db, tmp_path):
    steps = Rename((NameChange(1, "Bo", "Bob"),)), SitIn(1, "Bo")
    assert "From hand 2, Bo plays in place of Bob." in imported_after(
        db, tmp_path, game(hand(7, 6)), *steps
    )


def test_an_import_tells_of_a_substitute_who_was_renamed(db, tmp_path):
    record = game(hand(7, 6), hand(players=["Ann", "Rya", "Cy", "Dee"]))
    said = imported_after(db, tmp_path, record, Rename((NameChange(1, "Rya", "Ray"),)))[-1]
    assert said == "A newer copy was imported. Rya was renamed Ray."
