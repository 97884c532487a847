"""One incident is charged once, by whichever routes the table comes to it."""

from dataclasses import replace

import pytest

from referee.cards import parse_cards
from referee.games.game import load_game
from referee.steps.rules import ChangeRules
from referee.storage import appearances
from tests.support.player import Player
from tests.support.second_hand import AS_WON, at_the_books, challenge, lost
from tests.support.stored import store, take
from tests.support.tables import game, hand
from tests.support.underway import BOOKS, started
from tests.support.visitor import app_for

ONCE_ON_HAND_2 = [[0, 0], [0, 1], [0, 0]]


def reneged(player, name, question="Who reneged?"):
    return player.tap("Renege").tap(name, under=question)


def hold(player, name="Bo"):
    return challenge(player, name, "KD 4S").tap("No card yet", "Hold until the hand ends")


def sit_in(player, leaving, coming):
    return player.tap("More", "Someone sits in", leaving).fill("name", coming).tap("Sit in")


def reneges_of(db):
    people = (each for each in appearances.careers(db) if not each.is_pair)
    return {each.name: each.tallies["reneges"] for each in people if each.tallies["reneges"]}


@pytest.mark.parametrize(
    ("question", "name", "text", "reneges"),
    [
        ("Who reneged?", "Bo", "Bo reneged. Bo & Dee lost the challenge.", {"Bo": 1}),
        ("Who called it wrongly?", "Dee", "Dee called a renege wrongly. Bo & Dee lost", {}),
    ],
)
def test_the_score_screen_asks_who(db, player, question, name, text, reneges):
    now = at_the_books(db, player)
    assert text in reneged(player, name, question).words
    player.tap(AS_WON).score(7)
    assert (lost(now()), now().totals, reneges_of(db)) == (ONCE_ON_HAND_2, [131, 10], reneges)


@pytest.mark.parametrize(
    ("answer", "nth", "charges"),
    [
        ("The same one", 0, ONCE_ON_HAND_2),
        ("Another one", 0, [[0, 0], [0, 2], [0, 0]]),
        ("Another one", 1, [[0, 0], [0, 1], [0, 1]]),
    ],
)
def test_proving_a_renege_after_the_next_bids_asks_if_it_is_the_same(
    db, player, answer, nth, charges
):
    now = at_the_books(db, player)
    reneged(player, "Bo").tap(AS_WON).score(7).bid(6, 6)
    challenge(player, "Bo").tap("Put it on the score sheet")
    assert "Say whether this is the same one" in player.words
    player.tap(answer, nth=nth).tap("Put it on the score sheet")
    assert lost(now()) == charges


def test_a_counter_from_a_file_and_the_cards_that_prove_it_are_one_incident(db, player):
    path, now = started(
        db, hand((6, 7), {"bid": 5, "books": 6, "challenges_lost": 1}), hand((6,), (6,))
    )
    challenge(player.open(path), "Bo").tap("The same one", "Put it on the score sheet")
    ((scored, incident),) = now().score.incidents()
    assert (lost(now().score), scored.number, incident.played) == (ONCE_ON_HAND_2, 2, "4S")
    assert not incident.overturned


def test_a_renege_tapped_after_the_referees_ruling_can_be_the_same_one(db, player):
    now = at_the_books(db, player)
    challenge(player, "Bo").tap("Put it on the score sheet")
    assert "Say whether this is the same one" in reneged(player, "Bo").words
    player.tap("The same one").tap("Bo", under="Who reneged?")
    assert (lost(now()), now().in_play.incidents[0].later) == ([[0, 0], [0, 1]], ("7D",))


def test_a_held_challenge_proven_afresh_in_the_next_hand_is_settled_on_its_own(db, player):
    now = at_the_books(db, player)
    hold(player).score(7).bid(6, 6)
    left_open = Player(app_for(db)).open(player.history[-1])
    challenge(player, "Bo").tap("Put it on the score sheet")
    assert (lost(now()), player.offers("Settle it now")) == (ONCE_ON_HAND_2, False)
    assert "Bo reneged (the K♦" in left_open.tap("Settle it now").words
    assert not left_open.offers("It was a renege")


