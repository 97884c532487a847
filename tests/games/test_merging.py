"""Two spellings of one person: merging them, undoing it, and keeping it."""

import json
from contextlib import closing

import pytest

from referee.errors import FileError, ImpossibleError, NotFoundError
from referee.games import index, writing
from referee.games.exporting import export_all
from referee.games.finding import find_games
from referee.games.importing import restore
from referee.games.index import open_store
from referee.games.lately import recent_players
from referee.games.merging import merge_names, undo_merge
from referee.games.nights import load_night
from referee.games.rescue import import_database
from referee.games.undoing import set_deleted
from referee.standings.night import night_of
from referee.storage import appearances
from referee.storage.database import Database
from referee.storage.migrations import MIGRATIONS
from referee.storage.safety import Occasion
from referee.storage.salvage import salvage
from tests.storage.test_safety import rescued, spoil_a_page
from tests.support.stored import backup_text, export, read_file, store
from tests.support.tables import family_game


def won_by(db, name, against="Bo"):
    return store(db, family_game(players=[name, against, "Cy", "Dee"]))


def anns(db):
    """The results of each record that is under some spelling of Ann."""
    found = appearances.careers(db)
    return {each.name: each.results for each in found if each.name[0] == "A" and not each.is_pair}


def backup_of(db):
    return backup_text(export_all(db).backup)


@pytest.fixture
def games(db):
    return [won_by(db, name) for name in ("Ann", "Anne", "Annie")]


@pytest.fixture
def other(tmp_path):
    with closing(open_store(tmp_path / "other")) as opened:
        yield opened


APART = {"Ann": "W", "Anne": "W", "Annie": "W"}
MERGED = {"Ann": "WW", "Annie": "W"}


def test_two_names_become_one_everywhere_but_in_their_games(db, games):
    written, before = [export(db, each) for each in games], appearances.careers(db)
    merge_names(db, "anne", "ann")
    assert anns(db) == MERGED
    assert [(c.name, c.results) for c in appearances.careers(db, "ann\ncy")] == [("Ann & Cy", "WW")]
    assert ("ann", "Ann", 0, 2) in appearances.head_to_head(db, "bo")
    assert [len(find_games(db, *ask).people) for ask in (["Anne"], ["Ann"], ["", "ann"])] == [2] * 3
    tally = load_night(db, night_of(writing.now())).tallies[0]
    assert (tally.lines[0].name, tally.lines[0].wins) == ("Ann & Cy", 2)
    recent = recent_players(db)
    assert "Anne" not in recent.names and ("Anne", "Cy") not in recent.pairs
    assert [export(db, each) for each in games] == written
    undo_merge(db, "Anne")
    assert appearances.careers(db) == before


def test_a_later_game_under_the_old_name_counts_and_is_given_back(db, games):
    merge_names(db, "Anne", "Ann")
    won_by(db, "ANNE")
    assert anns(db) == {"Ann": "WWW", "Annie": "W"}
    undo_merge(db, "Anne")
    assert anns(db) == {"Ann": "W", "ANNE": "WW", "Annie": "W"}


@pytest.mark.parametrize(
    ("undone", "left"), [("Annie", MERGED), ("Anne", {"Ann": "W", "Anne": "WW"})]
)
def test_each_link_of_a_chain_can_be_undone(db, games, undone, left):
    merge_names(db, "Annie", "Anne")
    merge_names(db, "Anne", "Ann")
    assert anns(db) == {"Ann": "WWW"}
    undo_merge(db, undone)
    assert anns(db) == left


def test_asking_twice_or_backwards_changes_nothing(db, games):
    for names in (("Anne", "Ann"), ("Anne", "Ann"), ("Ann", "Anne")):
        merge_names(db, *names)
        assert anns(db) == MERGED
    for _ in range(2):
        undo_merge(db, "Anne")
        assert anns(db) == APART


def test_what_cannot_be_merged_is_refused_with_its_reason(db, games):
    merge_names(db, "Anne", "Ann")
    shared = won_by(db, "Annie", against="Anne")
    for names, reason in (
        (("Bo", "Ann"), "Bo and Ann sat in the same game, so they are two people: "),
        (("Annie", "Ann"), "sat in the same game, so they are two people: Annie & Cy · Anne & Dee"),
        (("ann", "Ann"), "cannot be merged with itself"),
        (("Zed", "Ann"), "Nobody called “Zed”"),
    ):
        with pytest.raises((ImpossibleError, NotFoundError), match=reason):
            merge_names(db, *names)
    set_deleted(db, shared, True)
    with pytest.raises(ImpossibleError, match="Anne already counts as Ann"):
        merge_names(db, "Anne", "Annie")
    with pytest.raises(NotFoundError, match="has not been merged"):
        undo_merge(db, "Bo")
    assert anns(db) == MERGED


