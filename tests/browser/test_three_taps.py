"""The score screen under a thumb: how many taps a hand takes, and how the pads read."""

from dataclasses import replace

import pytest

from tests.support.phone import SCREEN
from tests.support.tables import family_game, game, hand

FIRST = hand(8, 5)
FIVE = {"rules": "jokers", "players": 5}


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


def test_answers_that_share_a_line_do_not_run_into_each_other(room):
    bids = hand({"bid": 4, "nils": [{"seat": 0, "books": 0}]}, {"bid": 7, "challenges_lost": 1})
    phone = room.keeping(game(FIRST, bids, players=["Uncle Raymond", "Bo", "Cy", "Dee"]))
    phone.keys("No.")
    spills = "keys => keys.map(key => key.scrollWidth > key.offsetWidth)"
    assert phone.page.locator(".answered button").evaluate_all(spills) == [False, False]
    assert not phone.needs_scrolling()


def test_five_players_read_in_both_themes_at_320_px_and_at_double_size(room):
    start = [{"total": total} for total in (-105, -1050, 0, 20, 300)]
    phone = room.keeping(game(hand(*[(2, 2)] * 5), start=start, **FIVE))
    check_every_way(phone)
    phone.keys(*(f"{name} bid 2" for name in ("Cy", "Dee", "Eli", "Ann", "Bo")), "Cy won 3")
    check_every_way(phone)