def test_settling_a_held_challenge_takes_its_reminder_down(db, player):
    now = at_the_books(db, player)
    hold(player).score(7).bid(6, 6).tap("Settle it now")
    assert not player.offers("Hand 3")
    player.tap("Show more cards").type_cards("7D").tap("Put it on the score sheet")
    assert (lost(now()), player.offers("Settle it now")) == (ONCE_ON_HAND_2, False)


def test_the_same_cards_can_really_come_up_in_the_next_hand(db, player):
    now = at_the_books(db, player)
    challenge(player, "Bo").tap("Put it on the score sheet", AS_WON).score(7).bid(6, 6)
    assert not challenge(player, "Bo").offers("Put it on the score sheet")
    assert player.tap("It happened again").labels("Is it one")[1:] == [
        "Another one Hand 3, in play"
    ]
    player.tap("Another one", "Put it on the score sheet")
    assert lost(now()) == [[0, 0], [0, 1], [0, 1]]


def test_two_reneges_with_different_cards_are_two(db, player):
    now = at_the_books(db, player)
    challenge(player, "Bo").tap("Put it on the score sheet")
    challenge(player, "Bo", "QH 4C JH").tap("Put it on the score sheet")
    assert lost(now()) == [[0, 0], [0, 2]]


@pytest.mark.parametrize("first", ["Close as not proven", "Drop it"])
def test_new_cards_overturn_a_ruling_and_leave_only_the_new_one(db, player, first):
    now = at_the_books(db, player)
    challenge(player, "Bo", "KD 4S").tap("No card yet", first)
    challenge(player, "Bo").tap("Overturn that ruling")
    (incident,) = now().in_play.incidents
    assert (lost(now()), incident.id, incident.overturned) == ([[0, 0], [0, 1]], 1, True)
    assert "This overturns" in player.words


def test_a_wrong_call_on_the_tables_word_is_overturned_by_the_cards(db, player):
    now = at_the_books(db, player)
    challenge(reneged(player, "Ann", "Who called it wrongly?"), "Bo")
    assert "This would overturn that ruling" in player.words
    player.tap("The same one", "Put it on the score sheet")
    assert lost(now()) == [[0, 0], [0, 1]]


def test_any_ruling_can_be_changed_or_withdrawn_from_the_sheet(db, player):
    now = at_the_books(db, player)
    reneged(player, "Bo").tap(AS_WON).score(7)
    player.tap("Sheet", "Change or withdraw").tap("Cy", under="Who reneged?")
    assert (lost(now())[1], reneges_of(db)) == ([1, 0], {"Cy": 1})
    player.tap("Change or withdraw", "Withdraw it")
    assert "a ruling was withdrawn, “Cy reneged." in player.words
    assert (list(now().incidents()), now().totals) == ([], [131, 111])


def test_table_talk_is_repriced_or_withdrawn_as_one_thing(db, player):
    now = at_the_books(db, player)
    player.tap("Referee", "Table talk", "Ann & Cy", "Hand 1").fill("penalty-other", 25)
    player.tap("Record the decision")
    assert now().totals == [45, 60]
    player.tap("Sheet", "Change or withdraw", "50", "Change the ruling")
    assert (now().totals, len(now().hands[0].incidents)) == ([20, 60], 1)
    player.tap("Change or withdraw", "Withdraw it")
    assert (now().totals, now().record.hands[0].rulings) == ([70, 60], ())


def test_table_talk_goes_on_the_hand_being_bid(db, player):
    path, now = started(db)
    player.open(path).tap("Referee", "Table talk", "Ann & Cy", "20", "Record the decision")
    assert [hand.number for hand, _ in now().score.incidents()] == [2]


def test_table_talk_goes_on_a_hand_that_the_app_is_dealing(db, player):
    path, now = started(db)
    player.open(path).tap("No deck", "Pass one phone around", "Shuffle and deal")
    player.tap("Referee", "Table talk")
    assert not player.offers("Hand 1")
    player.tap("Ann & Cy", "20", "Record the decision")
    assert [hand.number for hand, _ in now().score.incidents()] == [2]
    assert "throw it in" not in player.words


