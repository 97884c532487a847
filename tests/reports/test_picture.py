import random
import re

import pytest

from referee.reports.chat import chat_text, night_text
from referee.reports.measuring import width_of
from referee.reports.picture import drawing as canvas
from referee.reports.picture.game import game_picture
from referee.reports.picture.lettering import lines_of
from referee.reports.picture.night import night_picture
from referee.scoring.replay import replay
from tests.support.pictures import GAMES, NIGHTS
from tests.support.server import ROOT
from tests.support.tables import game, hand


def words(drawing):
    return " ".join(shape.text for shape in drawing.shapes if shape.text)


def drawn(drawing, tag):
    return [shape.attributes for shape in drawing.shapes if shape.tag == tag]


def test_a_games_picture_has_the_night_the_winners_the_score_and_the_moment_with_its_cards():
    picture = game_picture(replay(GAMES["family"]))
    assert words(picture) == (
        "Friday, December 25, 2026 House rules, to 350 Ann & Cy win 354 – 231 "
        "over Bo & Dee, in 6 hands 231 354 Renege K led 2 cut with 7 holding "
        "Dee reneged in hand 5, and it cost Bo & Dee 141 points."
    )
    assert picture.text == chat_text(GAMES["family"])


def test_the_ring_is_on_the_line_and_the_hand_of_the_moment():
    picture = game_picture(replay(GAMES["family"]))
    (ring,) = drawn(picture, "circle")
    (losers,) = (line for line in drawn(picture, "polyline") if line["stroke"] == canvas.BLUE)
    fifth = map(float, losers["points"].split()[5].split(","))
    assert [ring["cx"], ring["cy"]] == pytest.approx(list(fifth), abs=0.1)


def test_a_dash_never_runs_into_a_minus_sign():
    assert "21 to −120" in words(game_picture(replay(GAMES["stuck out"])))


def test_a_game_in_which_nobody_has_scored_can_be_drawn():
    level = game(hand((7, 6), (8, 7)), rules={"preset": "classic", "stuck_cost": 0})
    assert "Tied for the lead" in words(game_picture(replay(level)))


def test_the_colors_are_the_dark_themes():
    dark = re.findall(r"var\(--dark, (#\w+)\)", (ROOT / "static/base.css").read_text("utf-8"))
    used = (canvas.FELT, canvas.EDGE, canvas.INK, canvas.QUIET, canvas.RED, *canvas.SIDE_COLORS)
    assert set(used) <= set(dark)


def test_a_nights_picture_has_a_block_for_each_game_that_a_side_finished():
    picture = night_picture(NIGHTS["usual"])
    assert "Ann & Cy take the night Games won Ann & Cy 2 of 3 Bo & Dee 1 of 2" in words(picture)
    blocks = [each["fill"] for each in drawn(picture, "rect") if "stroke" in each]
    assert blocks == [canvas.GOLD, canvas.GOLD, "none", canvas.BLUE, "none", "none"]
    assert "Best moment, from game 2 K led" in words(picture)


def test_a_crowded_night_says_how_many_it_leaves_out_and_its_text_has_them_all():
    assert "and 7 more teams" in words(night_picture(NIGHTS["thirty games"]))
    text = night_text(NIGHTS["thirty games"])
    assert (len(re.findall(r"\d of \d", text)), text.count("122 to 84")) == (15, 30)


def test_a_nights_text_has_the_tally_each_score_once_and_the_moment():
    assert night_text(NIGHTS["usual"]).splitlines() == [
        "♠ Ann & Cy take the night",
        "Games won: Ann & Cy 2 of 3, Bo & Dee 1 of 2, Ray & Bev 0 of 1.",
        "",
        "1. Bo & Dee win over Ann & Cy, 122 to 84.",
        "2. Ann & Cy win over Bo & Dee, 354 to 231.",
        "3. Ann & Cy win over Ray & Bev, 122 to 84.",
        "4. Ann & Cy lead over Bo & Dee, 70 to 60. Not finished.",
        "",
        "Best moment, from game 2: Dee reneged in hand 5, and it cost Bo & Dee 141 points. "
        "The K♦ was led, and Dee cut with the 2♦, holding the 7♦.",
        "Friday, December 25, 2026 · 4 games · 11 hands",
    ]


def test_an_empty_night_and_a_tied_one_crown_nobody():
    assert night_text(NIGHTS["empty"]) == "♠ No games\n\nFriday, December 25, 2026"
    assert "Ann & Cy and Bo & Dee share the night" in words(night_picture(NIGHTS["tied"]))


def test_teams_and_solo_players_are_tallied_apart():
    night = NIGHTS["teams and solo"]
    for told in (night_text(night), words(night_picture(night))):
        assert re.findall(r"Games won \((\w+)\)", told) == ["teams", "solo"]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("", []),
        ("and so Bo & Dee win", ["and so", "Bo & Dee win"]),
        ("a Boston in hand 2: all", ["a Boston in", "hand 2: all"]),
        ("and so דן כהן won", ["and so", "דן כהן won"]),
        ("Featherstone-Haughton", ["Featherstone-", "Haughton"]),
        ("🇯🇲" * 4, ["🇯🇲" * 2] * 2),
        ("👨‍👩‍👧" * 3, ["👨‍👩‍👧" * 2, "👨‍👩‍👧"]),
    ],
)
def test_lines_break_where_a_reader_would(text, lines):
    assert lines_of(text, 10, 80) == lines


def test_no_text_is_lost_or_too_wide_however_it_breaks():
    chance = random.Random(15)
    for _ in range(300):
        text = "".join(chance.choices("Wi& -2山e\u0301", k=chance.randrange(80)))
        lines = lines_of(text, 20, room := chance.randrange(60, 400), is_bold=True)
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert all(width_of(line, 20, is_bold=True) <= room + 0.01 for line in lines)
