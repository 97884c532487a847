"""The corners of other tables' options that their sample games leave out."""

import pytest

import referee
from tests.support.tables import game_data, hand

NIL_0, NIL_2 = ({"seat": seat, "books": 0} for seat in (0, 2))
DOUBLE_NIL = {"bid": 0, "books": 0, "nils": [NIL_0, NIL_2]}
RENEGE, WRONG_CALL = {"challenges_lost": 1}, {"challenges_lost": 1, "wrong_calls": 1}


def scored(*hands, start=None, **options):
    paper = {"start": start} if start else {}
    return referee.score(game_data(*hands, rules={"preset": "classic", **options}, **paper))


def side(bid, books, **more):
    return {"bid": bid, "books": books, **more}


def talk(**price):
    return {"adjustments": [price | {"why": "talk"}]}


FLAT = {"bubble_bonus": 200, "bubble_replaces_bid": True}
BOSTON = {"boston": "scores", "boston_points": 250}
BLINDS = {"blind_minimum": 6, "blind_deficit": 0}
LOWERS = {"penalty_lowers_extra_books": True}
MAKES = {"wronged_side": "makes_bid", "renege_penalty": "deduct"}
BROKEN = [NIL_0 | {"books": 2}]


@pytest.mark.parametrize(
    ("options", "first", "second", "totals"),
    [
        (FLAT | BLINDS, side(10, 11, blind=True), (2, 2), [301, 20]),
        (FLAT, side(10, 9), side(2, 4, **RENEGE), [100, -20]),
        (BOSTON, side(4, 13), (4, 0), [250, -40]),
        (BOSTON | {"failed_nil_cost": "bid"}, side(4, 13, nils=BROKEN), (4, 0), [152, -40]),
        (BOSTON, DOUBLE_NIL, side(4, 13), [200, 49]),
        (BOSTON, side(4, 13, **talk(books=-1)), (4, 0), [49, -40]),
        (BOSTON, side(4, 13, **talk(points=-10)), (4, 0), [240, -40]),
        (BOSTON | {"first_hand_bids_itself": True}, 13, 0, [250, 0]),
        ({"boston_points": 250}, side(13, 13), (4, 0), [130, -40]),
        (
            BLINDS | {"blind_stuck_cost": 15, "blind_loss_doubled": True},
            side(6, 5, blind=True),
            (8, 8),
            [-180, 80],
        ),
        ({"failed_nil_cost": "nothing"}, DOUBLE_NIL | talk(stuck=True), (13, 13), [-200, 130]),
        ({"double_nil_points": 300}, side(0, 2, nils=[*BROKEN, NIL_2]), (11, 11), [-298, 110]),
        (LOWERS, side(4, 9, **RENEGE), (4, 4), [42, 40]),
        (LOWERS | {"bubble_bonus": 100}, side(10, 13, **RENEGE), (1, 0), [200, 10]),
        (LOWERS, side(4, 9, **talk(books=-3)), (4, 4), [42, 40]),
        ({}, side(6, 5, **talk(books=1)), (8, 8), [60, 80]),
        (
            {"first_hand_bids_itself": True},
            {"books": 12, **talk(books=3)},
            {"books": 1, **talk(books=-3)},
            [130, 0],
        ),
        (MAKES | {"over_limit": 3}, side(4, 9), side(1, 4, **RENEGE), [45, -10]),
        (MAKES, side(9, 5, **RENEGE), side(9, 8, **RENEGE), [-90, -90]),
        (MAKES, side(9, 5), side(4, 8, **WRONG_CALL), [-90, 44]),
        (MAKES, side(9, 5, **talk(stuck=True)), side(4, 8, **RENEGE), [-90, 44]),
        (MAKES, side(0, 2, nils=[*BROKEN, NIL_2]), side(8, 11, **RENEGE), [200, 83]),
        (
            {"wrong_call_penalty": "deduct"},
            side(7, 7, **WRONG_CALL),
            side(3, 6, **RENEGE),
            [70, 33],
        ),
        ({"wrong_call_penalty": "stuck"}, side(4, 7, **WRONG_CALL), (7, 6), [-40, -70]),
    ],
)
def test_a_hand(options, first, second, totals):
    assert scored(hand(first, second), **options)["totals"] == totals


def test_a_failed_nil_that_costs_nothing_is_no_stuck():
    result = scored(hand(side(4, 6, nils=BROKEN), (7, 7)), failed_nil_cost="nothing")
    assert result["hands"][0]["sides"][0]["stuck"] is False


@pytest.mark.parametrize(
    ("options", "hands", "ending"),
    [
        ({"first_hand_minimum": 4}, [hand(DOUBLE_NIL, (13, 13))], (None, None)),
        ({"first_hand_minimum": 4}, [hand((7, 7), (6, 6)), hand((3, 3), (9, 10))], (None, None)),
        ({"first_hand_minimum": 8}, [hand((7, 7), (6, 6))], (0, "points")),
        (
            {"first_hand_minimum": 4, "stucks_in_a_game": 1},
            [hand((4, 3), (9, 10))],
            (1, "first_hand"),
        ),
        ({"reneges_that_lose": 2}, [hand(side(4, 7, **RENEGE), (6, 6))] * 2, (1, "reneges")),
        (
            {"reneges_that_lose": 1},
            [hand(side(7, 7, **RENEGE), side(6, 6, **RENEGE))],
            (0, "points"),
        ),
        ({"hand_limit": 1}, [hand((7, 7), (6, 6), last=True)], (0, "hands")),
        ({"hand_limit": 1, "target": 70}, [hand((7, 7), (6, 6))], (0, "points")),
        ({"time_limit": 1, "target": None}, [hand((7, 7), (6, 6))] * 9, (None, None)),
        (BOSTON, [hand((13, 13), (1, 0))], (None, None)),
    ],
)
def test_the_ending(options, hands, ending):
    result = scored(*hands, **options)
    assert (result["winner"], result["ended_by"]) == ending


