import pytest

import referee
from tests.support.tables import cases, game_data, hand

NIL = {"seat": 0, "books": 0}


@pytest.mark.parametrize(
    "case", [*cases("games.jsonl"), *cases("more-games.jsonl")], ids=lambda case: case["name"]
)
def test_game(case):
    result = referee.score(case["record"])
    result["last_hand_breaches"] = result["hands"][-1]["breaches"] if result["hands"] else []
    assert {key: result[key] for key in case["expect"]} == case["expect"]


@pytest.mark.parametrize(
    ("first", "second", "cause"),
    [
        ((6, 7), (6, 7), "Hand 2: The books add up to 14"),
        ((6, 7), (6,), "Hand 2, Bo & Dee: Their books are missing"),
        ((14, 7), (6, 6), "Hand 2, Ann & Cy: The bid must be from 0 to 13"),
        (7, (6, 6), "Their bid is missing"),
        ((0, 7), (6, 6), "A bid of 0 needs every player"),
        ({"bid": 4, "books": 7, "nils": [NIL | {"blind": True}]}, (6, 6), "not play blind nil"),
        ({"bid": 4, "books": 7, "nils": [NIL, NIL]}, (6, 6), "Ann bid nil twice"),
        ((6, 7), {"bid": 4, "books": 6, "nils": [NIL]}, "Ann is on another side"),
        ({"bid": 4, "books": 1, "nils": [NIL | {"books": 2}]}, (6, 12), "Ann took 2 books on nil"),
        ({"bid": 4, "books": 3, "ace_check": True}, (6, 10), "An ace check takes four books"),
    ],
)
def test_an_impossible_hand_is_refused_naming_the_hand_side_and_cause(first, second, cause):
    with pytest.raises(referee.RefereeError, match=cause):
        referee.score(game_data(hand(7, 6), hand(first, second)))


def test_a_first_hand_that_bids_itself_takes_no_bid():
    with pytest.raises(referee.RefereeError, match="bids itself"):
        referee.score(game_data(hand((6, 7), (6, 6))))
