"""The score screen under a thumb: how many taps, and which taps must do nothing."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from referee.games.game import load_game
from tests.support.phone import SCREEN
from tests.support.tables import family_game, game, hand

FIRST = hand(8, 5)
FIVE = {"rules": "jokers", "players": 5}
_PRESS = "key => key.click()"


def bids(room):
    return [entry.bid for entry in load_game(room.db, room.game_id).score.in_play.hand.sides]


def stop_the_clock(phone):
    """It then moves only when a test says, so that nothing depends on the machine's speed."""
    phone.page.clock.install()
    phone.page.reload()
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000") + 5)


def hold_saves(phone):
    """Returns the list in which each save waits, until it is continued."""
    held = []
    phone.page.route(
        "**/games/**", lambda r: held.append(r) if r.request.method == "POST" else r.continue_()
    )
    return held


def let_saves_go(phone, held):
    while not held:
        phone.page.wait_for_timeout(20)
    first = held.pop()
    phone.page.route("**/games/**", lambda route: route.continue_())
    first.continue_()
    expect(phone.page.locator("#status[data-saving]")).to_have_count(0)


@pytest.mark.parametrize(
    ("record", "keys", "totals"),
    [
        (game(players=[""] * 4), ["South & North won 7"], (70, 60)),
        (game(FIRST), ["Ann & Cy bid 6", "Bo & Dee bid 5", "Bo & Dee won 6"], (141, 101)),
        (
            game(FIRST),
            [
                "Ann & Cy bid nil",
                "Cy nil",
                "Ann & Cy bid 4",
                "Bo & Dee bid 7",
                "Cy took 0",
                "Ann & Cy won 5",
            ],
            (221, 121),
        ),
        (
            game(hand(1, 12)),
            ["Ann & Cy bid blind", "Ann & Cy bid 6", "Bo & Dee bid 6", "Ann & Cy won 7"],
            (131, 180),
        ),
        (
            game(hand(*[(2, 2)] * 5), **FIVE),
            [f"{name} bid 2" for name in ("Cy", "Dee", "Eli", "Ann", "Bo")]
            + ["Cy won 3", "Dee won 1", "Eli won 2", "Ann won 2"],
            (40, 40, 41, 20, 40),
        ),
    ],
    ids=["first hand: 1", "ordinary: 3", "nil: 6", "blind: 4", "five players: 9"],
)
def test_a_hand_takes_these_taps_and_no_scrolling(room, record, keys, totals):
    phone = room.keeping(record)
    for key in keys:
        assert not phone.needs_scrolling(), key
        phone.keys(key)
    phone.has_totals(*totals)
    assert (phone.taps, phone.needs_scrolling()) == (len(keys), False)


def check_every_way(phone):
    page = phone.page
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        phone.audit()
    for width, size in ((320, "100%"), (390, "200%"), (320, "200%"), (390, "100%")):
        page.set_viewport_size(SCREEN | {"width": width})
        page.evaluate("size => document.documentElement.style.fontSize = size", size)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, (width, size)
        spilled = "keys => keys.filter(k => k.scrollWidth > k.offsetWidth).map(k => k.innerText)"
        assert page.locator(".keys button, .tote, .call").evaluate_all(spilled) == [], (width, size)
        if size == "200%":
            phone.has_no_violations()


def test_every_pad_reads_in_both_themes_at_320_px_and_at_double_size(room):
    phone = room.keeping(replace(family_game(), hands=family_game().hands[:5]))
    for keys in (
        ["Bo & Dee bid blind", "Bo & Dee bid 4"],
        ["Bo & Dee bid 6", "Ann & Cy bid nil"],
        ["Ann nil", "Ann & Cy bid 4"],
        ["Ann took 0", "Ann & Cy ace check"],
    ):
        phone.keys(*keys)
        check_every_way(phone)
    phone.tap("Renege")
    phone.answer("Who reneged?", "Dee")
    check_every_way(phone)
    phone.keys("No.")
    assert not phone.needs_scrolling()
    phone.keys("Ann & Cy won 5")
    phone.press(phone.page.locator(".strip"))
    check_every_way(phone)


def test_five_players_read_in_both_themes_at_320_px_and_at_double_size(room):
    start = [{"total": total} for total in (-105, -1050, 0, 20, 300)]
    phone = room.keeping(game(hand(*[(2, 2)] * 5), start=start, **FIVE))
    check_every_way(phone)
    phone.keys(*(f"{name} bid 2" for name in ("Cy", "Dee", "Eli", "Ann", "Bo")), "Cy won 3")
    check_every_way(phone)


def test_six_no_seven_does_not_score_the_hand(room):
    phone = room.keeping(game(FIRST, hand({}, (5,))))
    stop_the_clock(phone)
    phone.key("Ann & Cy bid 6").evaluate(_PRESS)
    phone.sees("Books won")
    phone.page.clock.run_for(390)
    box = phone.key("Ann & Cy won 7").bounding_box()
    phone.page.mouse.click(box["x"] + 20, box["y"] + 20)
    phone.key("Ann & Cy won 7").press("Enter")
    expect(phone.page.locator("#status[data-saving], .sent")).to_have_count(0)
    assert bids(room) == [6, 5]
    phone.page.clock.run_for(20)
    phone.key("Ann & Cy won 7").evaluate(_PRESS)
    phone.has_totals(141, 101)


def test_the_other_sides_pad_takes_a_tap_at_once(room):
    phone = room.keeping(game(FIRST))
    stop_the_clock(phone)
    phone.key("Ann & Cy bid 6").evaluate(_PRESS)
    expect(phone.key("Ann & Cy bid 6")).to_have_attribute("aria-pressed", "true")
    phone.key("Bo & Dee bid 5").evaluate(_PRESS)
    phone.sees("Books won")