def test_a_game_from_paper_has_no_first_hand_and_counts_its_hands_from_there():
    hands, start = [hand((3, 3), (9, 10))] * 2, [{"total": 100}, {"total": 90}]
    result = scored(*hands, start=start, first_hand_minimum=4, hand_limit=2)
    assert (len(result["hands"]), result["ended_by"]) == (2, "hands")


def test_bags_start_at_nothing_when_their_limit_is_turned_on():
    bagged = hand((2, 9), (4, 4))
    result = scored(bagged, bagged | {"rules": {"bag_limit": 10}}, bagged, bag_limit=None)
    assert [each["sides"][0]["bags"] for each in result["hands"]] == [7, 7, 4]


def test_each_hand_is_checked_by_its_own_rules():
    with_nil, no_nil = hand(side(4, 4, nils=[NIL_0]), (9, 9)), {"rules": {"nil_points": None}}
    assert scored(with_nil, hand((6, 6), (7, 7), **no_nil))["totals"] == [200, 160]
    with pytest.raises(
        referee.RefereeError, match="Hand 2, Ann & Cy: This table does not play nil"
    ):
        scored(with_nil, with_nil | no_nil)
    smaller = {"rules": {"removed": "2C 2D 2H 2S"}}
    assert scored(with_nil, hand((6, 6), (6, 6), **smaller))["totals"] == [200, 150]


@pytest.mark.parametrize(
    ("charge", "why"),
    [
        (RENEGE, "unless the table turns on “Penalty books lower the extra books”."),
        (WRONG_CALL, "a wrong call sheds none."),
    ],
)
def test_a_side_that_is_over_though_it_gave_up_books_is_told_why(charge, why):
    lines = scored(hand(side(4, 7, **charge), (6, 6)), over_limit=3)["hands"][0]["sides"][0][
        "lines"
    ]
    assert [line["text"].endswith(why) for line in lines if line["rule"] == "over"] == [True]


@pytest.mark.parametrize(
    ("options", "played", "cause"),
    [
        ({}, hand(side(6, 7, wrong_calls=1), (6, 6)), "1 wrong call but 0 lost challenges"),
        ({}, hand(side(6, 7, **talk()), (6, 6)), "“points” is missing"),
        (
            {"first_hand_bids_itself": True},
            hand({"books": 7, **talk(stuck=True)}, 6),
            "nobody can be stuck",
        ),
        ({}, {"rules": {"partners": False}}, "At hand 1, “rules”: “partners” cannot change"),
        ({}, {"rules": {"preset": "house"}}, "“preset” cannot change"),
        ({}, {"rules": {"bord": 3}}, "the nearest known one is “board”"),
        ({}, {"rules": {"board": None}}, "a whole number is needed, not null"),
        ({}, {"rules": {"target": None}}, "The rules from hand 1: .* nothing would end the game"),
        ({}, hand((6, 7), (6, 6), next_rules={"board": 3}), "Hand 1 is over"),
        ({"boston": "scores"}, {}, "needs “Points for a Boston”"),
        ({"wronged_side": "gains_books"}, {}, "hands them across already"),
        ({"partners": False, "wronged_side": "makes_bid"}, {}, "only with two sides"),
        ({"partners": False, "reneges_that_lose": 1}, {}, "only with two sides"),
        ({"partners": False, "first_hand_minimum": 1}, {}, "only with two sides"),
        ({"first_hand_minimum": 14}, {}, "more than a hand's 13 books"),
        ({"hand_limit": 0}, {}, "must be at least 1"),
        ({"banned_bids": [-1]}, {}, "must be at least 0"),
        ({"offences": {"table_tlak": {"books": 3}}}, {}, "the nearest known one is “table_talk”"),
        ({"offences": {"opening": {"books": -3}}}, {}, "as a number from 0"),
        ({"notes": ["x"] * 21}, {}, "at most 20, and there are 21"),
        ({"notes": ["x" * 201]}, {}, "at most 200 characters"),
    ],
)
def test_what_cannot_be_is_refused_with_the_reason(options, played, cause):
    with pytest.raises(referee.RefereeError, match=cause):
        scored(played, **options)


def test_books_that_move_in_several_ways_are_each_told_and_then_summed():
    result = scored(hand(side(4, 7, **RENEGE), side(8, 6, **talk(books=-1))))
    assert [line["text"] for line in result["hands"][0]["sides"][1]["lines"]] == [
        "Gained 3 books as the other side's renege penalty.",
        "With every ruling, the 6 that they won count as 8 books.",
        "Bid 8 and won 6, and the penalty books make it.",
        "The table decided (−1 book): talk.",
    ]


@pytest.mark.parametrize(
    ("options", "charge", "decision"),
    [({"reneges_that_lose": 1}, RENEGE, "not_proven"), ({}, WRONG_CALL, "renege")],
)
def test_a_ruling_and_its_charge_must_agree_on_a_wrong_call(options, charge, decision):
    ruling = {"kind": "renege", "side": 0, "decision": decision}
    with pytest.raises(referee.RefereeError, match="by the rulings, “wrong_calls” is"):
        scored(hand(side(4, 7, **charge), (6, 6), rulings=[ruling]), **options)


def test_the_over_line_names_no_option_that_would_not_have_helped():
    sides = scored(hand(side(4, 10, **RENEGE), (3, 3)), over_limit=3)["hands"][0]["sides"]
    assert sides[0]["lines"][-1]["text"].endswith("Going over goes by the books really won.")
