"""Misdeals, substitutes and corrections leave a true trace, and warn before they do more."""

from dataclasses import replace
from random import Random

import pytest

from referee.engine.evidence import as_books
from referee.engine.play import play_rules
from referee.games.game import load_game
from referee.steps.hands import EnterHand
from tests.support.chance import random_play
from tests.support.second_hand import RULES, at_the_books, challenge, lost
from tests.support.steps import sides
from tests.support.stored import store, take
from tests.support.tables import family_game, game, hand
from tests.support.underway import started


def count_cards(player, *counts):
    player.tap("Referee", "Misdeal")
    for seat, count in enumerate(counts):
        player.fill(f"seat{seat}", count)
    return player.tap("Judge the deal")


def sit_in(player, leaving, coming):
    return player.tap("More", "Someone sits in", leaving).fill("name", coming).tap("Sit in")


@pytest.mark.parametrize(
    ("counts", "trace"),
    [((12, 13, 14), "Ann drew 1 card from Cy, and the table played on"), ((12,), "put right")],
)
def test_a_misdeal_that_is_played_on_leaves_a_trace_and_keeps_the_bids(db, player, counts, trace):
    now = at_the_books(db, player)
    count_cards(player, *counts).tap("Play on")
    assert (now().in_play.dealer, now().in_play.hand.has_bids) == (1, True)
    assert trace in player.tap("Sheet").words
    assert trace in player.tap("Print the summary").words


@pytest.mark.parametrize("way", ["Pass the deal to Cy", "Play on"])
def test_back_does_not_offer_to_settle_a_misdeal_again(db, player, way):
    at_the_books(db, player)
    count_cards(player, 12, 13, 14).tap(way).back()
    assert "That deal has been settled" in player.words
    assert not (player.offers("Pass the deal") or player.offers("Play on"))


def test_the_next_dealer_can_misdeal_with_the_same_counts(db, player):
    now = at_the_books(db, player)
    count_cards(player, 12, 13, 14).tap("Pass the deal to Cy")
    count_cards(player, 12, 13, 14).tap("Pass the deal to Dee")
    assert (now().in_play.dealer, len(now().in_play.incidents)) == (3, 2)


def test_passing_the_deal_says_before_and_after_that_it_drops_a_renege(db, player):
    now = at_the_books(db, player)
    challenge(player, "Bo").tap("Put it on the score sheet")
    assert "Passing the deal drops this ruling: Bo reneged" in count_cards(player, 12).words
    assert "a ruling was withdrawn, “Bo reneged" in player.tap("Pass the deal").words
    assert (lost(now())[1], [each.kind for each in now().in_play.incidents]) == (
        [0, 0],
        ["misdeal"],
    )


def test_a_game_stopped_after_a_substitute_sat_in_names_the_substitute(db, player):
    now = at_the_books(db, player)
    sit_in(player, "Bo", "Ray").tap("More", "Stop early", "Ray & Dee win")
    ending = player.history[-1]
    assert "Ray & Dee win" in player.words and "gave the game to Ray & Dee" in player.words
    # Bo played the last hand that was scored, and is named for that alone.
    assert ("Bo & Dee +60 6 books" in player.words, player.words.count("Bo")) == (True, 1)
    assert "Game over. Ray & Dee won" in player.tap("Sheet", "See changes").words
    assert "Ray for Bo, from hand 2" in player.tap("Sheet", "Print the summary").words
    assert 'value="Ray"' in player.open(ending).tap("Winners stay").response.text
    rematch = player.open(ending).tap("Rematch").history[-1].rpartition("/")[2]
    assert (
        load_game(db, rematch).record.players
        == now().seating.players
        == ("Ann", "Ray", "Cy", "Dee")
    )


def test_a_second_substitute_in_one_hand_is_not_a_renaming(db, player):
    at_the_books(db, player)
    sit_in(sit_in(player, "Bo", "Ray"), "Ray", "Sam")
    log = player.tap("Sheet", "See changes").words
    assert ("Sam plays in place of Ray" in log, "renamed" in log) == (True, False)


def test_the_sheet_marks_where_a_substitute_came_in(db, player):
    at_the_books(db, player)
    sit_in(player, "Bo", "Ray").score(7)
    assert "Sat in: Ray for Bo, from hand 2 2‡" in player.tap("Sheet").words
    assert "‡ a substitute sat in" in player.tap("Print the summary").words


BLIND_AFTER_A_BAD_START = (hand(12, 1), hand((6, 7), {"bid": 6, "blind": True, "books": 6}))


