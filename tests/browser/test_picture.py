"""The picture for the group chat: on the share sheet, or as a file to save."""

import base64
from pathlib import Path

import pytest
from jinja2 import Environment, FileSystemLoader
from playwright.sync_api import expect

from referee.games.index import open_store
from referee.reports.chat import chat_text
from referee.reports.picture.game import game_picture
from referee.reports.picture.night import night_picture
from referee.scoring.replay import replay
from tests.support.pictures import GAMES, NIGHTS, assert_is_the_picture, share_sheet
from tests.support.server import ROOT, Server
from tests.support.stored import store, store_hand_by_hand
from tests.support.tables import family_game

# Each line of type is shrunk to the height of its capitals, since lines are set close.
CLASHES = """svg => {
    const boxes = [...svg.querySelectorAll("text")].map(text => {
        const { x, width } = text.getBBox(), foot = +text.getAttribute("y");
        return { text, x, width, foot, head: foot - .8 * text.getAttribute("font-size") };
    });
    const { width, height } = svg.viewBox.baseVal;
    const meet = (a, b) =>
        a !== b && a.x < b.x + b.width && b.x < a.x + a.width && a.head < b.foot && b.head < a.foot;
    const isOut = a => a.x < 10 || a.x + a.width > width - 10 || a.head < 0 || a.foot > height;
    return boxes.filter(a => isOut(a) || boxes.some(b => meet(a, b))).map(a => a.text.textContent);
}"""


def at_the_picture(room, script=""):
    phone = room.keeping(family_game())
    phone.context.add_init_script(script)
    phone.tap("Share a picture")
    expect(phone.page.locator(".picture img")).to_be_visible()
    return phone


def saved(phone):
    with phone.page.expect_download() as started:
        phone.tap("Save the picture")
    return started.value.suggested_filename, Path(started.value.path()).read_bytes()


def shared(phone):
    phone.tap("Share the picture")
    for _ in range(100):
        if found := phone.page.evaluate("self.shared"):
            return found
        phone.page.wait_for_timeout(50)
    raise AssertionError("Nothing reached the share sheet.")


def test_the_share_sheet_gets_a_png_straight_after_a_tap(room):
    phone = at_the_picture(room, share_sheet())
    assert not phone.needs_scrolling()
    phone.audit()
    sent = shared(phone)
    assert (sent["name"][-4:], sent["byTap"], sent["rest"]) == (".png", True, {})
    assert_is_the_picture(bytes(sent["bytes"]))


@pytest.mark.parametrize(("refusal", "alerts"), [("AbortError", 0), ("NotAllowedError", 1)])
def test_cancelling_is_no_error_and_a_sheet_that_fails_leaves_saving(room, refusal, alerts):
    phone = at_the_picture(room, share_sheet(refusal))
    shared(phone)
    expect(phone.page.get_by_role("alert")).to_have_count(alerts)
    assert_is_the_picture(saved(phone)[1])


def test_with_no_share_sheet_there_is_a_png_to_hold_or_save_and_the_text_to_copy(room):
    phone = at_the_picture(room)
    assert not phone.needs_scrolling()
    phone.audit()
    expect(phone.page.get_by_role("button", name="Share")).to_have_count(0)
    name, png = saved(phone)
    assert name.startswith("spades-") and name.endswith(".png")
    assert_is_the_picture(png)
    shown = phone.page.get_by_role("img", name="Dee reneged in hand 5").get_attribute("src")
    assert_is_the_picture(base64.b64decode(shown.removeprefix("data:image/png;base64,")))
    phone.tap("Copy as text")
    phone.sees("Copied")
    assert (
        phone.page.input_value("textarea").splitlines()[:3]
        == (chat_text(family_game()).splitlines()[:3])
    )
    phone.tap("‹ Back")
    phone.sees("Ann & Cy win", ".result")


def test_with_no_script_the_drawing_is_shown_and_saved(room):
    game_id = store_hand_by_hand(room.db, family_game())
    phone = room.member(scripts=False).open(f"/games/{game_id}/summary")
    phone.tap("Share a picture")
    phone.sees("354 – 231", ".picture svg")
    name, svg = saved(phone)
    assert name.endswith(".svg") and "354 – 231" in svg.decode()
    phone.tap("‹ Back")
    assert phone.page.url.endswith("/summary")


def test_the_night_has_its_picture_and_its_text(room):
    store_hand_by_hand(room.db, family_game(players=["Bo", "Ann", "Dee", "Cy"]))
    store_hand_by_hand(room.db, family_game())
    phone = room.keeping(family_game()).open("/nights/tonight")
    phone.tap("Share a picture")
    expect(phone.page.locator(".picture img")).to_be_visible()
    name, png = saved(phone)
    assert name.startswith("spades-night-")
    assert_is_the_picture(png)
    assert phone.page.input_value("textarea").startswith("♠ Ann & Cy take the night")


def test_the_summary_and_the_nights_page_have_their_text_one_tap_away(room):
    game_id = store_hand_by_hand(room.db, family_game())
    phone = room.member()
    for address, opening in (
        (f"/games/{game_id}/summary", "♠ Ann & Cy win, 354 to 231"),
        ("/nights/tonight", "♠ Ann & Cy take the night"),
    ):
        phone.open(address).tap("Copy as text")
        phone.sees("Copied")
        phone.audit()
        text = phone.page.input_value("textarea")
        assert text.startswith(opening) and "Dee reneged in hand 5" in text


def test_no_words_overlap_or_are_cut_off_even_with_no_script_to_fit_them(browser):
    templates = Environment(loader=FileSystemLoader(ROOT / "templates"), autoescape=True)
    drawings = [game_picture(replay(record)) for record in GAMES.values()]
    with browser.new_page() as page:
        for drawing in (*drawings, *map(night_picture, NIGHTS.values())):
            page.set_content(
                templates.get_template("pictures/drawing.html").render(drawing=drawing)
            )
            assert page.locator("svg").evaluate(CLASHES) == []


@pytest.mark.parametrize("name", ["family", "markup", "scripts"])
def test_webkit_paints_it_too(webkit, tmp_path, name):
    game_id = store(open_store(tmp_path / "data"), GAMES[name])
    with Server(tmp_path / "data") as server:
        webkit.driver.get(f"{server.url}/games/{game_id}/picture")
        webkit.shows("Press and hold")
        source = webkit.value("document.querySelector('.picture img').src")
    assert_is_the_picture(base64.b64decode(source.removeprefix("data:image/png;base64,")))
