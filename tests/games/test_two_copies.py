"""One game, kept in two stores that exchange files."""

from dataclasses import replace
from datetime import timedelta
from itertools import count
from random import Random

import pytest

from referee.errors import ImpossibleError
from referee.formats.backups import Backup
from referee.formats.records import file_text
from referee.games import writing
from referee.games.copies import choose_copy, copies_of, travelling
from referee.games.game import load_game
from referee.games.importing import restore
from referee.games.index import open_store
from referee.games.undoing import redo, set_deleted, undo
from referee.games.writing import now, start_game
from referee.record.charges import priced
from referee.record.entry import Adjustment, SideEntry
from referee.record.game import Hand
from referee.record.incident import IncidentKind
from referee.record.people import NameChange
from referee.steps.hands import EnterHand
from referee.steps.table import Rename
from referee.storage import appearances, listings
from tests.support.stored import (
    adding,
    backup_text,
    damage,
    export,
    fresh_tap,
    import_file,
    read_file,
    take,
    whole_backup,
)
from tests.support.tables import game, hand, long_game

LONG_AGO, FAR_AHEAD = now() - timedelta(days=30), now() + timedelta(days=30)


@pytest.fixture
def phone(db, tmp_path):
    """A second store with the same game, in which the first side has won 6 books and then 7."""
    other = open_store(tmp_path / "phone")
    start_game(db, "g", long_game(0))
    for books in (6, 7):
        play(db, books)
    import_file(other, export(db, "g"))
    return other


def play(db, books):
    take(db, "g", adding((4, books), (4, 13 - books)))


def take_back(db, travel=undo):
    travelling(db, "g", fresh_tap(db, "g"), travel)


def books(stored):
    return [each.sides[0].books for each in stored.record.hands]


def held(db):
    """The game's hands, and each copy's."""
    return [books(each) for each in (load_game(db, "g"), *copies_of(db, "g"))]


def send(source, target, **changed):
    return import_file(target, replace(export(source, "g"), **changed))


def test_a_copy_with_one_more_hand_is_taken_whatever_its_clock(db, phone):
    play(phone, 8)
    assert send(phone, db, updated=LONG_AGO).text == "1 game brought up to date."
    assert held(db) == [[6, 7, 8]]


def test_a_copy_with_one_hand_fewer_is_skipped_whatever_its_clock(db, phone):
    play(db, 8)
    assert send(phone, db).already_here == 1
    assert "the file is an earlier copy" in send(phone, db, updated=FAR_AHEAD).text
    assert held(db) == [[6, 7, 8]]


def test_an_undo_travels_though_it_leads_back_to_hands_that_were_stored(db, phone):
    play(phone, 8)
    send(phone, db)
    take_back(phone)
    send(phone, db, updated=LONG_AGO)
    assert held(db) == [[6, 7]]


def test_an_export_that_was_edited_and_dated_later_is_taken(db, phone):
    send(db, db, hands=export(db, "g").hands[:1], updated=FAR_AHEAD)
    assert held(db) == [[6]]


def test_deleting_and_bringing_back_are_not_steps(db, phone):
    for deleted in (True, False):
        set_deleted(db, "g", deleted)
    play(phone, 8)
    send(phone, db, updated=LONG_AGO)
    assert held(db) == [[6, 7, 8]]


@pytest.mark.parametrize(
    ("in_play", "in_file", "expected"),
    [
        ((), [hand((4, 8), (4, 5))], [[8]]),
        ([hand((4,), (4,))], [hand((4, 8), (4, 5)), hand((4, 9), (4, 4))], [[8, 9]]),
        ([hand((5,), (4,))], [hand((4, 8), (4, 5))], [[None], [8]]),
    ],
)
def test_with_no_logs_a_file_is_taken_only_if_it_just_adds(db, in_play, in_file, expected):
    import_file(db, game(*in_play, rules="classic", id="g", updated=now().isoformat()))
    import_file(db, game(*in_file, rules="classic", id="g", updated=LONG_AGO.isoformat()))
    assert held(db) == expected


def test_a_hand_that_came_with_no_log_is_not_taken_for_undone(db, phone):
    third = Hand(sides=(SideEntry(4, 8), SideEntry(4, 5)))
    send(db, db, hands=(*export(db, "g").hands, third), changes=())
    play(phone, 9)
    send(phone, db)
    assert held(db) == [[6, 7, 9], [6, 7, 8]]


@pytest.mark.parametrize(
    ("clock", "expected"), [(FAR_AHEAD, [[6, 7, 9], [6, 7, 8]]), (LONG_AGO, [[6, 7, 8], [6, 7, 9]])]
)
def test_when_they_went_two_ways_the_later_is_the_game_and_the_other_is_kept(
    db, phone, clock, expected
):
    play(db, 8)
    play(phone, 9)
    assert "is kept as a copy" in send(phone, db, updated=clock).text
    assert send(phone, db, updated=clock).text == "1 game already here."
    assert held(db) == expected
    assert [len(listings.page(db, state, 9)) for state in ("playing", "copy")] == [1, 1]
    assert appearances.careers(db, "ann")[0].tallies["hands"] == 3


def test_no_copy_is_kept_of_one_that_has_no_hand_of_its_own(db, phone):
    take(phone, "g", Rename((NameChange(0, "Ann", "Anne"),)))
    play(db, 8)
    assert "not newer, and adds no hand" in send(phone, db).text
    assert held(db) == [[6, 7, 8]]


@pytest.fixture
def parted(db, phone):
    """The phone's third hand has been kept as a copy."""
    play(phone, 9)
    play(db, 8)
    send(phone, db)
    return copies_of(db, "g")[0].id


