"""Reading printed summaries back, whether they came from the PDF or from Chromium."""

import io
import math
import re
from functools import cache

from pypdf import PdfReader

from referee.scoring.replay import replay
from referee.words import figure, signed
from tests.support.long_games import WIDEST_NAMES, crowded, played_out
from tests.support.tables import NAMES, family_game, game, hand, long_game

LONG_NAMES = [f"{name} Wolfeschlegelsteinhausen-Bergerdorff III"[:40] for name in NAMES]
_GAMES = {
    "one hand": lambda: game(hand(7, 6)),
    "the family's game": family_game,
    "house": lambda: played_out("house"),
    "classic": lambda: played_out("classic"),
    **{f"jokers for {n}": lambda n=n: played_out("jokers", n) for n in (2, 3, 4, 5)},
    "forty hands of five": lambda: long_game(40, LONG_NAMES),
    "crowded partners": lambda: crowded(WIDEST_NAMES[:4]),
    "crowded five": lambda: crowded(WIDEST_NAMES),
    "crowded five with huge figures": lambda: crowded(LONG_NAMES, points=100_000),
}
ONE_PAGE_GAMES = list(_GAMES)


@cache
def one_page_game(name):
    return _GAMES[name]()


def pages_of(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def assert_has_every_total(pages, record):
    """Row by row and in order, each total after its points, or its books if those are left off."""
    text, place = " ".join(pages), 0
    for each in replay(record).counted:
        sides = (
            rf"(?:{re.escape(signed(side.points))}|/{side.entry.books}) {figure(side.after.total)}"
            for side in each.sides
        )
        row = re.compile(rf" {each.number}[*†‡]* .{{0,75}}?{' .{1,45}?'.join(sides)}(?!\d)")
        found = row.search(text, place)
        assert found, f"Hand {each.number} is not after: {text[place : place + 200]}"
        place = found.end()


def assert_fills_one_page(pdf):
    """From margin to margin, and in no type under 7 points."""
    (page,) = PdfReader(io.BytesIO(pdf)).pages
    heights, sizes = [], []

    def note(text, outer, inner, _font, size):
        if text.strip():
            heights.append(inner[4] * outer[1] + inner[5] * outer[3] + outer[5])
            sizes.append(size * math.hypot(*inner[2:4]) * math.hypot(*outer[2:4]))

    page.extract_text(visitor_text=note)
    assert 32 < min(heights) < 60, "The text does not end at the bottom margin."
    assert 32 < page.mediabox.height - max(heights) < 60
    assert min(sizes) > 6.95
