"""The night's page on paper and on a phone, and merging two names."""

from datetime import date

import pytest

from tests.support.nights import assert_has_every_total, night_of_games
from tests.support.paper import pages_of
from tests.support.stored import store
from tests.support.tables import family_game

SMALLEST_TYPE = """Math.min(...[...document.querySelectorAll('.paper *')]
    .map(each => parseFloat(getComputedStyle(each).fontSize)))"""


def test_a_night_prints_on_one_page_and_can_be_read_on_a_phone(room):
    phone = room.member()
    for games in (1, 4, 6, 9, 12):
        day = date(2026, 7, games)
        records = night_of_games(room.db, games, day)
        phone.open(f"/nights/{day}")
        for paper in ("Letter", "A4"):
            pages = pages_of(phone.page.pdf(format=paper))
            assert len(pages) == 1, (games, paper)
            assert_has_every_total(pages, records)
    phone.audit()
    assert phone.page.evaluate(SMALLEST_TYPE) >= 13


@pytest.mark.parametrize("scripts", [True, False])
def test_two_spellings_are_merged_in_two_taps_and_parted_in_one(room, scripts):
    for name in ("Ann", "Anne"):
        store(room.db, family_game(players=[name, "Bo", "Cy", "Dee"]))
    phone = room.member(scripts).open("/records/of?who=ann")
    phone.tap("Merge another name")
    if scripts:
        phone.audit()
    phone.tap("Anne Won 1 of 1 game")
    phone.sees("2 of 2")
    if scripts:
        phone.audit()
    phone.tap("Undo the merge of Anne")
    phone.sees("Anne no longer counts as Ann.")


def test_a_search_within_a_pairs_games_stays_within_them(room):
    for partner in ("Cy", "Eve"):
        store(room.db, family_game(players=["Ann", "Bo", partner, "Dee"]))
    phone = room.member().open("/records/of?who=ann%0Acy")
    phone.tap("Ann & Cy's games")
    phone.page.get_by_role("searchbox").fill("Ann vs Bo")
    phone.tap("Search")
    phone.page.wait_for_url("**player=*")
    phone.sees("Ann & Cy's games", "h1")
    assert phone.page.locator(".menu a").count() == 1
    phone.audit()
