"""A file completes the hand in play only if it has every tap that is stored for it."""

import pytest

from referee.games.matching import Match, match
from tests.support.tables import game, hand

NIL = {"nils": [{"seat": 0}]}
DONE = hand({"bid": 4, "books": 6, "nils": [{"seat": 0, "books": 1}]}, (7, 7))


@pytest.mark.parametrize(
    ("begun", "is_completed"),
    [
        (hand({}, (7,)), True),
        (hand(NIL, {}), True),
        (hand({"bid": 4, "nils": [{"seat": 0, "books": 1}]}, (7,)), True),
        (hand({}, (6,)), False),
        (hand({"blind": True}, {}), False),
        (hand({"nils": [{"seat": 2}]}, {}), False),
        (hand({"bid": 4, "nils": [{"seat": 0, "books": 0}]}, (7,)), False),
    ],
)
def test_some_of_the_bids(begun, is_completed):
    found = match(game(hand(8, 5), begun), game(hand(8, 5), DONE))
    assert (found is Match.ADDS) == is_completed


@pytest.mark.parametrize(("counted", "is_completed"), [(7, True), (8, False)])
def test_some_of_the_counts(counted, is_completed):
    begun = hand((6,), (6,), (5,), counting={"books": [None, counted, None]})
    stored, file = (
        game(h, rules="jokers", players=3) for h in (begun, hand((6, 6), (6, 7), (5, 5)))
    )
    assert (match(stored, file) is Match.ADDS) == is_completed
