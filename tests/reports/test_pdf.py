from dataclasses import replace

import pytest

from referee.games.writing import now
from referee.record.log import Change
from referee.reports.pdf import render_pdf
from referee.reports.summary import summarize
from tests.support.paper import PRINTED_GAMES, assert_matches_the_scorer, pages_of
from tests.support.tables import family_game, game, hand, long_game


def printed(record, paper="letter"):
    return pages_of(render_pdf(summarize(record), paper).content)


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("name", PRINTED_GAMES)
def test_the_pdf_matches_the_scorer_and_fits_its_pages(name, paper):
    assert_matches_the_scorer(printed(PRINTED_GAMES[name], paper), name)


def test_the_summary_tells_of_rulings_breaches_corrections_and_rules():
    fixed = Change(now(), "correction", "Hand 2 was put right.")
    (text,) = printed(replace(family_game(), changes=(fixed,)))
    for words in (
        "−70 171 Stuck, Lost challenge",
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
    assert "0 hands" in printed(game())[0]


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
    assert summarize(long_game(1, ["שרה", "مريم"])).totals == "שרה\u200e 61, مريم\u200e 51"


def test_a_side_with_a_short_name_is_introduced():
    (text,) = printed(family_game(short_names=["Aces", ""]))
    assert "Played by Aces (Ann & Cy) and Bo & Dee." in text
