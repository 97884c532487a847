from referee.screens.blank_sheet import blank_sheet_for
from tests.support.tables import game


def sheet_for(**details):
    record = game(**details)
    return blank_sheet_for(record.rules, record.seating)


def test_a_first_hand_that_bids_itself_has_its_bid_struck_out():
    sheet = sheet_for(players=["Ann", "", "Cy", ""])
    assert [row[0] for row in sheet.rows[:2]] == ["–", ""]
    assert (sheet.names, sheet.name_prompt) == (("Ann & Cy", ""), "Names:")


def test_five_sides_leave_no_room_for_points():
    assert "Points" in sheet_for(rules="jokers", players=3).columns
    assert "Points" not in sheet_for(rules="jokers", players=5).columns
