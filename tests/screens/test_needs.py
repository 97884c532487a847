"""The points to go, the line under the pads and the page, in positions that a table would know."""

import pytest

from referee.scoring.replay import replay
from referee.screens.needs import needs_screen
from referee.screens.outlook import outlooks
from referee.screens.stakes import stakes
from tests.support.tables import family_game, game, hand

STUCK_LAST_HAND = {"stucks": 1, "stucks_in_a_row": 1}
NEAR_THE_END = ({"total": 293, "bags": 3}, {"total": 171, "bags": 2, **STUCK_LAST_HAND})
FLOOR = {"preset": "classic", "floor": -200}


def position(start, *bids, **details):
    """A game from each side's total or standing, with its bid or entry in the hand in play."""
    start = [{"total": each} if isinstance(each, int) else each for each in start]
    hands = [hand(*((bid,) if isinstance(bid, int) else bid for bid in bids))] if bids else []
    return replay(game(*hands, start=start, **details))


def line(score):
    return " ".join(stake.text for stake in stakes(score))


def page(score, side):
    return [str(sentence) for sentence in needs_screen(score).sides[side].sentences]


def test_each_side_has_its_points_to_go_and_one_word_on_its_stucks():
    first, second = outlooks(position(NEAR_THE_END))
    assert (first.to_go, first.progress, first.tally) == ("57 to go", 83, "3 bags")
    assert (second.tally, second.warnings) == ("2 bags", ("One more stuck loses",))
    assert [view.progress for view in outlooks(position((-105, 400)))] == [0, 100]


def test_a_finished_game_needs_nothing():
    score = replay(family_game())
    assert ([view.to_go for view in outlooks(score)], stakes(score)) == (["", ""], [])
    assert needs_screen(score).sides == ()


def test_a_tie_break_has_no_points_to_go():
    score = replay(game(hand((6, 6), (7, 7)), start=[{"total": 300}, {"total": 290}]))
    assert [view.to_go for view in outlooks(score)] == ["tie-break"] * 2
    assert line(score) == "Tie-break: this hand can decide it."
    assert page(score, 0)[0].endswith("is sure to win.")


@pytest.mark.parametrize(
    ("score", "said"),
    [
        (position(NEAR_THE_END), "Bo & Dee may go blind. Stuck again, they lose."),
        (position(NEAR_THE_END, 6, {}), "Bo & Dee may go blind. Stuck again, they lose."),
        (position(NEAR_THE_END, {}, 6), "Stuck again, Bo & Dee lose."),
        (position(NEAR_THE_END, 6, 6), "Ann & Cy win if they make it. Bo & Dee lose if stuck."),
        (position((70, 60), 6, 6), ""),
        (position((STUCK_LAST_HAND,) * 2), "A stuck puts either side out."),
        (position(({"bags": 8}, 0)), "2 more bags cost Ann & Cy 100."),
        (position(({"total": 293, "bags": 8}, 0), 6, 6), "Ann & Cy win with 6 or 7."),
        (position((289, 0), 6, 6), "Ann & Cy win with 7 or 8."),
        # Bo & Dee could pass them with an ace check, unless Ann & Cy leave them short.
        (position((293, 200), 6, 6), "Ann & Cy win with 8."),
        (position((0, -150), 6, 6, rules=FLOOR), "Bo & Dee lose if stuck."),
        (position((0, -130), 6, 6, rules=FLOOR), ""),
        (position((0, 0), 13, 4), "Ann & Cy win if they make it."),
        (position((410, 0, 0), 9, 5, 5, rules="jokers", players=3), "Ann wins by making 9."),
    ],
)
def test_the_line_under_the_pads(score, said):
    assert line(score) == said


def test_only_a_warning_hurts():
    assert [stake.hurts for stake in stakes(position(NEAR_THE_END, 6, 6))] == [False, True]


def test_the_page_before_the_bids():
    score = position(NEAR_THE_END)
    assert page(score, 0) == [
        "Making 6 gets them to 353.",
        "Or 4 and a nil, to 433.",
        "They could still be caught. Making a bubble of 10 is sure to win.",
        "Stuck on 6, they drop to 233.",
        "They hold 3 bags. 7 more cost 100.",
    ]
    assert page(score, 1) == [
        "Making a bubble of 10 gets them to 371, and wins.",
        "Or blind 9, to 351.",
        "Or 8 and a nil, to 351.",
        "They were stuck last hand. Stuck again loses.",
        "They hold 2 bags. 8 more cost 100.",
        "They are 122 behind, and may go blind.",
    ]
    blinds = needs_screen(score).sides[1].blinds
    assert [(each.bid, each.total, each.gets_there) for each in blinds[3:6]] == [
        ("8", 331, False),
        ("9", 351, True),
        ("10", 471, True),
    ]


def test_the_page_counts_a_lost_challenge_in_what_a_bid_needs():
    score = position(NEAR_THE_END, 6, {"bid": 4, "challenges_lost": 1})
    assert page(score, 0)[0] == "They bid 6, and need 3 to 8 books."
    assert page(score, 1)[0] == "They are stuck, however the books fall."


def test_the_page_warns_of_bags_and_of_the_floor():
    score = position(({"total": 448, "bags": 8}, -150), rules=FLOOR)
    assert page(score, 0)[0] == "Making 6 gets them to 508, and wins, barring a bag penalty."
    assert page(score, 1)[0] == "No bid gets them to 500 in this hand."
    assert "Stuck on 5, they drop to −200 and are out." in page(score, 1)


def test_a_nil_that_is_already_counted_is_respected():
    made, failed = ({"bid": 0, "nils": [{"seat": seat, "books": 8 * seat}]} for seat in (0, 1))
    rules = {"preset": "jokers", "nil_points": 100}
    score = position((450, 450, 0), made, failed, 7, rules=rules, players=3)
    assert line(score) == "Ann wins with the nil made."
    assert page(score, 1)[0] == "They are stuck, however the books fall."


def test_penalty_books_make_a_bid_but_do_not_earn_its_bubble():
    score = position((160, 0), {}, {"challenges_lost": 1})
    assert page(score, 0)[0].startswith("Making a bubble of 10 gets them to 360")


def test_counts_that_fit_no_hand_promise_nothing():
    nil = {"bid": 4, "nils": [{"seat": 0, "books": 12}]}
    score = position(NEAR_THE_END, nil, {"bid": 6, "ace_check": True})
    assert (stakes(score), needs_screen(score).sides) == ([], ())


def test_a_side_that_bags_its_way_to_the_floor_is_reckoned_with_where_a_boston_has_points():
    rules = {
        "preset": "classic",
        "floor": -200,
        "stucks_in_a_row": 3,
        "boston": "wins",
        "boston_points": 200,
    }
    start = [{"total": 260, "stucks": 2, "stucks_in_a_row": 2}, {"total": -189, "bags": 3}]
    score = replay(game(hand((7,), (4,)), rules=rules, start=start))
    assert "Ann & Cy can lose if stuck." in [stake.text for stake in stakes(score)]
