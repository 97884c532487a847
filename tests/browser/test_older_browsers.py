"""Chromium, with the features taken out that Safari 15 and a 2022 TV lack."""

import re

import pytest
from playwright.sync_api import expect

from referee.web.static_files import all_styles
from tests.support.server import ROOT
from tests.support.tables import family_game, game, hand

WITHOUT_NEWER_SCRIPTING = """
    delete HTMLFormElement.prototype.requestSubmit;
    delete SubmitEvent.prototype.submitter;
"""
# Each becomes a word that no browser knows, which is how an older one sees it.
NEWER_STYLES = r'cqi\b|dvh\b|:has\(|:is\(|@container|container-type|/ ""'


def made_older(phone):
    def serve_styles(route):
        styles = all_styles(ROOT / "static")
        spoiled = re.sub(NEWER_STYLES, lambda found: f"{found[0][0]}unknown{found[0][1:]}", styles)
        route.fulfill(body=spoiled, content_type="text/css")

    phone.context.add_init_script(WITHOUT_NEWER_SCRIPTING)
    phone.context.route("**/styles.css", serve_styles)
    phone.page.reload()
    return phone


def test_a_game_is_started_scored_and_won(room):
    phone = made_older(room.member())
    phone.tap("New game", "Change", "Jokers")
    phone.sees("Jokers · to")
    phone.tap("House rules", "Start the game")
    phone.score(8)
    phone.has_totals(80, 50)
    phone.tap("More", "Stop early or concede", "South & North win")
    phone.sees("South & North win", "h1")


@pytest.mark.parametrize("size", [(1280, 720), (390, 664)])
def test_the_boards_scores_are_as_large_as_in_a_new_browser(room, size):
    room.keeping(family_game())
    heights = []
    for board in (room.watcher(), made_older(room.watcher())):
        board.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        heights.append(
            [each.bounding_box()["height"] for each in board.page.locator(".total > *").all()]
        )
    assert heights[0] == heights[1] and max(heights[0]) > size[1] / 8


def test_tick_boxes_and_the_word_joker_are_drawn(room):
    phone = made_older(room.member().open("/new"))
    drawn = "(each, part) => getComputedStyle(each, part).content"
    assert phone.page.locator(".tick > span").evaluate(drawn, "::before") == '"☐"'
    phone.open("/referee/book")
    assert phone.page.locator(".joker").first.evaluate(drawn, "::after") == '"joker"'


@pytest.mark.parametrize("is_overtaken", [False, True])
def test_an_entry_outlives_a_page_that_is_dropped_without_warning(room, is_overtaken):
    phone = room.keeping(game(hand(7, 6), hand((6,), (5,))))
    phone.context.set_offline(True)
    phone.key("Ann & Cy won 8").click()
    phone.sees("Not saved yet", "#status")
    phone.page.close()
    if is_overtaken:
        room.member().open(f"/games/{room.game_id}").score(7)
    phone.context.set_offline(False)
    phone.page = phone.context.new_page()
    phone.open("/")
    phone.has_totals(*((131, 111) if is_overtaken else (132, 110)))
    expect(phone.page.get_by_text("You had entered")).to_have_count(int(is_overtaken))
    assert phone.page.evaluate("localStorage.length") == 0
