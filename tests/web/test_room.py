import re

from referee.games.next_game import rematch
from referee.games.room import tonights_tables
from referee.games.undoing import set_deleted
from referee.steps.table import Rename
from tests.support.night import set_clock, start_at_eight, wait
from tests.support.stored import adding, damage, fresh_tap, store, store_hand_by_hand, take
from tests.support.tables import NAMES, family_game, game, hand, long_game

A_HAND = adding((None, 7), (None, 6))


def table_of(db, number, *hands):
    return store(db, game(*hands, players=[f"{name}{number}" for name in NAMES[:4]]))


def numbered(db):
    return [(table.number, table.game.id) for table in tonights_tables(db)]


def test_the_board_shows_every_table_and_who_is_next(db, visitor):
    store_hand_by_hand(db, family_game())
    table_of(db, 2, hand(7, 6), hand((6,), (5,)))
    store(db, long_game(1, ["Kay", "Jo", "Lu"]))
    wait(db, "Nana & Mike", "Ty & Rex")
    shown = visitor.read("/room")
    assert "Table 1 · over Ann & Cy 354 ♠ Winner Bo & Dee 231" in shown
    assert "Table 2 · hand 2 Ann2 & Cy2 70 Bid: 6 Bo2 & Dee2 60 Bid: 5" in shown
    assert "Table 3 · hand 2 Kay 61 To bid Jo 51 To bid Lu 41 To bid" in shown
    assert "Next up: Nana & Mike, then Ty & Rex" in shown


def test_the_room_calls_whom_its_tables_would_seat(db, visitor):
    store(db, game())
    wait(db, "Ray", "Ty & Rex")
    assert "Next up: Ty & Rex, then Ray" in visitor.read("/room")
    store(db, long_game(1, ["Kay", "Jo", "Lu"]))
    assert "Next up: Ray, then Ty & Rex" in visitor.read("/room")


def test_an_empty_room_says_so(visitor):
    assert "No game has begun tonight" in visitor.read("/room")


def test_a_table_keeps_its_number_from_game_to_game(db):
    first, other = store_hand_by_hand(db, family_game()), table_of(db, 2)
    second = rematch(db, first, fresh_tap(db, first)).id
    assert numbered(db) == [(1, second), (2, other)]


def test_a_finished_table_gives_way_once_the_room_has_long_played_on(db, monkeypatch):
    start_at_eight(monkeypatch)
    finished, other = store_hand_by_hand(db, family_game()), table_of(db, 2)
    assert numbered(db) == [(1, finished), (2, other)]
    set_clock(monkeypatch, minutes=31)
    take(db, other, A_HAND)
    assert numbered(db) == [(2, other)]
    second = rematch(db, finished, fresh_tap(db, finished)).id
    assert numbered(db) == [(1, second), (2, other)]


def test_deleting_a_table_renumbers_no_other_and_frees_its_number(db):
    first, second = table_of(db, 1), table_of(db, 2)
    set_deleted(db, first, True)
    assert numbered(db) == [(2, second)]
    third = table_of(db, 3)
    assert numbered(db) == [(1, third), (2, second)]


def test_a_timed_table_shows_its_clock(db, visitor):
    store(db, game(rules={"preset": "house", "time_limit": 30}))
    assert re.search(r"Table 1 · hand 1 · (30:00|29:\d\d)", visitor.read("/room"))


def test_an_old_game_joins_the_room_when_it_is_played_and_renumbers_nobody(db, monkeypatch):
    unfinished, finished = table_of(db, 1), store_hand_by_hand(db, family_game())
    set_clock(monkeypatch, days=2)
    tonights = table_of(db, 2)
    take(db, finished, Rename((), ("Aces", "")))
    assert numbered(db) == [(1, tonights)]
    take(db, unfinished, A_HAND)
    assert numbered(db) == [(1, tonights), (2, unfinished)]


def test_deleted_and_damaged_games_leave_the_others_on_the_board(db):
    deleted, damaged, whole = (table_of(db, number) for number in range(3))
    set_deleted(db, deleted, True)
    damage(db, damaged)
    assert numbered(db) == [(3, whole)]


def test_past_sixteen_tables_the_finished_give_way(db, visitor):
    store_hand_by_hand(db, family_game())
    for number in range(2, 18):
        table_of(db, number)
    shown = visitor.read("/room")
    assert re.findall(r"Table (\d+)", shown) == [str(number) for number in range(2, 18)]
    assert "1 more table not shown" in shown


def test_the_rooms_pulse_changes_with_anything_that_it_shows(db, visitor, monkeypatch):
    game_id, seen = table_of(db, 1), set()
    changes = (
        lambda: None,
        lambda: take(db, game_id, A_HAND),
        lambda: wait(db, "Lu"),
        lambda: set_deleted(db, game_id, True),
        lambda: set_clock(monkeypatch, days=1),
    )
    for change in changes:
        change()
        pulse = visitor.get("/room/pulse").text
        assert f'data-pulse="{pulse}"' in visitor.get("/room").text
        seen.add(pulse)
    assert len(seen) == len(changes)


def test_the_first_page_lists_all_of_tonights_games_and_none_moves_as_it_is_played(db, visitor):
    games = [table_of(db, number, hand(7, 6)) for number in range(8)]

    def listed():
        return re.findall(r'href="/games/(\w+)"', visitor.get("/").text), visitor.get("/pulse").text

    order, pulse = listed()
    take(db, games[3], adding((6,), (6,)))
    assert listed() == (games[::-1], pulse)
    take(db, games[2], adding((6, 7), (6, 6)))
    assert listed()[0] == order and listed()[1] != pulse