def test_the_winner_sent_back_does_not_pass_for_an_undo(db, phone):
    play(db, 8)
    play(phone, 9)
    before = export(db, "g")
    send(phone, db)
    third = open_store(db.path.parent / "third")
    import_file(third, before)
    send(db, third)
    assert held(third) == [[6, 7, 9], [6, 7, 8]]


def test_a_dropped_copy_stays_dropped_even_after_a_restore(db, phone, parted, tmp_path):
    set_deleted(db, parted, True)
    other = open_store(tmp_path / "other")
    restore(other, read_file(backup_text(whole_backup(db))))
    for each in (db, other):
        assert (send(phone, each).already_here, held(each)) == (1, [[6, 7, 8]])


def test_a_copy_that_goes_on_replaces_its_earlier_self(db, phone, parted):
    play(phone, 5)
    send(phone, db, updated=LONG_AGO)
    assert held(db) == [[6, 7, 8], [6, 7, 9, 5]]


def test_choosing_a_copy_swaps_them_once_and_undo_and_redo_swap_them_too(db, phone, parted):
    request = fresh_tap(db, "g")
    for _ in range(2):
        choose_copy(db, "g", parted, request)
    assert held(db) == [[6, 7, 9], [6, 7, 8]]
    take_back(db)
    assert held(db) == [[6, 7, 8], [6, 7, 9]]
    take_back(db, redo)
    play(phone, 5)
    send(phone, db, updated=LONG_AGO)
    assert held(db) == [[6, 7, 9, 5], [6, 7, 8]]


def test_a_copy_cannot_be_played_on(db, parted):
    with pytest.raises(ImpossibleError, match="Choose it first"):
        take(db, parted, adding((4, 4), (4, 9)))


@pytest.mark.parametrize("order", [1, -1])
def test_a_copy_is_exported_and_comes_back_as_a_copy(db, parted, tmp_path, order):
    backup, by_backup, by_files = whole_backup(db), *(open_store(tmp_path / n) for n in "ab")
    restore(by_backup, read_file(backup_text(backup)))
    assert backup_text(whole_backup(by_backup)) == backup_text(backup)
    for record in backup.games[::order]:
        import_file(by_files, record)
    assert held(by_files) == [[6, 7, 8], [6, 7, 9]]


@pytest.mark.parametrize("phone_plays", [True, False])
def test_a_scored_hand_that_no_step_took_away_is_kept(db, phone, tmp_path, phone_plays):
    third, other = Hand(sides=(SideEntry(4, 8), SideEntry(4, 5))), open_store(tmp_path / "other")
    send(db, other, hands=(*export(db, "g").hands, third))
    if phone_plays:
        play(phone, 9)
    for deleted in (True, False):
        set_deleted(phone, "g", deleted)
    send(phone, other)
    assert held(other)[1:] == [[6, 7, 8]]


def test_a_copy_that_another_store_dropped_stays_here(db, parted):
    (copy,) = copies_of(db, "g")
    restore(db, Backup(deleted_games=(replace(copy.record, updated=FAR_AHEAD),)))
    assert held(db) == [[6, 7, 8], [6, 7, 9]]


def test_a_chosen_copy_that_is_then_damaged_comes_back_from_its_file(db, phone, parted):
    damage(db, "g", choose_copy(db, "g", parted, fresh_tap(db, "g")).version.revision)
    send(phone, db)
    assert [6, 7, 9] in held(db)


def marks_in(*games):
    hands = (each for stored in games for each in stored.record.hands)
    return {each.sides[0].adjustments[0].why for each in hands}


def marks_kept(db):
    return marks_in(load_game(db, "g"), *copies_of(db, "g"))


@pytest.mark.parametrize("seed", range(30))
def test_whatever_the_order_and_the_clocks_every_hand_that_nobody_undid_is_there(
    tmp_path, monkeypatch, seed
):
    chance, numbers, start = Random(seed), count(), now()
    monkeypatch.setattr(writing, "now", lambda: start + timedelta(hours=chance.uniform(-99, 99)))
    stores = [open_store(tmp_path / name) for name in "ab"]
    start_game(stores[0], "g", long_game(0))
    send(*stores)
    entered, undone, files = set(), set(), []

    def enter(score):
        """Bids for the next hand, marked so that it can be found again; or its books."""
        index = score.in_play.index
        if not score.in_play.hand.has_bids:
            entered.add(mark := f"hand {next(numbers)}")
            marked = priced(IncidentKind.PENALTY, 0, Adjustment(1, mark))
            return EnterHand(index, (SideEntry(4), SideEntry(4)), added=(marked,))
        won = chance.randint(4, 9)
        return EnterHand(index, (SideEntry(4, won), SideEntry(4, 13 - won)))

    for _ in range(40):
        db, roll = chance.choice(stores), chance.random()
        before, kept = load_game(db, "g"), marks_kept(db)
        if roll < 0.4:
            take(db, "g", enter)
        elif roll < 0.52 and before.version.undo_to:
            take_back(db)
            undone |= kept - marks_kept(db)
        elif roll < 0.57 and (copies := copies_of(db, "g")):
            choose_copy(db, "g", chance.choice(copies).id, fresh_tap(db, "g"))
        elif roll < 0.75 or not files:
            files.append(chance.choice([file_text(export(db, "g")), backup_text(whole_backup(db))]))
        else:
            restore(db, read_file(chance.choice(files)))
        assert kept - undone <= marks_kept(db)
    for source, target in (stores, stores[::-1]):
        restore(target, read_file(backup_text(whole_backup(source))))
    for db in stores:
        assert entered - undone <= marks_kept(db)
        assert len(listings.page(db, "playing", 9)) == 1
        db.close()
    assert entered - undone
