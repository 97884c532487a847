import pytest

from tests.support.long_games import WIDEST_NAMES, crowded
from tests.support.nights import night_of_games
from tests.support.paper import (
    LONG_NAMES,
    ONE_PAGE_GAMES,
    assert_fills_one_page,
    assert_has_every_total,
    one_page_game,
    pages_of,
)
from tests.support.stored import store
from tests.support.tables import NAMES, family_game, game, long_game

PAPERS = ("Letter", "A4")
SMALLEST_TYPE = "all => Math.min(...all.map(each => parseFloat(getComputedStyle(each).fontSize)))"
OVERFLOW = "each => each.scrollWidth - each.clientWidth"


def opened(room, phone, record, page="summary"):
    return phone.open(f"/games/{store(room.db, record)}/{page}").page


def test_with_no_script_a_summary_fills_one_page_and_has_every_total(room):
    phone = room.member(scripts=False)
    for name in ONE_PAGE_GAMES:
        page = opened(room, phone, one_page_game(name))
        for paper in PAPERS:
            pdf = page.pdf(format=paper)
            assert len(pages_of(pdf)) == 1, (name, paper)
            assert_fills_one_page(pdf)
            assert_has_every_total(pages_of(pdf), one_page_game(name))


@pytest.mark.parametrize("font", ["DejaVu Sans Mono", "DejaVu Serif", "Liberation Sans"])
def test_the_fullest_pages_have_slack_for_another_font(room, font):
    phone = room.member()
    for name in ("the family's game", "forty hands of five", "crowded five"):
        page = opened(room, phone, one_page_game(name))
        page.evaluate("font => document.body.style.fontFamily = font", font)
        assert len(pages_of(page.pdf(format="Letter"))) == 1, name


def test_notes_that_the_paper_leaves_off_are_on_the_screen(room):
    phone = room.member()
    page = opened(room, phone, one_page_game("crowded five"))
    (printed,) = pages_of(page.pdf(format="Letter"))
    shown = page.locator("article").inner_text()
    assert (shown.count(" reneged ("), "Not on this page" in shown) == (40, False)
    assert printed.count(" reneged (") < 40 and "more notes." in printed


def test_a_longer_game_runs_on_with_every_hand_and_note(room):
    record = crowded(NAMES, hands=60)
    page = opened(room, room.member(), record)
    for paper in PAPERS:
        pages = pages_of(page.pdf(format=paper))
        assert_has_every_total(pages, record)
        assert "Points Total" in pages[1]
        assert " ".join(pages).count(" reneged (") == 60


def test_a_blank_sheet_fills_its_pages(room):
    phone = room.member()
    for record, rows in (
        (game(players=["", "", "Cy", ""]), 18),
        (game(rules="jokers", players=5), 40),
        (game(rules={"preset": "classic", "hand_limit": 8}), 10),
        (crowded(WIDEST_NAMES, hands=38), 40),
    ):
        page = opened(room, phone, record, "rules/blank-sheet")
        for paper in PAPERS:
            pdf = page.pdf(format=paper)
            assert_fills_one_page(pdf)
            assert f" {rows - 1} {rows} Rules." in pages_of(pdf)[0]
    long = game(rules={"preset": "jokers", "target": 1000}, players=5)
    page = opened(room, phone, long, "rules/blank-sheet")
    phone.audit()
    assert [len(pages_of(page.pdf(format=paper))) for paper in PAPERS] == [2, 2]


@pytest.mark.parametrize("paper", PAPERS)
def test_the_other_printed_pages_fit_and_keep_their_secrets(room, paper):
    phone = room.member()

    def printed(path):
        return pages_of(phone.open(path).page.pdf(format=paper))

    for record in (family_game(), long_game(15, LONG_NAMES[:4]), long_game(15, LONG_NAMES)):
        path = f"/games/{store(room.db, record)}"
        for page in ("rules/card", "printed-deal"):
            assert len(printed(f"{path}/{page}")) == 1, page
    (night,) = printed("/nights/tonight")
    assert "Ann & Cy win, 354 to 231" in night
    assert "key=" not in " ".join(printed(f"{path}/phones"))


def test_a_phone_shows_figures_that_can_be_read_and_the_whole_sheet_of_up_to_three_sides(room):
    phone = room.member()
    for name in ("the family's game", "classic", "jokers for 3", "jokers for 5"):
        page = opened(room, phone, one_page_game(name))
        phone.audit()
        figures = page.locator("article :is(tbody td, svg text)")
        assert figures.evaluate_all(SMALLEST_TYPE) >= 14
        slides = page.get_by_role("region", name="Score sheet").evaluate(OVERFLOW) > 0
        assert slides == page.get_by_text("Slide the sheet").is_visible() == name.endswith("5")


@pytest.mark.parametrize("text_size", ["100%", "200%"])
def test_only_the_sheet_slides_on_the_narrowest_phone(room, text_size):
    phone = room.member()
    phone.page.set_viewport_size({"width": 320, "height": 568})
    for name in ("the family's game", "crowded five with huge figures"):
        page = opened(room, phone, one_page_game(name))
        page.evaluate("size => document.documentElement.style.fontSize = size", text_size)
        assert page.locator("html").evaluate(OVERFLOW) == 0, name


def test_neither_a_name_nor_its_wins_crowd_the_other_in_a_phones_tally(room):
    night_of_games(room.db, 12)
    page = room.member().open("/nights/2026-07-04").page
    pips = page.locator(".night-tally i")
    assert pips.first.inner_text() == "♠♠♠♠"
    assert pips.first.bounding_box()["height"] == pips.nth(3).bounding_box()["height"]
    page.set_viewport_size({"width": 320, "height": 568})
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.locator(".night-tally bdi").first.bounding_box()["width"] > 150
    assert page.locator("html").evaluate(OVERFLOW) == 0