def test_a_correction_says_first_that_it_puts_another_hand_against_the_rules(db, player):
    game_id = store(db, game(*BLIND_AFTER_A_BAD_START))
    player.open(f"/games/{game_id}/hands/1").fill("books", 7).tap("Save the correction")
    assert "Hand 2 would be marked as against the rules: Bo & Dee went blind" in player.words
    assert load_game(db, game_id).version.revision == 1
    assert "Hand 2 became against the rules" in player.tap("Save it anyway").words
    for page in ("sheet?hand=2", "summary"):
        words = player.open(f"/games/{game_id}/{page}").words
        assert ("as the game now stands" in words, "let stand" in words.lower()) == (True, False)


def test_a_warning_that_the_preview_showed_is_not_asked_again(db, player):
    game_id = store(db, game(*BLIND_AFTER_A_BAD_START))
    player.open(f"/games/{game_id}/hands/1").fill("books", 7).tap("Show what it scores")
    assert "Hand 2 would be marked" in player.words
    player.tap("Save the correction")
    assert load_game(db, game_id).score.counted[0].sides[0].points == 70


def test_a_ruling_on_a_scored_hand_warns_in_the_same_way(db, player):
    game_id = store(db, game(hand(12, 1), hand((6,), {"bid": 6, "blind": True})))
    player.open(f"/games/{game_id}").tap("Referee", "Table talk", "Ann & Cy", "20", "Hand 1")
    assert "Hand 2 would be marked" in player.tap("Record the decision").words
    player.tap("Save it anyway")
    assert load_game(db, game_id).score.totals == [100, 10]


def test_a_raised_board_says_first_which_hands_it_marks_and_keeps_what_was_let_stand(db, player):
    path, now = started(db)
    player.open(path).tap("Bid under 4").bid(3, 8).tap("Let it stand").score(4).bid(5, 6).score(6)
    player.tap("More", "Change this game's rules").fill("board", 6).tap("Show the effect")
    assert "Hand 3 would be marked as against the rules: Ann & Cy bid 5" in player.words
    assert "Hand 2 would" not in player.words
    player.tap("For the whole game")
    assert [(len(h.let_stand), len(h.unwaived)) for h in now().score.counted] == [
        (0, 0),
        (1, 0),
        (0, 1),
    ]


def test_a_correction_says_that_it_moves_later_dealers(db, player):
    path, _ = started(db, hand((6, 7), (6, 6)), hand((6, 7), (6, 6)))
    player.open(f"{path}/hands/2").tap("Dee", under="Dealt by").tap("Save the correction")
    assert "The dealers of later hands would move too. Bo would deal hand 4." in player.words
    assert (
        "The dealers of later hands moved too. Bo deals next." in player.tap("Save it anyway").words
    )


def test_a_correction_says_that_it_drops_a_dealt_hands_cards(db, player):
    table = random_play(play_rules(RULES, 4), Random(3))
    won = table.books_of(0) + table.books_of(2)
    game_id = store(db, game())
    take(
        db, game_id, EnterHand(0, sides((None, won), (None, 13 - won)), play=as_books(table.books))
    )
    player.open(f"/games/{game_id}/hands/1").fill("books", won - 1).tap("Save the correction")
    assert "Hand 1 would lose its dealt cards" in player.words
    assert "Its dealt cards were dropped" in player.tap("Save it anyway").words


def test_a_summary_names_one_winner_however_often_corrections_changed_it(db, player):
    path = f"/games/{store(db, family_game())}"
    player.open(f"{path}/hands/2").fill("books", 0).tap("Save the correction")
    assert "Game over. Bo & Dee won with a Boston" in player.words
    player.open(f"{path}/hands/2").fill("books", 7).tap("Save the correction")
    summary = player.open(f"{path}/summary").words
    assert "from “bid 6, won 7” to “bid 6, won 0”" in summary
    assert ("Ann & Cy win" in summary, "Game over" in summary, "Bo & Dee won" in summary) == (
        True,
        False,
        False,
    )


def test_the_log_and_the_summary_call_people_what_they_are_called_now(db, player):
    path = f"/games/{store(db, replace(family_game(), players=('',) * 4))}"
    player.open(f"{path}/hands/2").fill("books", 8).tap("Save the correction")
    player.tap("More", "Add or fix names").fill("name0", "Al").tap("Save the names")
    for page in ("changes", "summary"):
        words = player.open(f"{path}/{page}").words
        assert ("Hand 2, Al & North: from" in words, "South & North" in words) == (True, False)
    log = player.open(path).tap("↶ Undo", "Sheet", "See changes").words
    assert ("Hand 2, South & North: from" in log, "Undone: South was renamed Al" in log) == (
        True,
        True,
    )
