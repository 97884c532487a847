from dataclasses import replace

import pytest

from referee.errors import ImpossibleError
from referee.formats.records import from_stored_text, stored_text
from referee.record.game import Hand, Ruling, RulingKind, SideEntry
from referee.scoring.breaches import BreachError
from referee.scoring.penalty import as_really_won
from referee.scoring.replay import replay
from referee.screens.outlook import outlooks
from referee.steps import edits
from referee.steps.differences import describe_change, describe_undo
from referee.steps.rulings import pass_deal
from referee.wording.sheet import ruling_text
from tests.support.tables import family_game, game, hand


def entered(*sides):
    return Hand(sides=tuple(SideEntry(*side) for side in sides))


def change(before, after):
    return describe_change(replay(before), replay(after))


def test_a_breach_is_refused_until_it_is_let_stand_and_then_not_asked_again():
    record = game(hand(7, 6))
    with pytest.raises(BreachError, match="under the board of 4"):
        edits.enter_hand(replay(record), 1, entered((3,), (8,)))
    record = edits.enter_hand(replay(record), 1, entered((3,), (8,)), let_stand=True)
    record = edits.enter_hand(replay(record), 1, entered((3, 4), (8, 9)))
    assert [breach.kind for breach in replay(record).counted[1].breaches] == ["board"]


def test_a_correction_rescores_what_follows_and_says_what_changed():
    before = family_game()
    after = edits.enter_hand(replay(before), 1, entered((6, 6), (6, 7)))
    assert replay(after).totals == [353, 232]
    assert "Hand 2, Ann & Cy: from “bid 6, won 7” to “bid 6, won 6”." in change(before, after)


def test_hands_after_a_corrected_ending_are_kept_but_not_counted():
    score = replay(edits.enter_hand(replay(family_game()), 1, entered((6, 13), (6, 0))))
    assert (score.outcome.ended_by, len(score.counted), len(score.uncounted)) == ("boston", 2, 4)


def test_a_hand_can_be_inserted_and_deleted_again():
    before = family_game()
    after = edits.insert_hand(before, 2, entered((5, 5), (7, 8)))
    assert change(before, after).startswith("Hand 3 was inserted: Ann & Cy bid 5, won 5")
    assert edits.delete_hand(after, 2) == before
    assert change(after, before).startswith("Hand 3 was taken off the sheet")


def test_a_first_hand_that_bids_itself_is_never_deleted_or_displaced():
    with pytest.raises(ImpossibleError, match="bids itself"):
        edits.delete_hand(family_game(), 0)
    with pytest.raises(ImpossibleError, match="bids itself"):
        edits.insert_hand(family_game(), 0, entered((None, 7), (None, 6)))
    assert edits.delete_hand(game(hand(7, 6)), 0).hands == ()


def test_a_substitute_plays_from_the_next_hand():
    before = game(hand(7, 6))
    after = edits.sit_in(before, 1, "Ray")
    assert [each.seating.names[1] for each in replay(after).hands] == ["Bo", "Ray"]
    assert change(before, after) == "From hand 2, Ray plays in place of Bo."


def test_a_change_of_rules_that_makes_a_hand_impossible_names_the_hand():
    record = game(hand({"books": 7, "ace_check": True}, 6))
    with pytest.raises(ImpossibleError, match=r"Hand 1.*ace check"):
        edits.change_rules(record, replace(record.rules, ace_check_bonus=None))


def test_the_last_count_is_worked_out():
    assert edits.with_last_count([None, 5], 13) == [8, 5]
    with pytest.raises(ImpossibleError, match="19 books already"):
        edits.with_last_count([10, 9, None], 18)


def test_books_already_moved_by_hand_are_not_moved_twice():
    counted = [SideEntry(5, 8), SideEntry(7, 5, challenges_lost=1)]
    assert [entry.books for entry in as_really_won(game().rules, counted)] == [5, 8]


def test_the_table_is_warned_before_a_stuck_out_or_a_bag_penalty():
    start = [{"total": 100, "bags": 8}, {"total": 0, "stucks": 2}]
    first, second = outlooks(replay(game(hand((6,), (5,)), start=start)))
    assert (first.warnings, first.over) == (("Penalty in 2 more bags",), "9 to 12 is over")
    assert (second.warnings, second.may_go_blind) == (("One more stuck loses",), True)


def test_fixing_a_substitutes_name_is_a_renaming():
    before = edits.sit_in(game(hand(7, 6)), 1, "Ray")
    assert change(before, edits.rename(before, {(1, "Ray"): "Rae"})) == "Ray was renamed Rae."
    assert change(before, edits.rename(before, {(0, "Ann"): "Anne"})) == "Ann was renamed Anne."


def test_the_warning_of_going_over_leaves_out_a_nils_books():
    record = game(hand(7, 6), hand({"bid": 4, "nils": [{"seat": 0}]}, (6,)))
    assert outlooks(replay(record))[0].over == "over at 7, not counting the nil's"


def test_deleting_a_hand_says_that_the_deal_moves():
    record = game(hand(7, 6), hand((6, 6), (6, 7)), hand((5, 5), (8, 8)))
    assert "so Cy deals next" in change(record, edits.delete_hand(record, 1))


def test_undoing_a_deletion_names_the_dealer_who_is_now_next():
    record = game(hand(7, 6), hand((6, 6), (6, 7)), hand((5, 5), (8, 8)))
    undone = describe_undo(replay(edits.delete_hand(record, 1)), replay(record))
    assert "so Dee deals next" in undone and "Cy deals" not in undone


def test_nobody_deals_next_in_a_game_that_is_over():
    finished = family_game()
    said = change(finished, edits.insert_hand(finished, 2, entered((6, 6), (6, 7))))
    assert "renumbered" in said and "deals next" not in said


def test_passing_the_deal_says_that_the_bids_were_dropped():
    record = game(hand(7, 6), hand((6,), (6,)))
    passed = pass_deal(record, Ruling(RulingKind.MISDEAL, 1))
    assert change(record, passed).endswith("Its bids were dropped.")


def test_a_substitute_is_not_blamed_for_what_was_ruled_before_they_sat_in():
    before = game(hand(7, 6), hand(rulings=[{"kind": "thrown_in", "seat": 1}]))
    after = edits.sit_in(before, 1, "Eve")
    assert change(before, after) == "From hand 2, Eve plays in place of Bo."
    in_play = replay(
        from_stored_text(stored_text(edits.rename(after, {(1, "Bo"): "Beau"})))
    ).in_play
    assert ruling_text(in_play.hand.rulings[0], in_play.seating).endswith("thrown in by Beau.")
