import pytest

from referee.screens.records import records_screen
from referee.standings.appearances import Career


def career(results, is_pair=False):
    return Career("ann", "Ann", is_pair, results, {"bids": 3, "bids_made": 2})


@pytest.mark.parametrize(
    ("results", "detail"),
    [
        ("", "No result yet · made 2 of 3 bids"),
        ("WWL", "Won 2 of 3 games · made 2 of 3 bids"),
        ("WLL", "Won 1 of 3 games · made 2 of 3 bids · lost 2 in a row"),
    ],
)
def test_a_streak_is_told_from_two_games(results, detail):
    assert records_screen([career(results)], 1).groups["Players"][0].detail == detail


def test_pages_go_on_while_either_group_has_more():
    careers = [career("W"), *[career("W", is_pair=True)] * 51]
    first, second = records_screen(careers, 1), records_screen(careers, 2)
    assert (first.previous, first.next, [*first.groups]) == (None, 2, ["Players", "Partnerships"])
    assert (second.previous, second.next, [*second.groups]) == (1, None, ["Partnerships"])
