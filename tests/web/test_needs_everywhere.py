"""What a side needs is within reach of a dealt hand and of the board, and says only what is so."""

from dataclasses import replace

from referee.games.dealt_hands import share_one_phone
from tests.support.midhand import deal_until
from tests.support.stored import fresh_tap, store
from tests.support.tables import game, hand

NEAR_THE_END = game(start=[{"total": 310}, {"total": 100}])


def test_a_dealt_hand_leads_to_what_its_own_bids_need(db, player):
    game_id = store(db, NEAR_THE_END)
    share_one_phone(db, game_id, "another phone", fresh_tap(db, game_id))
    deal_until(db, game_id, cards_played=2)
    assert "40 to go" in player.open(f"/games/{game_id}").words
    assert "They bid 5, and need 5 to 7 books." in player.tap("What we need").words
    assert "Ann & Cy win if they make it." in player.open(f"/games/{game_id}/board").words


def test_the_board_says_when_the_bids_can_end_the_game(db, player):
    bids = game(hand((5,), (6,)), start=[{}, {}]).hands
    player.open(f"/games/{store(db, replace(NEAR_THE_END, hands=bids))}/board")
    assert "Ann & Cy win if they make it." in player.words
    assert "What do we need?" in player.tap("What we need").words


def test_a_last_stuck_is_not_said_to_lose_when_both_sides_could_be_out(db, player):
    player.open(f"/games/{store(db, game(start=[{'stucks': 2}, {'stucks': 2}]))}/board")
    assert (player.words.count("One more stuck puts them out"), "loses" in player.words) == (
        2,
        False,
    )


def test_the_stuck_that_is_priced_is_of_the_bid_that_is_advised(db, player):
    player.open(f"/games/{store(db, game(start=[{'total': 180}, {'total': 80}]))}/needs")
    assert "Making blind 10 gets them to 380" in player.words
    assert "Stuck on blind 10, they drop to −20." in player.words
