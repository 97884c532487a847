"""Every screen but the hand's own: in both themes, narrow, with large text and long names."""

from dataclasses import replace

import pytest

from referee.games.dealt_hands import share_one_phone
from referee.record.entry import Standing
from referee.record.game import Called
from tests.support.long_games import played_out
from tests.support.midhand import deal_until
from tests.support.night import wait
from tests.support.phone import SCREEN
from tests.support.stored import fresh_tap, store
from tests.support.tables import family_game, long_game

LONG_NAMES = ["Bartholomew Featherstonehaugh-Cholmondel", "Uncle Ray", "W" * 40, "Aunt Bev", "Eli"]
IN_THE_RED = replace(
    long_game(2, LONG_NAMES), start=tuple(map(Standing, (-1050, -105, 20, 300, -1200)))
)
# Text that is hidden by its box, and numbers that lie on two lines or outside their box.
_SPOILED = r"""() => {
    const spoiled = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode, box = text.parentElement;
        if (!text.data.trim() || !box.checkVisibility()) continue;
        if (box.closest(".unseen, textarea, svg")) continue;
        const isClipped = getComputedStyle(box).overflowX !== "visible";
        if (isClipped && box.scrollWidth > box.clientWidth) spoiled.push(text.data);
        for (const number of text.data.matchAll(/−\d+/g)) {
            const range = new Range(), cell = box.closest("td, .total, p, main");
            range.setStart(text, number.index);
            range.setEnd(text, number.index + number[0].length);
            const isOut = range.getBoundingClientRect().width > cell.offsetWidth;
            if (range.getClientRects().length > 1 || isOut) spoiled.push(number[0]);
        }
    }
    return spoiled;
}"""


def check(phone, path):
    page = phone.open(path).page
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        phone.audit()
    page.set_viewport_size(SCREEN | {"width": 320})
    for size in ("100%", "200%"):
        page.evaluate("size => document.documentElement.style.fontSize = size", size)
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, (path, size)
        assert page.evaluate(_SPOILED) == [], (path, size)
    page.set_viewport_size(SCREEN)


@pytest.mark.parametrize(
    "paths",
    [
        "/ /new /history /records /backups /house-rules /nowhere",
        "/rules/card /referee /referee/book /referee/renege /referee/misdeal /referee/talk",
        "{game} {game}/sheet?hand=5 {game}/changes {game}/more {game}/phones {game}/theme",
        "{game}/rules?q=renege {game}/summary {game}/names {game}/rulings/1",
    ],
)
def test_screens_read_well(room, paths):
    game, phone = f"/games/{store(room.db, family_game())}", room.member()
    for path in paths.format(game=game).split():
        check(phone, path)


def test_long_names_and_long_totals_are_whole(room):
    game_id, phone = store(room.db, IN_THE_RED), room.member()
    share_one_phone(room.db, game_id, "another phone", fresh_tap(room.db, game_id))
    deal_until(room.db, game_id, cards_played=8)
    ended = store(room.db, replace(IN_THE_RED, called=Called(0)))
    for path in (f"{game_id}/sheet", f"{game_id}/board", f"{game_id}/table", ended):
        check(phone, f"/games/{path}")
        assert "…" not in phone.page.inner_text("main")
        phone.sees(LONG_NAMES[0], "main")


def test_an_ending_for_two_sides_fits_the_screen(room):
    phone = room.keeping(family_game(players=["Uncle Ray", "Josephine", "Aunt Bev", "Maximilian"]))
    phone.sees("Uncle Ray & Aunt Bev win", "h1")
    phone.sees("Hand 5: Maximilian reneges", "figure")
    assert not phone.needs_scrolling()


@pytest.mark.parametrize("players", [3, 4, 5])
def test_an_ending_without_partners_fits_the_screen_with_people_waiting(room, players):
    wait(room.db, "Ray & Bev", "Nana & Mike")
    names = ("Christopher", "Uncle Ray", "Aunt Bev", "Maximilian", "Jo")[:players]
    played = played_out("jokers", players, seed=1, partners=False)
    phone = room.keeping(replace(played, players=names))
    phone.sees("sit down")
    assert not phone.needs_scrolling()
    phone.audit()