@pytest.mark.parametrize("sits_in_first", [True, False])
def test_a_held_challenge_stays_with_the_player_who_left(db, player, sits_in_first):
    now = at_the_books(db, player)
    hold(player)
    if sits_in_first:
        sit_in(player, "Bo", "Ray").score(7)
    else:
        sit_in(player.score(7), "Bo", "Ray")
    assert "Did Bo renege?" in player.tap("Settle it now").words
    player.tap("It was a renege")
    assert "Bo reneged" in player.words
    assert (lost(now()), reneges_of(db)) == (ONCE_ON_HAND_2, {"Bo": 1})


def test_a_renege_is_on_the_record_of_someone_who_left_in_that_hand(db, player):
    at_the_books(db, player)
    sit_in(reneged(player, "Bo"), "Bo", "Ray")
    reneged(player.tap("Score"), "Ray").tap("Another one").tap("Ray", under="Who reneged?")
    sit_in(player, "Ray", "Sam").tap(AS_WON).score(7)
    assert reneges_of(db) == {"Bo": 1, "Ray": 1}


def test_someone_who_has_left_can_still_be_accused_and_renamed(db, player):
    at_the_books(db, player)
    challenge(sit_in(player, "Bo", "Ray"), "Bo (who left)").tap("Put it on the score sheet")
    assert "Tap the hand that it goes on" in player.words
    player.tap("Hand 2", "Put it on the score sheet")
    player.tap(AS_WON).score(7)
    player.tap("More", "Add or fix names").fill("name1", "Beau").tap("Save the names")
    assert reneges_of(db) == {"Beau": 1}
    assert "Hand 2: Beau reneged" in player.tap("Sheet", "See changes").words


@pytest.mark.parametrize(
    ("way", "charges"), [("It was a renege", [0, 1]), ("Drop it", [0, 0]), ("Withdraw", [0, 0])]
)
def test_a_held_challenge_can_be_ended_after_its_card_has_left_the_deck(db, player, way, charges):
    now = at_the_books(db, player)
    challenge(player, "Bo", "KD 2D").tap("No card yet", "Hold until the hand ends")
    deck = {"top_trumps": parse_cards("BJ LJ"), "removed": parse_cards("2C 2D")}
    take(db, now().record.id, ChangeRules(replace(now().record.rules, **deck)))
    player.tap("Score", "Settle it now", way)
    assert (lost(now())[1], player.offers("Settle it now")) == (charges, False)


def test_a_held_challenge_can_be_ended_after_the_game_is_stopped(db, player):
    now = at_the_books(db, player)
    hold(player).tap("More", "Stop early", "No winner", "Settle it now", "Drop it")
    assert (now().in_play.incidents[0].decision, player.offers("Settle it now")) == (
        "dropped",
        False,
    )


def test_with_no_partners_the_table_says_who_challenged(db, player):
    path, now = started_alone(db)
    challenge(player.open(path), "Bo", "KD 4D").tap("Put it on the score sheet")
    assert "Say who made the challenge" in player.words
    player.tap("Cy", under="Who challenged?").tap("Put it on the score sheet")
    assert lost(now()) == [[0, 0, 1]]


def started_alone(db):
    game_id = store(db, game(hand((5,), (5,), (5,)), rules="jokers", players=3))
    return f"/games/{game_id}", lambda: load_game(db, game_id).score


@pytest.mark.parametrize(("same", "charged"), [("yes", 1), ("no", 2)])
def test_a_verdict_page_from_the_first_release_still_lands_once(db, visitor, same, charged):
    path, now = started(
        db, hand((5, 4), {"bid": 5, "books": 9, "challenges_lost": 1}), hand((6,), (6,))
    )
    form = {"decision": "renege", "index": 1, "same": same}
    visitor.send(f"{path}/referee/renege?accused=3&cards=KC 4S 5C", form)
    assert lost(now().score) == [[0, 0], [0, charged], [0, 0]]


