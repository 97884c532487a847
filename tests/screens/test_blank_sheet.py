import pytest

from referee.screens.blank_sheet import blank_sheet_for
from tests.support.long_games import played_out
from tests.support.tables import game


def sheet_for(**details):
    record = game(**details)
    return blank_sheet_for(record.rules, record.seating)


def test_a_first_hand_that_bids_itself_has_its_bid_struck_out():
    sheet = sheet_for(players=["Ann", "", "Cy", ""])
    assert [row.cells[0] for row in sheet.pages[0][:2]] == ["–", ""]
    assert (sheet.names, sheet.name_prompt) == (("Ann & Cy", ""), "Names:")


def test_five_sides_leave_no_room_for_points():
    assert "Points" in sheet_for(rules="jokers", players=3).columns
    assert "Points" not in sheet_for(rules="jokers", players=5).columns


@pytest.mark.parametrize(
    ("players", "short_names", "names"),
    [
        (["Ann", "", "", "Dee"], [], ("Ann & __________", "Dee & __________")),
        (["", "", "Cy", ""], [], ("Cy & __________", "")),
        (["", "", "", ""], ["Aces", ""], ("Aces", "")),
    ],
)
def test_a_named_player_is_kept_whose_partner_has_no_name(players, short_names, names):
    assert sheet_for(players=players, short_names=short_names).names == names


@pytest.mark.parametrize(
    ("preset", "players"), [("house", 4), ("classic", 4), *(("jokers", n) for n in (2, 3, 4, 5))]
)
def test_one_page_has_rows_enough_for_a_presets_game(preset, players):
    (rows,) = sheet_for(rules=preset, players=players).pages
    assert all(len(played_out(preset, players, seed).hands) <= len(rows) for seed in range(5))


@pytest.mark.parametrize(
    ("options", "rows"),
    [
        ({"hand_limit": 8}, [10]),
        ({"target": None, "hand_limit": 30}, [32]),
        ({"target": None, "hand_limit": 60}, [31, 31]),
        ({"target": None, "time_limit": 90}, [30]),
        ({"target": 1000}, [40, 40]),
        ({"target": 99_999}, [40] * 4),
    ],
)
def test_the_rows_follow_the_games_limits(options, rows):
    sheet = sheet_for(rules={"preset": "jokers", **options}, players=5)
    assert [len(page) for page in sheet.pages] == rows
    assert [row.hand for page in sheet.pages for row in page] == list(range(1, sum(rows) + 1))
    assert sheet.may_run_out == (len(rows) == 4)
