"""Reading printed summaries back, whether they came from the PDF or from Chromium."""

import io
import re

from pypdf import PdfReader

from referee.scoring.replay import replay
from referee.words import figure, signed
from tests.support.tables import NAMES, family_game, long_game

LONG_NAMES = [f"{name} Wolfeschlegelsteinhausen-Bergerdorff III"[:40] for name in NAMES]
PRINTED_GAMES = {
    "house": family_game(),
    "fifteen hands": long_game(15),
    "long names": long_game(15, LONG_NAMES[:4]),
    "five long names": long_game(15, LONG_NAMES),
    "sixty hands": long_game(60),
}


def pages_of(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def assert_matches_the_scorer(pages, name):
    score = replay(PRINTED_GAMES[name])
    rows = [
        r".{1,30}".join(
            re.escape(f"{signed(side.points)} {figure(side.after.total)}") for side in hand.sides
        )
        for hand in score.counted
    ]
    on_page = [next(n for n, page in enumerate(pages) if re.search(row, page)) for row in rows]
    if len(rows) <= 15:
        assert set(on_page) == {0}
        assert "11 12 13 14 15" in pages[0] or len(rows) < 15, "The chart is not on the first page."
        assert len(pages) == 1 or "long names" in name
    else:
        assert set(on_page) == {0, 1}
        assert "Hand Dealer Bid Won Points Total" in pages[1]