def test_a_pad_that_another_phone_replaces_ignores_the_tap_that_was_on_its_way(room):
    phone = room.keeping(game(FIRST, hand((6,), {})))
    stop_the_clock(phone)
    room.member().open(phone.page.url).keys("Bo & Dee bid 5")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.sees("Books won")
    phone.key("Bo & Dee won 6").evaluate(_PRESS)
    expect(phone.page.locator("#status[data-saving], .sent")).to_have_count(0)
    assert bids(room) == [6, 5]


def test_taps_made_during_a_save_wait_and_each_goes_to_its_own_pad(room):
    phone = room.keeping(game(FIRST))
    held = hold_saves(phone)
    for key in ("Ann & Cy bid 6", "Bo & Dee bid 5", "Bo & Dee bid 7"):
        phone.key(key).click()
    let_saves_go(phone, held)
    assert bids(room) == [6, 7]
    phone.has_totals(80, 50)
    expect(phone.page.locator(".refused")).to_have_count(0)


def test_a_waiting_tap_whose_hand_has_been_scored_is_dropped_and_says_so(room):
    phone = room.keeping(game(FIRST, hand((6,), (5,))))
    held = hold_saves(phone)
    for key in ("Ann & Cy won 7", "Ann & Cy won 7", "Ann & Cy won 8"):
        phone.key(key).click()
    let_saves_go(phone, held)
    phone.has_totals(141, 101)
    phone.sees("“Ann & Cy won 8” came after its pad had gone")
    assert (bids(room), phone.page.evaluate("localStorage.length")) == ([None, None], 0)


def test_a_waiting_correction_lands_though_another_phone_bid_meanwhile(room):
    phone = room.keeping(game(FIRST))
    held = hold_saves(phone)
    for key in ("Ann & Cy bid 6", "Ann & Cy bid 7"):
        phone.key(key).click()
    expect(phone.page.locator(".sent:not(.unlit)")).to_have_text(["7"])
    room.member().open(phone.page.url).keys("Bo & Dee bid 5")
    let_saves_go(phone, held)
    assert bids(room) == [7, 5]
    expect(phone.page.locator(".refused")).to_have_count(0)


def test_taps_that_waited_on_a_dropped_page_land_in_order(room):
    phone = room.keeping(game(FIRST, hand((6,), (5,))))
    hold_saves(phone)
    for key in ("Ann & Cy ace check", "Ann & Cy won 7"):
        phone.key(key).click()
    address = phone.page.url
    phone.page.close()
    phone.page = phone.context.new_page()
    phone.open(address).has_totals(241, 101)
    expect(phone.page.locator(".refused")).to_have_count(0)


def test_a_count_that_waited_behind_an_undo_is_not_scored_as_something_else(room):
    phone = room.keeping(game(FIRST, hand((6,), (5,))))
    phone.keys("Ann & Cy ace check")
    held = hold_saves(phone)
    for key in ("↶ Undo", "Ann & Cy won 7: +161"):
        phone.key(key).click()
    let_saves_go(phone, held)
    phone.sees("Not saved")
    phone.has_totals(80, 50)


def test_a_message_that_goes_does_not_cost_the_second_bid(room):
    phone = room.keeping(game(FIRST))
    phone.keys("Ann & Cy bid 9", "↶ Undo")
    phone.sees("Undone")
    expect(phone.page.locator(".settling")).to_have_count(0)
    phone.page.clock.install()
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000") + 5)
    phone.key("Ann & Cy bid 6").evaluate(_PRESS)
    expect(phone.key("Ann & Cy bid 6")).to_have_attribute("aria-pressed", "true")
    phone.key("Bo & Dee bid 5").evaluate(_PRESS)
    phone.sees("Books won")


def test_undo_and_a_link_wait_for_the_save_before_them(room):
    phone = room.keeping(game(FIRST))
    held = hold_saves(phone)
    for target in (phone.key("Ann & Cy bid 6"), phone.key("Bo & Dee bid 5"), phone.key("↶ Undo")):
        target.click()
    phone.page.get_by_role("link", name="What we need").click()
    let_saves_go(phone, held)
    phone.sees("What do we need?")
    assert bids(room) == [6, None]


def test_undo_stays_in_one_place_and_never_becomes_redo(room):
    phone = room.member()
    phone.tap("New game", "Start the game")
    place = phone.key("↶ Undo").bounding_box()
    for key in ("South & North won 7", "South & North bid 6", "↶ Undo", "↶ Undo"):
        phone.keys(key)
        assert phone.key("↶ Undo").bounding_box() == place
    expect(phone.key("↶ Undo")).to_be_disabled()
    phone.keys("↷ Redo")
    phone.has_totals(70, 60)


def test_a_keyboard_keeps_its_place_and_a_screen_reader_hears_each_step(room):
    phone = room.keeping(game(FIRST))
    focused, voice = phone.page.locator(":focus"), phone.page.locator("body > [aria-live]")
    phone.key("Ann & Cy bid 6").press("Enter")
    expect(voice).to_have_text("Ann & Cy bid 6.")
    expect(focused).to_have_attribute("aria-label", "Ann & Cy bid 6")
    phone.key("Bo & Dee bid 5").press("Space")
    expect(focused).to_have_attribute("aria-label", "Ann & Cy: books won")
    expect(phone.page.locator(".settling")).to_have_count(0)
    for _ in range(8):
        phone.page.keyboard.press("Tab")
    phone.page.keyboard.press("Enter")
    expect(voice).to_have_text("Ann & Cy 141. Bo & Dee 101.")
