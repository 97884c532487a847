from dataclasses import replace

import pytest

from referee.formats.records import read_record
from referee.record.game import Called
from referee.reports.best_moment import Rank, best_moment
from referee.reports.highlights import badges
from referee.scoring.replay import replay
from tests.support.tables import IN_PLAY, cases, family_game, game, hand

RENEGE = {"kind": "renege", "seat": 3, "side": 1, "verdict": "proven", "decision": "renege"}
RENEGE |= {"led": "KH", "played": "4C", "later": ["9C", "7H"]}
SHORT = {"preset": "classic", "target": 150}
EVEN = hand((6, 7), (6, 6))


def told(record):
    moment = best_moment(replay(record))
    return moment and moment.text


def reneged(bid=7, books=8, lost=1, **ruling):
    theirs = {"bid": bid, "books": books, "challenges_lost": lost}
    return hand((13 - books, 13 - books), theirs, rulings=[RENEGE | ruling])


def test_a_renege_comes_with_its_hand_and_its_cards():
    moment = best_moment(replay(family_game()))
    assert (moment.hand, moment.side, moment.label) == (5, 1, "Renege")
    assert [(each.card, each.caption) for each in moment.cards] == [
        ("KD", "led"),
        ("2D", "cut with"),
        ("7D", "holding"),
    ]


def test_of_the_later_cards_only_the_one_that_proves_it_is_shown():
    assert told(game(hand(7, 6), reneged())).endswith("Dee played the 4♣, holding the 7♥.")


def test_a_renege_that_cost_nothing_is_not_said_to_have():
    assert told(game(hand(7, 6), reneged(4, 7))).startswith("Dee reneged in hand 2. ")
    stuck_anyway = game(hand(7, 6), reneged(9, 8))
    assert told(stuck_anyway).startswith("Dee reneged in hand 2. ")


@pytest.mark.parametrize(
    "ruling",
    [
        {"decision": "not_proven", "verdict": "undecided", "side": None},
        {"decision": "dropped", "side": None},
        {"decision": "held", "verdict": "undecided", "side": None},
    ],
)
def test_a_renege_that_does_not_stand_is_not_told(ruling):
    assert told(game(hand(7, 6), reneged(lost=0, **ruling))) is None


def test_a_lost_challenge_that_names_nobody_is_not_called_a_renege():
    assert (
        told(game(hand(7, 6), hand((5, 5), {"bid": 7, "books": 8, "challenges_lost": 1}))) is None
    )


def test_a_renege_that_the_cards_did_not_prove_is_the_tables_word_and_shows_none():
    assert told(game(hand(7, 6), reneged(verdict="undecided"))) == (
        "The table ruled that Dee reneged in hand 2, and it cost Bo & Dee 141 points."
    )


def test_a_renege_that_loses_the_game_says_so_even_if_its_hand_was_not_scored():
    rules = {"preset": "house", "reneges_that_lose": 1}
    cost = "Dee reneged in hand 2, and it cost Bo & Dee the game."
    assert told(game(hand(7, 6), reneged(), rules=rules)).startswith(cost)
    unscored = hand((5,), {"bid": 7, "challenges_lost": 1}, rulings=[RENEGE])
    record = game(hand(7, 6), unscored, rules=rules)
    moment = best_moment(replay(replace(record, called=Called(0))))
    assert (moment.sentence, moment.hand) == (cost, None)
    for called in (None, Called(None), Called(1)):
        assert told(replace(record, called=called)).startswith("Dee reneged in hand 2. ")


def test_a_hand_after_the_end_is_not_told():
    assert told(game(EVEN, EVEN, EVEN, reneged(), rules=SHORT)) == "Ann & Cy were never behind."


def test_a_feat_stays_with_whoever_was_in_the_seat():
    blind = hand({"bid": 7, "books": 7, "blind": True}, (6, 6))
    later = hand((6, 7), (6, 6), players=["Ray", "Bo", "Cy", "Dee"])
    assert (
        told(game(hand(4, 9), blind, later)) == "Ann & Cy went blind for 7 in hand 2, and made it."
    )
    left = {**reneged(player="Dee"), "players": ["Ann", "Bo", "Cy", "Ray"]}
    assert told(game(hand(7, 6), left)).startswith("Dee reneged in hand 2")


