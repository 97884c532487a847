import re
from dataclasses import replace

import pytest

from referee.games.writing import now
from referee.record.log import Change
from referee.reports.pdf import render_pdf
from referee.reports.summary import summarize
from tests.support.long_games import WIDEST_NAMES, crowded
from tests.support.paper import (
    ONE_PAGE_GAMES,
    assert_fills_one_page,
    assert_has_every_total,
    one_page_game,
    pages_of,
)
from tests.support.tables import NAMES, family_game, game, hand, long_game


def printed(record, paper="letter"):
    return pages_of(render_pdf(summarize(record), paper).content)


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("name", ONE_PAGE_GAMES)
def test_the_pdf_fills_one_page_and_has_every_total(name, paper):
    pdf = render_pdf(summarize(one_page_game(name)), paper).content
    assert_fills_one_page(pdf)
    assert_has_every_total(pages_of(pdf), one_page_game(name))


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_longer_game_runs_on_with_every_hand_and_note(paper):
    record = crowded(NAMES, hands=60)
    pages = printed(record, paper)
    assert_has_every_total(pages, record)
    assert "Hand Dealer won Points Total" in pages[1] or "Hand won Points Total" in pages[1]
    text = re.sub(r"W+, for 60 hands[^·]*· page \d+ ", "", " ".join(pages))
    assert all(item in text for note in summarize(record).notes for item in note.items)
    assert "Not on this page" not in text


def test_the_pdf_opens_with_the_result_and_names_the_turning_point():
    (text,) = printed(family_game())
    assert text.startswith(
        "House rules, to 350 ♠ Ann & Cy win 354 – 231 over Bo & Dee, in 6 hands "
        "Ann & Cy were first to 350. Made every bid · Never behind Hand 5: Dee reneges"
    )


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_full_page_still_has_room_to_explain_missing_characters(paper):
    (text,) = printed(crowded([f"{'美' * 39}{name[-1]}" for name in WIDEST_NAMES]), paper)
    assert text.endswith("print the summary from your browser.")


def test_the_summary_tells_of_rulings_breaches_corrections_and_rules():
    fixed = Change(now(), "correction", "Hand 2 was put right.")
    (text,) = printed(replace(family_game(), changes=(fixed,)))
    for words in (
        "Stuck, Renege −70 171",
        "Dee reneged (the K♦ was led; Dee played the 2♦, and later had the 7♦)",
        "Ann & Cy made 5 of 5 bids",
        "Corrections. Hand 2 was put right.",
        "board 4",
    ):
        assert words in text
    assert (
        "as the game now stands. Hand 2: Ann & Cy bid 3"
        in printed(game(hand(7, 6), hand((3, 4), (8, 9))))[0]
    )


def test_accented_greek_and_cyrillic_names_print_and_markup_stays_text():
    names = ["Zoë Łukasz", "Σοφία", "Наташа", "**{nb}** <b>"]
    pdf = render_pdf(summarize(long_game(2, names)))
    assert not pdf.has_missing_characters
    assert all(name in pages_of(pdf.content)[0] for name in names)


def test_a_character_that_cannot_be_drawn_is_marked_and_points_to_the_browser():
    (text,) = printed(long_game(2, ["A美B", "שרה", "Cy", "Dee"]))
    assert "A□B & Cy" in text and "□□□ & Dee" in text
    assert "print the summary from your browser" in text


def test_a_game_with_no_hands_prints():
    assert "No hands yet Ann & Cy against Bo & Dee The game" in printed(game())[0]


@pytest.mark.parametrize(
    ("entry", "legend"),
    [
        ({"bid": 6}, ""),
        ({"bid": 6, "blind": True}, "b in a bid: blind"),
        ({"bid": 6, "nils": [{"seat": 0, "books": 0}]}, "N in a bid: nil"),
        (
            {"bid": 6, "nils": [{"seat": 0, "books": 0, "blind": True}]},
            "N in a bid: nil · b in a bid: blind",
        ),
    ],
)
def test_the_legend_explains_only_the_letters_that_the_bids_use(entry, legend):
    rules = {"preset": "classic", "blind_minimum": 6, "blind_nil_points": 200}
    start = [{"total": -200}, {"total": 100}]
    record = game(hand(entry | {"books": 7}, (6, 6)), rules=rules, start=start)
    assert summarize(record).legend == legend


def test_names_that_begin_alike_stay_apart_when_cut_short():
    summary = summarize(long_game(5, [f"Great-grandmother Wilhelmina {end}" for end in "ABCDE"]))
    assert len({row.dealer for row in summary.rows}) == 5
    assert len({series.label for series in summary.chart.series}) == 5


def test_a_figure_after_a_right_to_left_name_stays_with_that_name():
    assert summarize(long_game(1, ["שרה", "مريم"])).against == "ahead of مريم\u200e, after 1 hand"


def test_a_side_with_a_short_name_is_introduced():
    (text,) = printed(family_game(short_names=["Aces", ""]))
    assert "Played by Aces (Ann & Cy) and Bo & Dee." in text
