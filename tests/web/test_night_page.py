"""The night's PDF, read back."""

import io

import pytest
from pypdf import PdfReader

from tests.support.nights import assert_has_every_total, night_of_games
from tests.support.paper import pages_of
from tests.support.stored import store
from tests.support.tables import game, hand


@pytest.mark.parametrize(("paper", "width"), [("letter", 612), ("a4", 595)])
@pytest.mark.parametrize("games", [1, 4, 6, 9, 12])
def test_a_night_fills_one_page_with_every_total(db, visitor, paper, width, games):
    records = night_of_games(db, games)
    sent = visitor.get(f"/nights/2026-07-04.pdf?paper={paper}")
    assert "spades-night-2026-07-04.pdf" in sent.headers["Content-Disposition"]
    (page,) = PdfReader(io.BytesIO(sent.data)).pages
    assert round(page.mediabox.width) == width
    heights = []
    page.extract_text(
        visitor_text=lambda text, _, at, *rest: text.strip() and heights.append(at[5])
    )
    assert min(filter(None, heights)) < 0.1 * float(page.mediabox.height)
    assert_has_every_total(pages_of(sent.data), records)
    assert "Saturday, July 4, 2026" in pages_of(sent.data)[0]


def test_a_big_night_of_long_names_runs_on_and_loses_nothing(db, visitor):
    pairs = [(f"{'W' * 37}{number}a", f"{'M' * 37}{number}b") for number in range(32)]
    records = night_of_games(db, 40, pairs=pairs)
    pages = pages_of(visitor.get("/nights/2026-07-04.pdf").data)
    assert len(pages) > 1 and "Teams: games won" in pages[0]
    assert_has_every_total(pages, records)


def test_a_name_that_the_pdf_cannot_draw_is_explained_on_the_same_page(db, visitor):
    night_of_games(db, 1, pairs=[("李", "Cy"), ("<b>Bo</b>", "{nb}")])
    (page,) = pages_of(visitor.get("/nights/2026-07-04.pdf").data)
    assert "□ & Cy" in page and "<b>Bo</b> & {nb}" in page and "print the night's page" in page
    assert "<b>Bo</b> & {nb}" in visitor.read("/nights/2026-07-04")


def test_an_empty_night_and_an_unknown_paper_say_so(visitor):
    assert "No games" in visitor.read("/nights/tonight")
    assert "No games" in pages_of(visitor.get("/nights/tonight.pdf").data)[0]
    assert "letter or a4" in visitor.read("/nights/tonight.pdf?paper=legal")


def test_a_game_from_paper_does_not_claim_to_know_its_length(db, visitor):
    store(db, game(hand((5, 6), (7, 7)), start=[{"total": 300}, {"total": 120}]))
    assert "House rules · 1 hand after paper" in visitor.read("/nights/tonight")
