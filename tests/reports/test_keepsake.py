import re
from dataclasses import replace
from datetime import UTC, datetime
from itertools import pairwise
from random import Random

import pytest

from referee.assets import asset_folder
from referee.formats.records import read_record
from referee.record.game import Called
from referee.record.log import Action, Change
from referee.reports.keepsake import TYPE_SIZES, lay_out
from referee.reports.measuring import PAGE_HEIGHT, PAGE_WIDTH, lines_of, width_of
from referee.reports.pdf_page import POINTS_PER_MM, Document
from referee.reports.summary import summarize
from tests.support.chance import random_game_data
from tests.support.long_games import REASON, WIDEST_NAMES, crowded
from tests.support.paper import LONG_NAMES, one_page_game
from tests.support.tables import NAMES, family_game, game, hand, long_game

FROM_PAPER = [{"total": 300}, {"total": 120}]


def laid_out(record):
    return lay_out(summarize(record))


def assert_fits(page):
    assert page.height <= PAGE_HEIGHT and not page.runs_on
    assert sum(page.sheet.widths) == pytest.approx(PAGE_WIDTH)
    sizes = {text.size for text in (*page.heading, *page.printed_notes, page.rules)}
    assert sizes | {page.sheet.size, page.sheet.small, page.sheet.names_size} <= set(TYPE_SIZES)


@pytest.mark.parametrize("seed", range(12))
def test_the_most_crowded_games_fit(seed):
    names = (WIDEST_NAMES, [f"{'美' * 39}{n}" for n in range(5)], LONG_NAMES)[seed % 3]
    players, points = (5, 4, 3, 5)[seed % 4], (100, 100_000)[seed >= 6]
    assert_fits(laid_out(crowded(names[:players], seed=seed, points=points)))


def test_games_under_any_rules_fit():
    for seed in range(60):
        assert_fits(laid_out(read_record(random_game_data(Random(seed)))))


def test_the_page_tightens_as_the_game_grows():
    pages = [laid_out(long_game(hands)) for hands in (6, 14, 22, 30, 40)]
    assert all(longer.row_height < page.row_height for page, longer in pairwise(pages))
    assert pages[0].score.size > 2 * pages[-1].score.size


def test_an_ordinary_game_of_forty_hands_and_five_players_leaves_nothing_off():
    page = laid_out(long_game(40, 5))
    assert_fits(page)
    assert (page.left_off.text, "in the app" in page.legend.text) == ("", False)


def test_notes_that_do_not_fit_are_counted_and_every_kind_has_its_turn():
    page = laid_out(crowded(NAMES[:4], hands=20))
    assert all(each.kept for each in page.notes)
    more = sum(len(each.note.items) - each.kept for each in page.notes)
    assert more > 1
    assert page.left_off.text == f"See this game's summary in the app for {more} more notes."


def test_corrections_keep_their_caveat_when_some_are_left_off():
    fix = Change(datetime(2026, 7, 4, tzinfo=UTC), Action.CORRECTION, REASON)
    page = laid_out(replace(family_game(), changes=(fix,) * 100))
    (text,) = (each.text for each in page.printed_notes if each.heading == "Corrections.")
    assert re.fullmatch(rf"({re.escape(REASON)} )+\(As noted at the time.*\)", text)
    assert page.left_off.text.endswith(f" {100 - text.count(REASON)} more notes.")


def test_rules_that_do_not_fit_are_pointed_to():
    page = lay_out(replace(summarize(long_game(40, 5)), rules=REASON * 30))
    assert_fits(page)
    assert not page.prints_rules and page.left_off.text.endswith("for the rules.")


def test_columns_that_do_not_fit_are_pointed_to():
    page = laid_out(one_page_game("crowded five with huge figures"))
    assert {column.heading[0] for column in page.sheet.columns} == {"Hand", "Bid/", "Total"}
    assert re.search("Dealers.* points.* are on the sheet in the app$", page.legend.text)


def test_the_turning_point_is_marked_on_the_line_of_the_side_that_it_happened_to():
    page = laid_out(family_game())
    assert page.turn.text == "Hand 5: Dee reneges"
    assert page.plot.turn == page.plot.lines[1].series.points[5]


@pytest.mark.parametrize(
    ("record", "score", "against"),
    [
        (game(hand(6, 7)), "70 – 60", "ahead of Ann & Cy, after 1 hand"),
        (game(hand(7, 6), hand((9, 7), (6, 6))), "120 to −20", "ahead of Ann & Cy, after 2 hands"),
        (long_game(3, 3), "153 · 153 · 153", "Ann, Bo and Cy, after 3 hands"),
        (game(), "", "Ann & Cy against Bo & Dee"),
        (replace(game(hand(6, 7)), called=Called(0)), "60 – 70", "over Bo & Dee, after 1 hand"),
        (game(start=FROM_PAPER), "300 – 120", "ahead of Bo & Dee, from paper"),
        (
            game(hand((5, 6), (7, 7)), start=FROM_PAPER),
            "351 – 190",
            "over Bo & Dee, 1 hand after a start on paper",
        ),
    ],
)
def test_the_score_says_whose_each_total_is(record, score, against):
    summary = summarize(record)
    assert (summary.score, summary.against) == (score, against)


@pytest.mark.parametrize("is_bold", [False, True])
@pytest.mark.parametrize("text", [REASON, "−1234567890", "Zoë Σοφία Наташа", *LONG_NAMES, "W" * 40])
def test_text_is_measured_as_wide_as_the_pdf_draws_it(text, is_bold):
    document = Document("a4")
    document.set_font("sans", "B" * is_bold, 10)
    drawn = document.get_string_width(text) * POINTS_PER_MM
    assert 0.97 < width_of(text, 10, is_bold) / drawn < 1.35


def test_the_sheet_calls_a_lost_challenge_a_renege_only_if_one_was_ruled():
    assert summarize(family_game()).rows[4].sides[1].remark == "Stuck, Renege"
    unruled = game(hand(7, 6), hand((5, 5), {"bid": 7, "books": 8, "challenges_lost": 1}))
    assert summarize(unruled).rows[1].sides[1].remark == "Stuck, Lost challenge"


@pytest.mark.parametrize("hands", [3, 8, 25, 40])
def test_a_first_name_is_not_broken_over_two_lines(hands):
    names = ["Christopher", "Alexandria", "Grandmother", "Bartholomew", "Mary-Margaret"]
    sheet = laid_out(long_game(hands, names)).sheet
    assert [sheet.name_lines(side) for side in range(5)] == [[name] for name in names]


def test_long_names_are_larger_for_the_winners_than_for_the_losers():
    page = laid_out(family_game(players=LONG_NAMES[:4]))
    assert page.result.size > page.against.size


def test_lines_break_at_spaces_and_lose_nothing():
    assert " ".join(lines_of(REASON, 10, 100)) == REASON
    assert lines_of("Al " + "W" * 12, 10, 50) == ["Al WWW", "WWWWW", "WWWW"]


def test_the_stylesheet_has_every_size_of_type():
    styles = (asset_folder("static") / "pages" / "summary.css").read_text("utf-8")
    sizes = re.findall(r" \.pt-(\d+) { font-size: \1pt; }", styles)
    assert tuple(map(int, sizes)) == TYPE_SIZES
