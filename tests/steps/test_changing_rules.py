"""A change of rules from one hand on, or for the whole game."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from referee.errors import ImpossibleError
from referee.formats.identity import content_id
from referee.formats.records import from_stored_text, record_data, stored_text
from referee.record.clock import Clock
from referee.scoring.replay import replay
from referee.steps.hands import DeleteHand, EnterHand, InsertHand
from referee.steps.rules import AmendRules, ChangeRules
from tests.support.steps import after, said, sides
from tests.support.tables import game, hand

PLAYED = game(hand((3, 4), (9, 9)), hand((6, 6), (7, 7)), rules="classic")
BID = game(hand((3, 4), (9, 9)), hand((3,), (9,)), rules="classic")


def amend(record, index, **options):
    return after(record, AmendRules(index, replace(record.latest_rules, **options)))


def for_all(record, **options):
    return after(record, ChangeRules(replace(record.latest_rules, **options)))


def boards(record):
    return [each.rules.board for each in replay(record).hands]


def test_only_what_changed_is_written_and_off_is_kept_apart_from_unchanged():
    record = amend(PLAYED, 2, board=5, nil_points=None)
    assert record_data(record)["hands"][2] == {"rules": {"board": 5, "nil_points": None}}
    assert from_stored_text(stored_text(record)) == record


def test_a_change_waits_for_the_hand_in_play_and_then_moves_to_the_next():
    record = amend(BID, 2, board=5)
    assert (boards(record), replay(record).in_play.breaches) == ([0, 0], ())
    record = after(record, EnterHand(1, sides((3, 4), (9, 9))))
    assert boards(record) == [0, 0, 5]
    assert [sorted(each) for each in record_data(record)["hands"][1:]] == [["sides"], ["rules"]]


@pytest.mark.parametrize("record", [PLAYED, BID])
def test_changing_back_leaves_no_trace(record):
    assert amend(amend(record, 2, board=5), 2, board=0) == record
    assert content_id(for_all(amend(record, 2, board=5), board=0)) == content_id(record)


def test_a_change_for_the_whole_game_leaves_other_changes_where_they_began():
    record = for_all(amend(PLAYED, 2, board=5, target=300), target=900)
    assert [(each.rules.board, each.rules.target) for each in replay(record).hands] == [
        (0, 900),
        (0, 900),
        (5, 900),
    ]


def test_the_latest_rules_can_be_taken_back_to_the_start():
    assert boards(for_all(amend(PLAYED, 2, board=5))) == [5, 5, 5]


def test_a_change_stays_with_its_place_when_hands_are_deleted_or_inserted():
    record = after(amend(PLAYED, 2, board=5), EnterHand(2, sides((6, 6), (7, 7))))
    assert boards(after(record, DeleteHand(2))) == [0, 0, 5]
    assert boards(after(record, InsertHand(2, sides((3, 4), (9, 9))))) == [0, 0, 0, 5, 5]


def test_the_log_says_from_which_hand():
    step = AmendRules(2, replace(PLAYED.rules, board=5))
    assert said(PLAYED, step) == "The rules change from hand 3. Board: from 0 to 5."


def test_partnerships_and_hands_gone_by_cannot_be_amended():
    with pytest.raises(ImpossibleError, match="only for the whole game"):
        amend(PLAYED, 2, partners=False)
    with pytest.raises(ImpossibleError, match="Hand 1 is not the next hand"):
        amend(PLAYED, 0, board=5)


@pytest.mark.parametrize("change", [for_all, lambda record, **options: amend(record, 1, **options)])
def test_an_earlier_releases_wrong_call_is_not_taken_for_a_renege(change):
    ruling = {"kind": "renege", "by": 0, "side": 0, "decision": "not_proven"}
    older = game(
        hand({"bid": 4, "books": 8, "challenges_lost": 1}, (5, 5), rulings=[ruling]),
        rules="classic",
    )
    score = replay(change(older, reneges_that_lose=1))
    assert (score.outcome, score.moment.reneges) == (None, (0, 0))


def test_the_log_tells_only_the_notes_that_changed():
    record = for_all(PLAYED, notes=("Losers shuffle.", "No phones"))
    step = ChangeRules(replace(record.rules, notes=("Losers shuffle.", "No pets")))
    assert said(record, step) == "Dropped: “No phones.” Added: “No pets.”"


def test_a_clock_turned_on_for_the_whole_game_forgets_an_earlier_one():
    left_over = replace(PLAYED, clock=Clock(datetime(2026, 1, 1, tzinfo=UTC), 600, paused=True))
    assert for_all(left_over, time_limit=20).clock is None
