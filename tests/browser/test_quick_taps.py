"""Taps that come too soon, or while a save is on its way."""

import pytest
from playwright.sync_api import expect

from referee.games.game import load_game
from tests.support.tables import game, hand

FIRST = hand(8, 5)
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


def tap_offline_and_close(phone, *keys):
    """Returns the page's address, for the blank page that takes its place."""
    address = phone.page.url
    phone.context.set_offline(True)
    for key in keys:
        phone.key(key).click()
    phone.page.close()
    phone.context.set_offline(False)
    phone.page = phone.context.new_page()
    return address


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
    address = tap_offline_and_close(phone, "Ann & Cy ace check", "Ann & Cy won 7")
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


def test_a_tap_left_behind_waits_for_the_one_before_it(room):
    phone = room.keeping(game(FIRST, hand((6,), (5,))))
    address = tap_offline_and_close(phone, "Ann & Cy ace check", "Ann & Cy won 7")
    held = hold_saves(phone)
    phone.open(address)
    while not held:
        phone.page.wait_for_timeout(20)
    held.pop().abort()
    expect(phone.page.locator("#page[inert]")).to_have_count(0)
    assert held == []
    phone.page.unroute_all()
    phone.open(address).has_totals(241, 101)


def test_a_tap_that_was_undone_is_not_sent_from_a_dropped_page(room):
    phone = room.keeping(game(FIRST, hand((6,), (5,))))
    address = tap_offline_and_close(phone, "Ann & Cy won 7", "↶ Undo", "Ann & Cy won 8")
    phone.open(address).has_totals(142, 100)
    expect(phone.page.locator(".refused")).to_have_count(0)


def test_a_second_count_from_a_dropped_page_is_shown_and_not_scored(room):
    phone = room.keeping(game(FIRST, hand((6,), (5,))))
    address = tap_offline_and_close(phone, "Ann & Cy won 7", "Ann & Cy won 8")
    phone.open(address).sees("won 8", ".refused")
    phone.has_totals(141, 101)


def test_a_count_is_not_scored_against_a_bid_that_was_still_waiting(room):
    phone = room.keeping(game(FIRST, hand({}, (5,))))
    held = hold_saves(phone)
    for key in ("Ann & Cy bid 6", "Ann & Cy bid 7"):
        phone.key(key).click()
    held.pop().continue_()
    phone.key("Ann & Cy won 6: +60").click()
    let_saves_go(phone, held)
    phone.sees("Not saved")
    phone.has_totals(80, 50)
    assert bids(room) == [7, 5]


@pytest.mark.parametrize(
    ("switches", "lit", "totals"),
    [
        (["Ann & Cy", "Ann & Cy"], [], (141, 101)),
        (["Ann & Cy", "Ann & Cy", "Ann & Cy"], ["Ann & Cy"], (241, 101)),
        (["Ann & Cy", "Bo & Dee"], ["Bo & Dee"], (141, 201)),
        (["Ann & Cy", "Bo & Dee", "Ann & Cy"], ["Ann & Cy"], (241, 101)),
    ],
)
def test_a_switch_goes_on_and_off_during_a_save(room, switches, lit, totals):
    phone = room.keeping(game(FIRST, hand((6,), (5,))))
    held, labels = hold_saves(phone), "keys => keys.map(key => key.getAttribute('aria-label'))"
    for name in switches:
        phone.key(f"{name} ace check").click()
    phone.key("Ann & Cy won 7").click()
    for _ in switches:  # The lights outlast each page that arrives meanwhile.
        pressed = phone.page.locator("[aria-pressed=true]").evaluate_all(labels)
        assert pressed == [f"{name} ace check" for name in lit]
        held.pop().continue_()
        while not held:
            phone.page.wait_for_timeout(20)
    let_saves_go(phone, held)
    phone.has_totals(*totals)


@pytest.mark.parametrize(
    ("hands", "keys", "arrives", "stored"),
    [
        ((), ["Ann & Cy bid nil", "Ann & Cy bid 4"], "Who bids nil?", [None, None]),
        ((hand((6,), (5,)),), ["Change the bid of Ann", "Ann & Cy won 7"], "A new bid", [6, 5]),
    ],
)
def test_a_tap_on_a_pad_that_is_giving_way_is_dropped(room, hands, keys, arrives, stored):
    phone, held = room.keeping(game(FIRST, *hands)), []
    phone.page.route(lambda url: "open=" in url, lambda route: held.append(route))
    for key in keys:
        phone.key(key).click()
    assert phone.page.evaluate("localStorage.length") == 0
    held.pop().continue_()
    phone.sees(arrives)
    phone.sees(f"“{keys[1]}” came after its pad had gone")
    assert bids(room) == stored


def test_low_keys_arrive_as_a_new_pad_and_stay_for_the_next_bid(room):
    phone = room.keeping(game(FIRST))
    stop_the_clock(phone)
    phone.key("Ann & Cy bid 4").wait_for()
    phone.page.locator("#rarely button").evaluate(_PRESS)
    phone.key("Bo & Dee bid 2").evaluate(_PRESS)
    expect(phone.page.locator("#status[data-saving], .sent")).to_have_count(0)
    phone.page.clock.run_for(410)
    place = phone.key("Bo & Dee bid 3").bounding_box()
    phone.key("Ann & Cy bid 8").evaluate(_PRESS)
    expect(phone.key("Ann & Cy bid 8")).to_have_attribute("aria-pressed", "true")
    assert (bids(room), phone.key("Bo & Dee bid 3").bounding_box()) == ([8, None], place)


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
