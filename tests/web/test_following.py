import pytest

from referee.games.dealt_hands import invite_seats, share_one_phone
from referee.games.game import load_game
from referee.games.next_game import rematch, seat_the_next, take_back
from referee.games.undoing import set_deleted, undo
from referee.steps.hands import DeleteHand
from referee.steps.table import Rename, StopEarly
from referee.storage import dealt_hands, keys, tables
from tests.support.dealt import DealtTable
from tests.support.night import wait
from tests.support.stored import adding, fresh_tap, store_hand_by_hand, take
from tests.support.tables import family_game, game, hand
from tests.support.visitor import Visitor, app_for, words_of


@pytest.fixture
def app(db):
    return app_for(db, lan=True)


@pytest.fixture
def first(db):
    return store_hand_by_hand(db, family_game())


def watching(app, *secrets):
    screen = Visitor(app)
    for secret in secrets:
        screen.get(f"/watch?key={secret}")
    return screen


def seated(app, db, game_id):
    invite_seats(db, game_id)
    phones = []
    for seat in dealt_hands.seats(db, game_id):
        phones.append(Visitor(app))
        phones[-1].send(f"/games/{game_id}/seat?key={seat.invitation}")
    return phones


def again(db, game_id):
    return rematch(db, game_id, fresh_tap(db, game_id)).id


def lands_in(visitor, game_id, page="board"):
    response = visitor.get(f"/games/{game_id}/{page}")
    return response.request.path.split("/")[2] if response.status_code == 200 else None


def test_a_tables_link_follows_it_and_a_games_link_does_not(app, db, first):
    tv, of_one = (watching(app, key(db, first)) for key in (keys.table_key, keys.watch_key))
    pulse = tv.get(f"/games/{first}/pulse").text
    second = again(db, first)
    assert tv.get(f"/games/{first}/pulse").text != pulse
    take(db, second, StopEarly(0))
    third = again(db, second)
    assert [lands_in(tv, first, page) for page in ("board", "sheet", "rules")] == [third] * 3
    assert [lands_in(of_one, each) for each in (first, second, third)] == [first, None, None]
    assert lands_in(of_one, first, "board?follow=table") == first
    assert keys.table_key(db, third) == keys.table_key(db, first)
    assert third in Visitor(app).get(f"/watch?key={keys.table_key(db, first)}").request.path


def test_a_browser_with_both_links_shows_each_in_its_own_tab(app, db, first):
    screen = watching(app, keys.watch_key(db, first), keys.table_key(db, first))
    second = again(db, first)
    assert (lands_in(screen, first), lands_in(screen, first, "board?follow=table")) == (
        first,
        second,
    )


def test_one_browser_can_watch_several_tables(app, db, first):
    other = store_hand_by_hand(db, family_game())
    screen = watching(app, keys.table_key(db, first), keys.table_key(db, other))
    assert [lands_in(screen, each) for each in (first, other)] == [first, other]


def test_a_members_board_follows_only_when_asked(app, db, first):
    member = Visitor(app)
    member.get(f"/join?key={keys.secret(db, keys.HOUSE_KEY)}")
    second = again(db, first)
    pages = ("board", "sheet", "board?follow=table")
    assert [lands_in(member, first, page) for page in pages] == [first, first, second]


def test_the_tv_goes_back_when_the_next_game_is_deleted_or_the_last_is_reopened(app, db, first):
    tv, second = watching(app, keys.table_key(db, first)), again(db, first)
    set_deleted(db, second, True)
    assert lands_in(tv, second) == first
    third = again(db, first)
    undo(db, first, fresh_tap(db, first))
    assert lands_in(tv, third) == first
    take(db, first, adding((6, 8), (5, 5)))
    assert lands_in(tv, first) == third


def test_a_game_in_play_changes_its_pulse_only_when_its_table_leaves_it(app, db, first):
    tv, second = watching(app, keys.table_key(db, first)), again(db, first)
    pulse = tv.get(f"/games/{second}/pulse").text
    take(db, first, Rename((), ("Aces", "")))
    assert tv.get(f"/games/{second}/pulse").text == pulse
    take(db, first, DeleteHand(5))
    assert tv.get(f"/games/{second}/pulse").text != pulse


def test_seated_phones_are_told_of_a_rematch_and_keep_their_seats(app, db, first):
    phones, second = seated(app, db, first), again(db, first)
    for phone, name in zip(phones, family_game().players, strict=True):
        page = phone.get(f"/games/{first}/table")
        assert page.request.path == f"/games/{second}/table"
        assert "and you keep your seat" in words_of(page) and f"You are {name}." in words_of(page)
    take_back(db, second)
    assert "That game was taken back" in phones[0].read(f"/games/{second}/table")


@pytest.mark.parametrize("names", [["Ann", "Bo", "Cy", "Dee"], ["", "", "", ""]])
def test_the_losers_phones_do_not_see_the_cards_of_those_who_sit_down(app, db, names):
    first = store_hand_by_hand(db, family_game(players=names))
    phones = seated(app, db, first)
    wait(db, "Ray & Bev")
    second = seat_the_next(db, first, fresh_tap(db, first), ["Ray", "Bev"]).id
    assert [lands_in(phone, first, "table") for phone in phones] == [second, first] * 2
    assert [lands_in(phone, second, "table") for phone in phones] == [second, None] * 2
    assert "this phone has no seat in it" in phones[1].read(f"/games/{first}/table")
    assert [bool(seat.invitation) for seat in dealt_hands.seats(db, second)] == [False, True] * 2


def test_a_reopened_game_does_not_pull_a_phone_from_its_cards(app, db, first):
    phones, second = seated(app, db, first), again(db, first)
    undo(db, first, fresh_tap(db, first))
    assert lands_in(phones[0], second, "table") == second


def test_a_phone_that_is_passed_around_keeps_every_seat(db, first):
    share_one_phone(db, first, "the phone", fresh_tap(db, first))
    wait(db, "Ray & Bev")
    second = seat_the_next(db, first, fresh_tap(db, first), ["Ray", "Bev"]).id
    assert dealt_hands.seats_held(db, second, "the phone") == [0, 1, 2, 3]


@pytest.mark.parametrize(("action", "page"), [("rematch", "table"), ("sit-down", "seats")])
def test_a_table_with_no_deck_goes_straight_on_to_its_cards(db, action, page):
    table = DealtTable(db, game(hand(7, 6)))
    while table.hand:
        table.move()
    if not load_game(db, table.id).score.outcome:
        take(db, table.id, StopEarly(0))
    wait(db, "Ray & Bev")
    reply = table.keeper.send(f"{table.path}/{action}", {"name": ["Ray", "Bev"]}, table.path)
    assert reply.request.path == f"/games/{tables.view_from(db, table.id).present}/{page}"
    assert ("Shuffle and deal" if page == "table" else "/seat?key=") in reply.text
