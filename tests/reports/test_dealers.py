import pytest

from referee.reports.summary import summarize
from tests.support.tables import game, hand


@pytest.mark.parametrize(
    ("players", "dealer"),
    [
        (["Uncle Raymond Jones", "Bo", "Cy", "Dee"], "Uncle R. J."),
        (["Uncle Raymond Jones", "Uncle Reginald James", "Cy", "Dee"], "Uncle Raymond Jones"),
        (["Featherstonehaugh", "Bo", "Cy", "Dee"], "Featherstonehaugh"),
    ],
)
def test_a_dealers_name_is_never_cut_in_the_middle_of_a_word(players, dealer):
    assert summarize(game(hand(7, 6), players=players)).rows[0].dealer == dealer