def test_a_correction_from_the_first_release_still_removes_a_penalty_with_its_ruling(db, visitor):
    path, now = started(db)
    talk = {"penalty-side": 0, "penalty-points": 20, "penalty-why": "winked", "index": 0}
    visitor.send(f"{path}/referee/talk", talk)
    assert now().score.totals == [50, 60]
    visitor.send(f"{path}/hands/1", BOOKS | {"side0-drop": 0})
    assert (now().score.totals, now().record.hands[0].rulings) == ([70, 60], ())


@pytest.mark.parametrize(("name", "charges"), [("Dee", [0, 1]), ("Cy", [1, 0])])
def test_one_card_is_never_charged_to_two_players(db, player, name, charges):
    now = at_the_books(db, player)
    challenge(player, "Bo").tap("Put it on the score sheet")
    challenge(player, name).tap("Overturn that ruling")
    assert (lost(now())[1], f"{name} reneged" in player.words) == (charges, True)
    assert "This overturns “Bo reneged" in player.words


def test_the_same_one_says_when_it_would_move_the_blame(db, player):
    at_the_books(db, player)
    assert "This would overturn" in challenge(reneged(player, "Ann"), "Bo").words


def test_the_tables_word_does_not_wipe_out_a_rulings_cards(db, player):
    now = at_the_books(db, player)
    challenge(player, "Bo").tap("Put it on the score sheet", "Renege", "The same one")
    assert "they are about Bo" in player.tap("Dee", under="Who called it wrongly?").words
    assert now().in_play.incidents[0].played == "4S"


def test_a_renege_goes_with_a_hand_that_is_thrown_in(db, player):
    path, now = started(db)
    player.open(path).tap("No deck", "Pass one phone around", "Shuffle and deal")
    challenge(player, "Bo").tap("Put it on the score sheet")
    assert "This ruling goes if the hand is dealt again: Bo reneged" in player.words
    player.tap("Throw it in")
    assert lost(now().score) == [[0, 0], [0, 0]]


def test_a_renege_proven_after_stopping_goes_on_the_hand_that_was_being_played(db, player):
    now = at_the_books(db, player)
    challenge(player.tap("More", "Stop early", "No winner"), "Bo").tap("Put it on the score sheet")
    assert (lost(now()), now().totals) == ([[0, 0], [0, 1]], [70, 60])


@pytest.mark.parametrize("has_bids", [True, False])
@pytest.mark.parametrize(("name", "number"), [("Bo", 2), ("Bo", 3), ("Ray", 3)])
def test_the_sheet_blames_the_person_whom_the_verdict_named(db, player, has_bids, name, number):
    at_the_books(db, player)
    sit_in(player.score(7), "Bo", "Ray")
    challenge(player.bid(6, 6) if has_bids else player, name)
    assert player.offers("Hand 2") == (name == "Bo")
    if name == "Bo":
        player.tap(f"Hand {number}")
    assert f"Hand {number}: {name} reneged" in player.tap("Put it on the score sheet").words


def test_someone_who_came_and_went_within_a_hand_is_still_one_of_its_people(db, player):
    at_the_books(db, player)
    sit_in(sit_in(player, "Bo", "Eve"), "Eve", "Fay")
    reneged(player, "Eve (who left)").tap(AS_WON).score(7)
    assert reneges_of(db) == {"Eve": 1}
    assert "Eve for Bo, from hand 2 Sat in: Fay for Eve" in player.tap("Sheet").words


def test_deleting_a_hand_says_which_rulings_go_with_it(db, player):
    now = at_the_books(db, player)
    hold(player).score(7).tap("Sheet", "Correct this hand", "Delete hand 2")
    assert "This would go with it: A challenge against Bo is held" in player.words
    assert "a ruling was withdrawn" in player.tap("Save it anyway").words
    assert list(now().incidents()) == []


def test_a_player_who_has_come_back_is_blamed_for_the_hand_that_they_left(db, player):
    at_the_books(db, player)
    sit_in(sit_in(player, "Bo", "Ray").score(7), "Ray", "Bo").bid(6, 6)
    challenge(player, "Bo").tap("Hand 2", "Put it on the score sheet")
    assert reneges_of(db) == {"Bo": 1}
