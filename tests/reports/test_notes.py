from dataclasses import replace
from datetime import UTC, datetime

import pytest

from referee.record.log import Action, Change
from referee.record.people import NameChange
from referee.reports.summary import summarize
from referee.scoring.replay import replay
from referee.standings.appearances import appearances
from referee.steps.hands import CorrectHand, InsertHand
from referee.steps.table import Rename
from tests.support.paper import LONG_NAMES
from tests.support.steps import sides
from tests.support.stored import export, store, take
from tests.support.tables import family_game, game, hand, long_game


def note(record, heading):
    found = next(each for each in summarize(record).notes if each.heading == heading)
    return tuple(filter(None, (*found.items, found.caveat)))


def test_a_ruled_renege_names_the_player_and_an_unruled_challenge_names_the_side():
    assert note(family_game(), "Notable hands")[0] == "Renege: Dee in hand 5."
    unruled = game(hand(7, 6), hand((5, 5), {"bid": 5, "books": 8, "challenges_lost": 1}))
    assert note(unruled, "Notable hands")[0] == "Lost challenge: Bo & Dee in hand 2."


def test_a_breach_that_recurs_is_said_once():
    low = hand((4, 6), (5, 7), let_stand=[{"kind": "table_minimum"}])
    assert note(game(hand(7, 6), low, low), "Let stand") == (
        "Hands 2 and 3: The bids add up to 9, under the table's 10.",
    )


@pytest.mark.parametrize(
    ("later", "lines"),
    [(Rename((NameChange(0, "Ann", "Al"),)), 2), (InsertHand(2, sides((6, 6), (6, 7))), 3)],
)
def test_old_hand_numbers_are_flagged_only_after_hands_moved(db, later, lines):
    game_id = store(db, family_game())
    take(db, game_id, CorrectHand(1, sides((6, 6), (6, 7))))
    take(db, game_id, later)
    assert len(note(export(db, game_id), "Corrections")) == lines


def test_a_correction_that_is_only_a_sentence_is_printed_as_being_of_its_time():
    old = Change(datetime(2026, 7, 4, tzinfo=UTC), Action.CORRECTION, "Hand 2 changed.")
    text, caveat = note(replace(family_game(), changes=(old,)), "Corrections")
    assert (text, caveat.startswith("(As noted at the time")) == ("Hand 2 changed.", True)


def test_a_chart_label_keeps_both_partners():
    labels = [each.label for each in summarize(long_game(2, LONG_NAMES[:4])).chart.series]
    names = [name.strip() for name in LONG_NAMES]
    assert labels == [f"{names[0]} & {names[2]}", f"{names[1]} & {names[3]}"]


def test_a_headline_explains_a_win_from_behind_and_a_game_with_no_hands():
    behind = game(hand((7, 13), (4, 0)), start=[{"total": 0}, {"total": 300}])
    assert summarize(behind).headline.startswith("Ann & Cy win with a Boston, ")
    assert summarize(game()).headline == "No hands yet"


def test_two_players_of_one_name_stay_out_of_the_records():
    score = replay(family_game(players=["Sam", "sam", "Cy", "Dee"]))
    assert [each.name for each in appearances(score)] == ["Cy", "Dee"]
