"""A file's rulings and charges load as incidents, and the charges alone say what each costs."""

from dataclasses import replace
from random import Random

import pytest

from referee.errors import ImpossibleError
from referee.formats.records import read_record, record_data
from referee.record.charges import with_incidents
from referee.record.incident import Decision, Incident, IncidentKind
from referee.scoring.replay import replay
from referee.steps.rulings import RuleAgain, RuleOn, Withdraw
from referee.steps.sameness import ruled_already
from tests.support.chance import random_game_data
from tests.support.steps import after
from tests.support.tables import family_game, game, hand

PROVEN = {"kind": "renege", "seat": 1, "side": 1, "verdict": "proven", "decision": "renege"}
PROVEN |= {"led": "KD", "played": "4S"}
RENEGE = Incident(IncidentKind.RENEGE, 1, decision=Decision.RENEGE)


def incidents(record):
    return [each for _, each in replay(record).incidents()]


def one_hand(rulings, **charges):
    return game(hand(7, {"books": 6, **charges}, rulings=rulings))


@pytest.mark.parametrize(("counter", "seats"), [(1, [1]), (2, [1, None])])
def test_an_old_ruling_and_its_counter_are_one_incident(counter, seats):
    found = incidents(one_hand([PROVEN], challenges_lost=counter))
    assert [(each.seat, each.loses_challenge) for each in found] == [(seat, True) for seat in seats]


def test_a_ruling_whose_counter_was_taken_out_costs_nothing_now_or_after_the_next_step():
    record = one_hand([PROVEN])
    talk = Incident(IncidentKind.TABLE_TALK, side=0, decision=Decision.DROPPED, note="winked")
    assert replay(record).totals == replay(after(record, RuleOn(0, talk))).totals == [70, 60]


def test_old_table_talk_finds_its_own_adjustment_among_others():
    talk = [
        {"kind": "table_talk", "side": 1, "note": note}
        for note in ("hummed (no penalty)", "winked (−20 points)")
    ]
    prices = [{"points": -10, "why": "peeked"}, {"points": -20, "why": "winked"}]
    record = one_hand(talk, adjustments=prices)
    found = [(each.kind, each.points) for each in incidents(record)]
    assert found == [("table_talk", 0), ("table_talk", -20), ("penalty", -10)]
    assert replay(after(record, Withdraw(2))).totals == [70, 50]


def test_a_price_that_was_edited_in_a_file_scores_as_edited():
    ruling = {"kind": "table_talk", "side": 1, "decision": "charged", "points": -20, "note": "x"}
    record = one_hand([ruling], adjustments=[{"points": -5, "why": "x"}])
    assert ([each.points for each in incidents(record)], replay(record).totals) == ([-5], [70, 55])


@pytest.mark.parametrize("number", [0, -3, 10**6, 10**17])
def test_no_id_in_a_file_keeps_a_new_ruling_out(number):
    record = after(one_hand([{"kind": "table_talk", "id": number}]), RuleOn(0, RENEGE))
    assert len({each.id for each in incidents(record)}) == 2


def test_numbers_are_unique_and_outlast_other_rulings():
    copied = hand(
        (6, 7), {"bid": 6, "books": 6, "challenges_lost": 1}, rulings=[PROVEN | {"id": 2}]
    )
    record = game(
        hand(7, {"books": 6, "challenges_lost": 1}), copied, copied, rules={"target": 999}
    )
    assert [each.id for each in incidents(record)] == [1, 2, 3]
    assert [each.id for each in incidents(after(record, RuleOn(0, RENEGE)))] == [1, 4, 2, 3]


@pytest.mark.parametrize("seed", range(40))
def test_any_files_charges_are_just_what_its_incidents_cost(seed):
    for each in replay(read_record(random_game_data(Random(seed)))).hands:
        assert with_incidents(each.hand, each.incidents).sides == each.hand.sides


def test_an_export_writes_the_charges_and_reads_back_as_the_same_incidents():
    record = after(game(hand(7, 6)), RuleOn(0, RENEGE))
    data = record_data(record)
    assert data["hands"][0]["sides"][1]["challenges_lost"] == 1
    assert incidents(read_record(data)) == incidents(record)


def test_the_same_card_cannot_be_ruled_on_twice_in_a_hand():
    (ruled,) = incidents(family_game())
    with pytest.raises(ImpossibleError, match="ruled on already"):
        after(family_game(), RuleOn(4, ruled))
    assert after(family_game(), RuleAgain(ruled.id, ruled)) == family_game()


def test_what_the_table_has_acted_on_cannot_be_withdrawn():
    with pytest.raises(ImpossibleError, match="cannot be withdrawn"):
        after(game(hand(rulings=[{"kind": "thrown_in"}])), Withdraw(1))


@pytest.mark.parametrize(
    "ruling",
    [
        {"kind": "renege", "seat": 1},
        {"kind": "renege", "seat": 1, "decision": "held"},
        {"kind": "renege", "seat": 1, "decision": "renege", "led": "KD"},
        {"kind": "renege", "by": 7, "decision": "not_proven"},
        {"kind": "early_spade", "seat": 1},
        {"kind": "penalty", "id": "9" * 19},
    ],
)
def test_a_ruling_that_cannot_be_told_is_refused(ruling):
    with pytest.raises(ImpossibleError, match="Hand 1"):
        one_hand([ruling])


def test_of_two_rulings_that_the_first_release_left_on_one_card_the_later_stands():
    dropped = PROVEN | {"side": None, "verdict": "undecided", "decision": "dropped"}
    score = replay(record := one_hand([dropped, PROVEN], challenges_lost=1))
    later = ruled_already(score, score.hands[:1], incidents(record)[0]).incident
    assert later.loses_challenge
    let_go = RuleAgain(later.id, replace(later, decision=Decision.DROPPED))
    assert replay(after(record, let_go)).totals == [70, 60]
