"""A tournament's rules, set up and played with a script running."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from referee.rules.offences import OFFENCE_NAMES
from referee.storage import rule_sets
from tests.support.tables import game, hand

NOTE = ("Whoever loses a game makes the coffee and shuffles for the winners. " * 3)[:200]
EVERYTHING = {
    "floor": -200,
    "blind_nil_points": 200,
    "joker_leads": True,
    "redeal_without_spades": True,
    "hand_limit": 8,
    "time_limit": 30,
    "first_hand_minimum": 4,
    "reneges_that_lose": 2,
    "boston_points": 250,
    "bubble_survives_failed_nil": True,
    "double_nil_points": 300,
    "penalty_lowers_extra_books": True,
    "wrong_call_penalty": "stuck",
    "wronged_side": "makes_bid",
    "banned_bids": [9],
    "banned_total": 13,
    "first_lead": "lowest_club",
    "first_book_cut": False,
    "redeal_without_faces": "always",
    "offences": {"exposed_card": {"books": 1}, "out_of_turn": {"points": 30}},
}


def answer(phone, question, *labels):
    for label in labels:
        phone.press(
            phone.page.get_by_role("group", name=question).get_by_role(
                "button", name=label, exact=True
            )
        )


def test_a_timed_game_is_set_up_by_the_questions_alone_and_played_to_its_ending(room):
    phone = room.member()
    phone.context.clock.install()
    phone.open("/new").tap("Change", "Make your own house rules")
    phone.page.get_by_label("Name these rules").fill("Friday cup")
    answer(phone, "Do you bid the first hand?", "Yes")
    answer(phone, "What does an extra book score?", "0")
    answer(phone, "How many over is a stuck?", "No limit")
    answer(phone, "What does a bid of ten pay?", "A flat 200")
    phone.sees("Bid 10, won 10: +200.", "#ten_books")
    expect(phone.page.locator("#ten_books")).to_be_in_viewport()
    expect(phone.page.get_by_role("button", name="A flat 200")).to_be_focused()
    answer(phone, "What does a renege cost?", "A stuck")
    answer(phone, "How does the game end?", "On time")
    answer(phone, "How many minutes?", "20")
    phone.audit()
    assert phone.page.locator("details[open]").count() == 0
    phone.tap("Save these rules", "Start the game")
    room.game_id = phone.page.url.rpartition("/")[2]
    tv = room.watcher()
    for screen in (phone, tv):
        screen.sees("19:5", "[data-clock]")

    phone.bid(10, 4)
    phone.score(10)
    phone.has_totals(200, -40)
    phone.bid(5, 6)
    phone.audit()
    assert not phone.needs_scrolling()
    keys = phone.page.locator(".pads").bounding_box()
    phone.context.clock.fast_forward("20:00")
    expect(phone.page.get_by_role("button", name="Time is up")).to_be_visible()
    assert phone.page.locator(".pads").bounding_box() == keys
    phone.audit()
    phone.press(phone.page.get_by_role("button", name="Time is up"))
    for screen in (phone, tv):
        screen.sees("Hand 2, the last")
    phone.score(6)
    for screen in (phone, tv):
        screen.sees("Hand 2 was called as the last")
    tv.has_totals(250, 20)


def test_the_editor_keeps_up_with_what_is_typed_and_finds_an_option(room):
    phone = room.member().open("/house-rules?from=classic")
    phone.page.get_by_label("Name these rules").fill("Ours")
    phone.page.get_by_label("Find an option").fill("bubble")
    expect(phone.page.get_by_label("Points to win")).to_be_hidden()
    expect(phone.page.locator("#remark-bubble_cost")).to_be_visible()
    box = phone.page.get_by_role("spinbutton", name="Bubble bonus")
    box.fill("100")
    phone.sees("Bid 10, won 10: +200.", "#ten_books")
    expect(phone.page.get_by_role("button", name="100 on top")).to_have_attribute(
        "aria-pressed", "true"
    )
    expect(phone.page.locator("#remark-bubble_cost")).to_be_hidden()
    expect(box).to_be_focused()
    box.press("Enter")
    phone.audit()
    assert rule_sets.saved(room.db) == {}
    phone.tap("Save these rules")
    assert rule_sets.saved(room.db)["ours"].rules.bubble_bonus == 100


def test_a_change_in_mid_game_asks_from_when(room):
    phone = room.keeping(game(hand(7, 6), hand((4, 4), (9, 9))))
    phone.tap("More", "Change this game's rules", "No nil", "Show the effect")
    expect(phone.page.get_by_role("button", name="For the whole game")).to_be_in_viewport()
    phone.audit()
    phone.tap("From hand 3, the next")
    phone.sees("The rules change from hand 3.")
    assert phone.key("Ann & Cy bid nil").count() == 0


def test_the_card_keeps_to_one_page_for_as_long_as_it_can_be_read(room):
    for rules, notes, pages in (
        ({}, 2, 1),
        ({}, 6, 1),
        (EVERYTHING, 0, 1),
        (EVERYTHING, 10, 1),
        (EVERYTHING, 20, 2),
    ):
        phone = room.keeping(game(rules=rules | {"notes": [NOTE] * notes}))
        phone.open(f"/games/{room.game_id}/rules/card")
        printed = (PdfReader(BytesIO(phone.page.pdf(format=paper))) for paper in ("Letter", "A4"))
        assert [len(each.pages) for each in printed] == [pages] * 2, notes


@pytest.mark.parametrize(
    ("width", "text", "tallest"), [(390, 100, 66), (320, 100, 85), (390, 200, 200)]
)
def test_the_clock_leaves_the_top_bar_low_and_its_zero_moves_nothing(room, width, text, tallest):
    players = ["Christopher", "Denise", "Tanya", "Bartholomew"]
    phone = room.keeping(
        game(hand(7, 6), hand((6,), ()), players=players, rules={"time_limit": 30})
    )
    phone.context.clock.install()
    phone.page.reload()
    phone.tap("↶ Undo")
    phone.page.set_viewport_size({"width": width, "height": 664})
    phone.page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
    before = phone.page.locator(".top").bounding_box()
    phone.context.clock.fast_forward("31:00")
    expect(phone.page.get_by_role("button", name="Time is up")).to_be_visible()
    assert phone.page.locator(".top").bounding_box() == before
    assert before["height"] <= tallest


def test_many_usual_prices_leave_the_penalty_on_one_screen(room):
    offences = {name: {"books": 2} for name in OFFENCE_NAMES}
    phone = room.keeping(game(hand(7, 6), rules={"offences": offences}))
    phone.open(f"/games/{room.game_id}/hands/2/penalty")
    assert not phone.needs_scrolling()
    phone.tap("The table's usual prices", "A false claim: 2 books")
    assert not phone.needs_scrolling()
    phone.audit()
    phone.tap("Bo & Dee", "Put it on the sheet")
    phone.sees("2 books")


def test_unsaved_rules_outlast_a_look_at_another_tab(room):
    phone = room.member().open("/house-rules?from=classic")
    phone.page.get_by_label("Name these rules").fill("Ours")
    answer(phone, "Do you play nil?", "No nil")
    phone.tap("Referee")
    phone.page.go_back()
    phone.sees("still not saved", "[data-if-restored]:not([hidden])")
    expect(phone.page.get_by_role("button", name="No nil")).to_have_attribute(
        "aria-pressed", "true"
    )
    phone.audit()
    phone.tap("Save these rules")
    assert rule_sets.saved(room.db)["ours"].rules.nil_points is None

    name = phone.open("/house-rules?from=classic").page.get_by_label("Name these rules")
    expect(name).to_have_value("")
    name.fill("Theirs")
    phone.page.reload()
    expect(name).to_have_value("Theirs")
    phone.tap("Discard it")
    expect(name).to_have_value("")
