from dataclasses import replace

import pytest

from referee.errors import ImpossibleError
from referee.formats.records import from_stored_text, stored_text
from referee.record.entry import SideEntry
from referee.record.incident import Incident, IncidentKind
from referee.record.log import Action
from referee.record.people import NameChange
from referee.scoring.breaches import BreachError
from referee.scoring.replay import replay
from referee.scoring.stacks import as_really_won
from referee.screens.book_pads import book_pads
from referee.screens.outlook import outlooks
from referee.screens.stakes import stakes
from referee.steps.counting import CountNil, with_last_count
from referee.steps.hands import CorrectHand, DeleteHand, EnterHand, InsertHand
from referee.steps.rules import ChangeRules
from referee.steps.rulings import PassDeal
from referee.steps.step import facts_of_undoing
from referee.steps.table import Rename, SitIn
from referee.steps.telling import tell
from referee.wording.rulings import ruling_text
from tests.support.steps import after, said, sides
from tests.support.tables import family_game, game, hand

THREE_HANDS = game(hand(7, 6), hand((6, 6), (6, 7)), hand((5, 5), (8, 8)))


def renaming(seat, was, now):
    return Rename((NameChange(seat, was, now),))


def test_a_breach_is_refused_until_it_is_let_stand_and_then_not_asked_again():
    record, low = game(hand(7, 6)), EnterHand(1, sides((3,), (8,)))
    with pytest.raises(BreachError, match="under the board of 4"):
        after(record, low)
    record = after(record, replace(low, let_stand=True), EnterHand(1, sides((3, 4), (8, 9))))
    scored = replay(record).counted[1]
    assert ([breach.kind for breach in scored.let_stand], scored.unwaived) == (["board"], [])


def test_a_correction_rescores_what_follows_and_says_what_changed():
    correction = CorrectHand(1, sides((6, 6), (6, 7)))
    assert replay(after(family_game(), correction)).totals == [353, 232]
    assert "Hand 2, Ann & Cy: from “bid 6, won 7” to “bid 6, won 6”." in said(
        family_game(), correction
    )


def test_hands_after_a_corrected_ending_are_kept_but_not_counted():
    score = replay(after(family_game(), CorrectHand(1, sides((6, 13), (6, 0)))))
    assert (score.outcome.ended_by, len(score.counted), len(score.uncounted)) == ("boston", 2, 4)


def test_a_hand_can_be_inserted_and_deleted_again():
    before, insertion = family_game(), InsertHand(2, sides((5, 5), (7, 8)))
    assert said(before, insertion).startswith("Hand 3 was inserted: Ann & Cy bid 5, won 5")
    assert after(before, insertion, DeleteHand(2)) == before
    assert said(after(before, insertion), DeleteHand(2)).startswith(
        "Hand 3 was taken off the sheet"
    )


def test_inserting_a_hand_just_like_its_neighbour_names_the_right_one():
    assert said(THREE_HANDS, InsertHand(1, sides((6, 6), (6, 7)))).startswith("Hand 2 was inserted")


def test_a_first_hand_that_bids_itself_is_never_deleted_or_displaced():
    for step in (DeleteHand(0), InsertHand(0, sides((None, 7), (None, 6)))):
        with pytest.raises(ImpossibleError, match="bids itself"):
            after(family_game(), step)
    assert after(game(hand(7, 6)), DeleteHand(0)).hands == ()


def test_a_substitute_plays_from_the_next_hand():
    before, step = game(hand(7, 6)), SitIn(1, "Ray")
    assert [each.seating.names[1] for each in replay(after(before, step)).hands] == ["Bo", "Ray"]
    assert said(before, step) == "From hand 2, Ray plays in place of Bo."


def test_a_change_of_rules_that_makes_a_hand_impossible_names_the_hand():
    record = game(hand({"books": 7, "ace_check": True}, 6))
    with pytest.raises(ImpossibleError, match=r"Hand 1.*ace check"):
        after(record, ChangeRules(replace(record.rules, ace_check_bonus=None)))


def test_the_last_count_is_worked_out():
    assert with_last_count([None, 5], 13) == [8, 5]
    with pytest.raises(ImpossibleError, match="19 books already"):
        with_last_count([10, 9, None], 18)


def test_books_already_moved_by_hand_are_not_moved_twice():
    counted = [SideEntry(5, 8), SideEntry(7, 5, challenges_lost=1)]
    assert [entry.books for entry in as_really_won(game().rules, counted)] == [5, 8]


def counts_over(score):
    """The first side's book keys that say it went over."""
    return [key.does.books for key in book_pads(score, 0)[0].keys if ", over" in key.name]


def test_the_table_is_warned_before_a_stuck_out_or_a_bag_penalty():
    start = [{"total": 100, "bags": 8}, {"total": 0, "stucks": 2}]
    score = replay(game(hand((6,), (5,)), start=start))
    first, second = outlooks(score)
    assert (first.warnings, counts_over(score)) == (("Penalty in 2 more bags",), [9, 10, 11, 12])
    assert second.warnings == ("One more stuck loses",)
    assert stakes(replay(game(start=start)))[0].text == "Bo & Dee may go blind."


def test_fixing_a_substitutes_name_is_a_renaming():
    before = after(game(hand(7, 6)), SitIn(1, "Ray"))
    assert said(before, renaming(1, "Ray", "Rae")) == "Ray was renamed Rae."
    assert said(before, renaming(0, "Ann", "Anne")) == "Ann was renamed Anne."


def test_the_warning_of_going_over_leaves_out_a_nils_books():
    record = game(hand(7, 6), hand({"bid": 4, "nils": [{"seat": 0}]}, (6,)))
    scores = [replay(after(record, CountNil(1, 0, took))) for took in (0, 2)]
    assert [counts_over(score)[0] for score in scores] == [7, 9]


def test_deleting_a_hand_says_that_the_deal_moves():
    assert "later hands moved too. Cy deals next." in said(THREE_HANDS, DeleteHand(1))


def test_undoing_a_deletion_names_the_dealer_who_is_now_next():
    step = DeleteHand(1)
    facts = facts_of_undoing(step, replay(THREE_HANDS), replay(after(THREE_HANDS, step)))
    undone = tell(Action.UNDO, facts)
    assert "Dee deals next" in undone and "Cy deals" not in undone


def test_nobody_deals_next_in_a_game_that_is_over():
    line = said(family_game(), InsertHand(2, sides((6, 6), (6, 7))))
    assert "later hands moved" in line and "deals next" not in line


def test_passing_the_deal_says_that_the_bids_were_dropped():
    record = game(hand(7, 6), hand((6,), (6,)))
    line = said(record, PassDeal(Incident(IncidentKind.MISDEAL, 1)))
    assert line.endswith("Its bids were dropped.")


def test_a_substitute_is_not_blamed_for_what_was_ruled_before_they_sat_in():
    before = game(hand(7, 6), hand(rulings=[{"kind": "thrown_in", "seat": 1}]))
    assert said(before, SitIn(1, "Eve")) == "From hand 2, Eve plays in place of Bo."
    renamed = after(before, SitIn(1, "Eve"), renaming(1, "Bo", "Beau"))
    in_play = replay(from_stored_text(stored_text(renamed))).in_play
    assert ruling_text(in_play.incidents[0], in_play.seating).endswith("thrown in by Beau.")