def test_a_blind_or_a_bubble_that_was_stuck_is_no_feat():
    assert told(game(hand(4, 9), hand({"bid": 7, "books": 6, "blind": True}, (6, 7)))) is None
    assert told(game(hand(4, 9), hand((10, 9), (4, 4)))) is None
    made = game(hand(4, 9), hand((10, 11), (4, 2)))
    assert told(made) == "Ann & Cy made a bubble in hand 2: bid 10, and won 11."


def test_a_nil_is_the_players_own():
    nil = hand({"bid": 4, "books": 5, "nils": [{"seat": 2, "books": 0}]}, (7, 8))
    assert told(game(nil, rules="classic")) == "Cy made a nil in hand 1."


def test_a_comeback_is_told_only_of_winners():
    hands = hand((7, 6), (7, 7)), hand((9, 9), (5, 4)), hand((9, 9), (4, 4)), hand((5, 6), (7, 7))
    assert told(game(*hands, rules=SHORT)) == (
        "Ann & Cy came back from 140 down, and went ahead for good in hand 3."
    )
    assert told(game(*hands[:3], rules=SHORT)) is None
    hands[2]["players"] = ["Ray", "Bo", "Cy", "Dee"]
    assert told(game(*hands, rules=SHORT)) == (
        "Ann & Cy were 140 down, but Ray & Cy went ahead for good in hand 3."
    )


def test_a_late_lead_is_told():
    record = game(hand((6, 6), (7, 7)), hand((9, 9), (4, 4)), rules=SHORT)
    assert told(record) == "Ann & Cy went ahead in the last hand."


def test_nothing_is_claimed_of_the_hands_on_paper():
    start = [{"total": 300}, {"total": 290}]
    assert told(game(hand((4, 4), (10, 9)), hand((6, 7), (6, 6)), start=start)) is None
    assert told(game(reneged(), start=start)).startswith("Dee reneged, and it cost")


def test_winners_by_gift_have_no_race_to_boast_of():
    assert told(replace(IN_PLAY, called=Called(1))) is None


def test_in_every_shared_game_the_moment_agrees_with_the_sheet():
    ranks = set()
    for case in cases("games.jsonl") + cases("more-games.jsonl"):
        if "error" in case["expect"]:
            continue
        score = replay(read_record(case["record"]))
        if not (moment := best_moment(score)) or moment.hand is None:
            continue
        ranks.add(moment.rank)
        hand = score.counted[moment.hand - 1]
        side = hand.sides[moment.side]
        if moment.rank in (Rank.BOSTON, Rank.SWEEP):
            assert side.entry.books == hand.deck.books
        elif moment.rank in (Rank.BLIND, Rank.BUBBLE):
            assert side.made_bid and side.entry.books >= side.entry.bid
        elif moment.rank in (Rank.NIL, Rank.BLIND_NIL):
            assert any(not nil.books for nil in side.entry.nils)
        elif moment.label != "Renege":
            assert moment.side == score.outcome.winner
            assert side.after.total == max(each.after.total for each in hand.sides)
    assert len(ranks) >= 6


def test_winning_every_book_is_told_where_the_rules_have_no_boston():
    assert told(game(EVEN, hand((9, 13), (4, 0)), rules="classic")) == (
        "Ann & Cy won all 13 books in hand 2."
    )
    nil = {"bid": 2, "books": 0, "nils": [{"seat": 1, "books": 0}]}
    assert told(game(EVEN, hand((9, 13), nil), rules="classic")) == "Bo made a nil in hand 2."


@pytest.mark.parametrize(
    "let_off",
    [
        {"bid": 7, "books": 5, "blind": True},
        {"bid": 3, "books": 5, "nils": [{"seat": 0, "books": 1}]},
    ],
)
def test_what_only_the_other_sides_renege_made_is_no_feat_on_the_picture_or_in_a_badge(let_off):
    theirs = {"bid": 7, "books": 8, "challenges_lost": 1}
    rules = {"preset": "house", "wronged_side": "makes_bid"}
    score = replay(game(hand(7, 6), hand(let_off, theirs), rules=rules))
    side = score.counted[1].sides[0]
    assert side.made_bid and len(side.nils_made) == len(side.entry.nils)
    assert best_moment(score) is None
    assert badges(score, 0, wins=1, is_tonight=True) == ("Never behind",)