def test_in_a_later_game_that_has_both_they_are_two_people(db, games, other):
    merge_names(db, "Anne", "Ann")
    won_by(db, "Ann", against="Anne")
    assert anns(db) == {"Ann": "WWW", "Anne": "L", "Annie": "W"}
    assert len(find_games(db, "Ann vs Anne").people) == 1
    restore(other, read_file(backup_of(db)))
    assert anns(other) == anns(db)


def test_a_merge_that_is_cut_short_is_finished_at_the_next_start(db, games, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(index, "reindex", lambda *_: 1 / 0)
        merge_names(db, "Anne", "Ann")
    with closing(open_store(db.path.parent)) as reopened:
        assert anns(reopened) == MERGED


def test_a_backup_carries_the_merges_that_stand_and_is_otherwise_as_it_was(db, games, other):
    plain = backup_of(db)
    assert "merges" not in plain
    restore(other, read_file(plain))
    merge_names(db, "Anne", "Ann")
    merged = backup_of(db)
    assert "1 merged name brought in" in restore(other, read_file(merged)).text
    assert not restore(other, read_file(merged)).changed_anything
    assert anns(other) == MERGED
    undo_merge(db, "Anne")
    assert backup_of(db) == plain
    restore(db, read_file(merged))
    assert anns(db) == APART, "An old backup must not overrule a later undo."


def test_a_backups_merge_that_contradicts_one_here_is_left_out_with_a_word(db, games, other):
    restore(other, read_file(backup_of(db)))
    merge_names(db, "Anne", "Ann")
    merge_names(other, "Ann", "Anne")
    report = restore(db, read_file(backup_of(other)))
    assert "Ann was not merged into Anne. Anne already counts as Ann." in report.text
    assert anns(db) == MERGED


@pytest.mark.parametrize(
    ("merges", "cause"),
    [
        ([{"name": "Anne"}], "Merge 1 of the backup: .*“into” is missing"),
        ([{"name": " ", "into": "Ann"}], "needs two names"),
        ([{"name": "ANN", "into": "Ann"}], "with itself"),
        ([{"name": "A" * 41, "into": "Ann"}], "at most 40 characters"),
        ([{"name": "A", "into": "B", "at": "0001-01-01T00:00:00"}], "the year must be"),
        ([{"name": "A", "into": "B"}] * 1001, "at most 1,000 merges"),
        ({"Anne": "Ann"}, "a list in"),
    ],
)
def test_a_bad_merge_in_a_file_is_refused_by_name(merges, cause):
    with pytest.raises(FileError, match=cause):
        read_file(json.dumps({"backup": "spades-referee", "merges": merges}))


def test_a_safety_copy_brings_merges_back(db, games, other):
    merge_names(db, "Anne", "Ann")
    db.take_copy(Occasion.STOP)
    import_database(other, db.safety.latest().path)
    assert anns(other) == MERGED


def test_a_merge_and_an_undo_since_the_last_copy_are_read_out_of_a_damaged_file(db, games):
    merge_names(db, "Annie", "Ann")
    db.take_copy(Occasion.STOP)
    undo_merge(db, "Annie")
    merge_names(db, "Anne", "Ann")
    db.close()
    spoil_a_page(db.path, "listings")
    rescued(db.path.parent)
    with closing(open_store(db.path.parent)) as found:
        assert anns(found) == MERGED


def test_a_file_from_before_merges_has_lost_nothing_by_lacking_them(db, games, tmp_path):
    db.run("DROP TABLE merges")
    db.run(f"PRAGMA user_version = {['TABLE merges' in each for each in MIGRATIONS].index(True)}")
    db.close()
    with closing(Database(tmp_path / "scratch", is_scratch=True)) as scratch:
        assert salvage(db.path, scratch)


@pytest.mark.parametrize(
    "data",
    [
        '{"name": "Anne", "into": ""}',
        '{"name": "Anna", "into": "Ann"}',
        '{"name": "Anne", "into": "Ann", "at": "2026-07-04T20:00:00"}',
        b"\xff",
    ],
)
def test_a_damaged_merge_is_named_in_the_backup_and_can_be_made_again(db, games, visitor, data):
    merge_names(db, "Anne", "Ann")
    merge_names(db, "Annie", "Anne")
    db.run("UPDATE merges SET data = ? WHERE key = 'anne'", data)
    assert visitor.get("/backup.json").json["warnings"] == [
        "The merge of “anne” is damaged. Merge that name again, in Records."
    ]
    assert anns(db) == {"Ann": "W", "Anne": "WW"}
    merge_names(db, "Anne", "Ann")
    assert anns(db) == {"Ann": "WWW"} and not export_all(db).backup.warnings


def test_a_damaged_merge_stops_no_game(db, games):
    merge_names(db, "Anne", "Ann")
    db.run("UPDATE merges SET data = '{'")
    won_by(db, "Anne")
    assert anns(db)["Anne"] == "W"
