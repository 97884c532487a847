from dataclasses import replace
from datetime import datetime

from referee.record.game import Called
from referee.reports.chat import chat_text
from tests.support.paper import LONG_NAMES
from tests.support.tables import IN_PLAY, family_game, game, hand, long_game


def lines(record):
    return chat_text(record).splitlines()


def test_the_text_gives_the_score_once_and_tells_the_best_moment():
    assert lines(replace(family_game(), started=datetime(2026, 12, 26, 1, 30).astimezone())) == [
        "♠ Ann & Cy win, 354 to 231",
        "Over Bo & Dee, in 6 hands.",
        "Dee reneged in hand 5, and it cost Bo & Dee 141 points. "
        "The K♦ was led, and Dee cut with the 2♦, holding the 7♦.",
        "Friday, December 25, 2026 · House rules, to 350",
    ]


def test_with_more_sides_each_total_stands_beside_its_name_from_the_highest_down():
    assert lines(long_game(2, 3))[:2] == ["♠ Ann leads, after 2 hands", "Ann 112, Cy 102, Bo 92"]


def test_long_names_are_never_cut():
    text = chat_text(long_game(60, LONG_NAMES))
    assert all(name in text for name in LONG_NAMES) and len(text.splitlines()) <= 5


def test_a_game_in_play_has_no_winner_yet():
    assert lines(IN_PLAY)[:2] == ["♠ Ann & Cy lead, 70 to 60", "Ahead of Bo & Dee, after 1 hand."]
    assert lines(game())[:2] == ["♠ No hands yet", "Ann & Cy 0, Bo & Dee 0"]


def test_a_game_stopped_early_says_so():
    assert lines(replace(IN_PLAY, called=Called(1)))[:3] == [
        "♠ Bo & Dee win, 60 to 70",
        "Over Ann & Cy, after 1 hand.",
        "The table stopped early and gave the game to Bo & Dee.",
    ]
    assert lines(replace(IN_PLAY, called=Called(None)))[:2] == [
        "♠ No winner, after 1 hand",
        "Ann & Cy 70, Bo & Dee 60",
    ]


def test_a_boston_that_ends_the_game_is_told_once():
    assert lines(game(hand(5, 8), hand((7, 13), (4, 0))))[2:-1] == [
        "Ann & Cy ran a Boston in hand 2: all 13 books, and the game."
    ]


def test_a_game_from_paper_does_not_claim_to_know_its_length():
    record = game(hand((6, 7), (6, 6)), start=[{"total": 300}, {"total": 100}])
    assert lines(record)[1:-1] == ["Over Bo & Dee, 1 hand after a start on paper."]


def test_a_game_that_ends_short_of_its_target_says_why():
    both_out = game(hand(7, 6), *[hand((9, 7), (8, 6))] * 2)
    assert lines(both_out)[2].startswith("Both sides are out, so the higher total wins.")
    called_last = game(hand(7, 6), hand((6, 7), (6, 6), last=True))
    assert lines(called_last)[2].startswith("Hand 2 was called as the last")


def test_a_game_that_ends_as_its_title_says_does_not_explain_it():
    rules = {"preset": "classic", "target": None, "hand_limit": 1}
    assert lines(game(hand((6, 7), (6, 6)), rules=rules))[2:] == ["Classic (changed), for 1 hand"]
