"""A whole night: three tables, a waiting list, and screens that nobody touches."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from referee.games.dealt_hands import invite_seats
from referee.record.game import Called
from referee.storage import dealt_hands
from tests.support.night import wait
from tests.support.paper import LONG_NAMES
from tests.support.stored import store
from tests.support.tables import family_game, game, long_game

TV = {"width": 1280, "height": 720}
TABLES = ("Ann Bo Cy Dee", "Kay Jo Lu Sam", "Mo Earl Vic Pia")
_SPILLS = """() => [...document.querySelectorAll('.tile, .tile p, .tile b')]
    .filter(each => each.scrollWidth > each.clientWidth + 1
        || each.getBoundingClientRect().bottom
            > each.closest('.tile').getBoundingClientRect().bottom)
    .map(each => each.textContent)"""


def start(room, names):
    phone = room.member()
    phone.tap("New game")
    for seat, name in enumerate(names.split()):
        phone.page.fill(f"[name=name{seat}]", name)
    phone.tap("Start the game")
    return phone


def screen_for(room, keeper, link):
    """A TV that is given a link as the page of codes shows it."""
    keeper.tap("More", "Let phones in")
    address = keeper.page.get_by_label(link, exact=True).input_value()
    keeper.tap("Score")
    tv = room.phone(address)
    tv.page.set_viewport_size(TV)
    return tv


def tile(tv, number):
    return tv.page.locator(".tile", has_text=f"Table {number} ·")


def game_path(phone):
    return "/games/" + phone.page.url.split("/")[4].partition("?")[0]


def status_of(screen, path):
    return screen.page.evaluate("path => fetch(path).then(answer => answer.status)", path)


def test_three_tables_play_through_a_waiting_list_while_the_tvs_follow(room):
    host = room.member()
    one, two, three = keepers = [start(room, names) for names in TABLES]
    first_games = [*map(game_path, keepers)]
    room_tv = screen_for(room, one, "The room's link")
    table_tv = screen_for(room, one, "The table's link")
    game_tv = screen_for(room, one, "The watch link")
    host.sees("Mo & Vic · Earl & Pia")

    host.tap("Who's next")
    for name, partner in (("Ray", "Bev"), ("Nana", ""), ("Ty", "Rex"), ("Mike", "")):
        host.page.get_by_label("Name", exact=True).fill(name)
        host.page.get_by_label("Partner").fill(partner)
        host.tap("Add to the list")
    host.audit()
    host.tap("Games")
    room_tv.sees("Next up: Ray & Bev, then Nana, Ty & Rex and 1 more")

    three.score(8)
    three.bid(6, 5)
    expect(tile(room_tv, 3)).to_contain_text("Mo & Vic 80 Bid: 6 Earl & Pia 50 Bid: 5")
    host.sees("80 to 50")

    # A Boston in the first hand wins. Both tables offer the same pair, until one seats them.
    one.score(13)
    two.score(13, side=1)
    table_tv.sees("This table's next game will show here")
    expect(tile(room_tv, 1)).to_contain_text("over")
    two.sees("Ray & Bev sit down")
    one.audit()
    assert not one.needs_scrolling()
    before = one.taps
    one.tap("Ray & Bev sit down")
    one.sees("Ray & Bev")
    assert one.taps - before == 1
    two.sees("Nana and Mike sit down")
    two.tap("Nana and Mike sit down")
    room_tv.sees("Next up: Ty & Rex, then Bo & Dee and Kay & Lu")
    expect(tile(room_tv, 2)).to_contain_text("Nana & Mike")

    one.score(9)
    table_tv.has_totals(90, 40)
    one.bid(6, 6)
    one.score(13)
    one.tap("Rematch")
    one.score(6)
    table_tv.has_totals(60, 70)
    expect(tile(room_tv, 1)).to_contain_text("Ann & Cy 60 To bid Ray & Bev 70")
    expect(room_tv.page.locator(".tile")).to_have_count(3)
    assert game_path(table_tv) == game_path(one) != first_games[0]
    game_tv.sees("Bo & Dee")

    pages = (
        *(f"{each}/sheet" for each in (first_games[0], game_path(one), game_path(two))),
        "/room",
        "/",
        "/waiting",
    )
    assert [
        [status_of(tv, page) == 200 for page in pages] for tv in (game_tv, table_tv, room_tv)
    ] == [
        [True, False, False, False, False, False],
        [True, True, False, False, False, False],
        [False, False, False, True, False, False],
    ]
    assert [tv.taps for tv in (room_tv, table_tv, game_tv)] == [0, 0, 0]

    host.open("/nights/tonight").sees("Ann & Cy")
    room_tv.has_no_violations()


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_rematch_and_undo_can_be_tapped_at_the_end_of_any_game(room, players):
    phone = room.keeping(replace(long_game(3, players), called=Called(0)))
    panel, chart = (
        phone.page.locator(each).bounding_box() for each in (".plot", ".plot div > svg")
    )
    assert panel["y"] <= chart["y"] < chart["y"] + chart["height"] <= panel["y"] + panel["height"]
    phone.tap("Rematch", "↶ Undo")
    phone.sees("The next game was taken back.")


def test_the_waiting_list_stays_live_while_a_name_is_being_typed(room):
    phone = room.member().open("/waiting")
    phone.page.get_by_label("Name", exact=True).fill("Ra")
    wait(room.db, "Nana & Mike")
    phone.sees("Nana & Mike")
    expect(phone.page.get_by_label("Name", exact=True)).to_have_value("Ra")


def test_a_seated_phone_is_taken_into_the_rematch(room):
    keeper = room.keeping(family_game())
    invite_seats(room.db, room.game_id)
    invitation = dealt_hands.seats(room.db, room.game_id)[1].invitation
    phone = room.phone(f"/games/{room.game_id}/seat?key={invitation}")
    phone.press(phone.page.locator("button.primary"))
    phone.sees("this phone keeps your seat")
    keeper.tap("Rematch")
    phone.sees("A new game has begun at this table, and you keep your seat.")
    phone.sees("You are Bo.")
    assert game_path(phone) == game_path(keeper)
    keeper.tap("↶ Undo")
    phone.sees("Ann & Cy win")


@pytest.mark.parametrize(
    "size", [TV, {"width": 1024, "height": 768}, {"width": 768, "height": 1024}]
)
def test_one_to_sixteen_tables_fit_one_screen(room, size):
    tv = room.member()
    tv.page.set_viewport_size(size)
    kinds = (
        game(players=LONG_NAMES[:4], start=[{"total": -150}, {"total": 288}]),
        long_game(12, LONG_NAMES),
        long_game(22),
        long_game(4, 3),
    )
    for tables in range(1, 17):
        store(room.db, kinds[tables % len(kinds)])
        expect(tv.open("/room").page.locator(".tile")).to_have_count(tables)
        assert (tv.needs_scrolling(), tv.page.evaluate(_SPILLS)) == (False, []), tables
