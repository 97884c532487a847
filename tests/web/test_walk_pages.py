"""Going through the hand: each fault that it finds is ruled on, or knowingly let go."""

from dataclasses import replace

import pytest

from referee.steps.rules import ChangeRules
from tests.support.second_hand import AS_WON, at_the_books, challenge, hand_with_one_renege, lost
from tests.support.stored import take

CARDS, (LED, PLAYED) = hand_with_one_renege()
SEND = "Send the counts to hand 2"


def walk(player, cards=CARDS):
    return player.tap("Referee", "Go through the hand").type_cards(cards)


def test_the_counts_wait_for_a_ruling_on_the_renege(db, player):
    now = at_the_books(db, player)
    assert not walk(player).offers(SEND)
    player.tap("Rule on the fault in book", "Put it on the score sheet")
    assert "It is on the sheet." in player.words
    player.tap(SEND, "Score the hand")
    assert ([each.entry.books for each in now().counted[1].sides], lost(now())[1]) == (
        [7, 6],
        [0, 1],
    )


def test_a_renege_that_is_let_go_stays_on_the_sheet_at_no_cost(db, player):
    now = at_the_books(db, player)
    assert "The table let it go." in walk(player).tap("Let it go").words
    player.tap(SEND, "Score the hand")
    assert (lost(now())[1], now().counted[1].incidents[0].decision) == ([0, 0], "dropped")


def test_letting_a_renege_go_asks_about_one_that_was_tapped_in(db, player):
    now = at_the_books(db, player)
    walk(player.tap("Renege").tap("Bo", under="Who reneged?")).tap("Let it go")
    assert "Say whether this is the same one" in player.words
    assert not player.offers("Put it on the score sheet")
    player.tap("Another one", "Drop it")
    assert (lost(now())[1], len(now().in_play.incidents), player.offers(SEND)) == ([0, 1], 2, True)


@pytest.mark.parametrize(
    ("first", "status"),
    [("Close as not proven", "the sheet charges the challengers"), ("Drop it", "was dropped")],
)
@pytest.mark.parametrize("then", ["Overturn that ruling", "Let that ruling stand"])
def test_a_ruling_that_the_cards_contradict_is_not_called_settled(db, player, first, status, then):
    now = at_the_books(db, player)
    challenge(player, "Bo", f"{LED} {PLAYED}").tap("No card yet", first)
    before = lost(now())[1]
    walk(player)
    assert (status in player.words, "It is on the sheet" in player.words) == (True, False)
    assert not player.offers(SEND)
    player.tap("Overturn that ruling", then)
    assert lost(now())[1] == ([0, 1] if then == "Overturn that ruling" else before)
    assert (len(now().in_play.incidents), player.offers(SEND)) == (1, True)


def early_spade(db, player, now):
    return walk(player, "4S 5S 6S 3S 3H 4H 5H 6H")


def out_of_turn(db, player, now):
    return player.tap("Referee", "Go through the hand", "Dee").type_cards("3H 4H 5H 6H")


def joker_lead(db, player, now):
    rules = replace(now().record.rules, joker_leads=True, spades_must_break=False)
    take(db, now().record.id, ChangeRules(rules))
    return walk(player, "BJ 4S 5S 6S 7S LJ 8S 9S")


@pytest.mark.parametrize(
    ("fault", "side", "text"),
    [
        (early_spade, 0, "Cy led the 4♠ before spades were broken"),
        (out_of_turn, 1, "Dee led the 3♥ out of turn"),
        (joker_lead, 1, "Dee answered the Big Joker with the 4♠"),
    ],
)
def test_every_other_fault_can_be_let_go_or_priced_and_is_one_incident(
    db, player, fault, side, text
):
    now = at_the_books(db, player)
    fault(db, player, now).tap("Let it go")
    assert (text in player.words, "The table let it go." in player.words) == (True, True)
    player.tap("Overturn that ruling", "30", "Put it on the score sheet")
    (incident,) = now().in_play.incidents
    assert (incident.kind, "It is on the sheet." in player.words) == (fault.__name__, True)
    assert [each.points for each in now().in_play.hand.sides[side].adjustments] == [-30]
    assert text in player.tap("More", "The summary").words


def test_ruling_on_a_fault_returns_to_the_cards_entered_so_far(db, player):
    at_the_books(db, player)
    walk(player, "KD 4D 9D 3H AD 3D 5D 6D").tap("Rule on it", "Put it on the score sheet")
    assert ("Book 3: what did Cy lead?" in player.words, "It is on the sheet" in player.words) == (
        True,
        True,
    )


@pytest.mark.parametrize("in_a_game", [True, False])
def test_the_cards_entered_outlive_a_look_at_a_rule(db, player, in_a_game):
    if in_a_game:
        at_the_books(db, player)
        walk(player, "KD 4D 9D 3D AH")
    else:
        player.open("/referee/hand").tap("West").type_cards("KD 4D 9D 3D AH")
    assert "Carry on with the cards" in player.tap("The rule", "Referee").words
    assert "Book 2: what did" in player.tap("Go through the hand").words
    assert "A♥" in player.words
    assert "Book 2" not in player.tap("Start afresh", "Referee", "Go through the hand").words


def test_a_finished_walk_is_not_offered_for_the_next_hand(db, player):
    at_the_books(db, player)
    walk(player).tap("Let it go", SEND, "Score the hand", "Score").bid(6, 6)
    assert "Book 1: what did Dee lead?" in player.tap("Referee", "Go through the hand").words


def test_the_table_can_say_that_a_fault_was_by_the_player_who_left(db, player):
    now = at_the_books(db, player)
    player.tap("More", "Someone sits in", "Bo").fill("name", "Ray").tap("Sit in")
    walk(player).tap("Rule on it", "It was Bo", "Put it on the score sheet")
    assert now().in_play.incidents[0].player == "Bo"


def test_a_hands_cards_entered_during_the_next_one_do_not_blame_someone_else(db, player):
    now = at_the_books(db, player)
    walk(player).tap(
        "Rule on it", "Put it on the score sheet", SEND, "Score the hand", "Score"
    ).bid(6, 6)
    assert "Books in hand 3" in walk(player).words
    player.tap("Rule on it", "Put it on the score sheet")
    assert "Say whether this is the same one" in player.words
    player.tap("The same one", "Put it on the score sheet")
    assert ("Books in hand 2" in player.words, "It is on the sheet" in player.words) == (True, True)
    assert [(hand.number, each.seat) for hand, each in now().incidents()] == [(2, 1)]


def test_a_challenge_held_against_the_wrong_player_is_put_right(db, player):
    now = at_the_books(db, player)
    challenge(player, "Dee", f"{LED} {PLAYED}").tap("No card yet", "Hold until the hand ends")
    assert "the sheet has that card against Dee" in walk(player).words
    player.tap("Overturn that ruling", "Put it on the score sheet")
    assert [(each.seat, each.decision) for each in now().in_play.incidents] == [(1, "renege")]


@pytest.mark.parametrize("cards", ["4S 5S 6S 3S 3H 4H 5H 6H", "KD 4D 9D 3H AD 3D 5D 6D"])
def test_an_open_challenge_outlasts_a_ruling_on_another_fault(db, player, cards):
    at_the_books(db, player)
    challenge(player, "Dee", "KC QH").tap("No card yet", "Go through the hand").type_cards(cards)
    assert "Go on to the book in which the K♣ was led" in player.tap("Let it go").words


def test_a_challenge_picks_up_the_books_that_were_entered_before_it(db, player):
    at_the_books(db, player)
    challenge(walk(player, "KD 4D 9D 3D"), "Dee", "KC QH").tap("No card yet", "Go through the hand")
    assert ("Book 2: what did" in player.words, "the K♣ was led" in player.words) == (True, True)


@pytest.mark.parametrize("first", ["held", "tapped"])
def test_going_through_the_hand_blames_the_player_who_left_if_a_ruling_named_them(
    db, player, first
):
    now = at_the_books(db, player)
    if first == "held":
        challenge(player, "Bo", f"{LED} {PLAYED}").tap("No card yet", "Hold until the hand ends")
    else:
        player.tap("Renege").tap("Bo", under="Who reneged?")
    player.tap("More", "Someone sits in", "Bo").fill("name", "Ray").tap("Sit in")
    assert "Did Bo renege?" in walk(player).tap("Rule on it").words
    player.tap(*["The same one"] * (first == "tapped"), "Put it on the score sheet")
    assert [(each.player, each.overturned) for each in now().in_play.incidents] == [("Bo", False)]


def test_a_renege_tapped_in_the_last_hand_is_asked_about_when_its_cards_are_gone_through(
    db, player
):
    now = at_the_books(db, player)
    player.tap("Renege").tap("Bo", under="Who reneged?").tap(AS_WON).score(7).bid(6, 6)
    walk(player).tap("Rule on it", "The same one", "Put it on the score sheet")
    player.tap("Rule on it", "The same one", "Put it on the score sheet")
    assert [(hand.number, each.seat, each.played) for hand, each in now().incidents()] == [
        (2, 1, PLAYED)
    ]


def test_a_ruling_that_went_on_the_wrong_hand_can_be_moved(db, player):
    now = at_the_books(db, player)
    challenge(player.score(7).bid(6, 6), "Bo", f"{LED} {PLAYED}").tap(
        "No card yet", "It was a renege"
    )
    walk(player).tap(
        "It is hand 2", "Rule on it", "That one is on the wrong hand", "Put it on the score sheet"
    )
    assert [(hand.number, each.seat, each.id) for hand, each in now().incidents()] == [(2, 1, 1)]


def test_one_early_spade_is_not_charged_in_two_hands(db, player):
    now = at_the_books(db, player)
    early_spade(db, player.score(7).bid(6, 6), now).tap(
        "Rule on it", "30", "Put it on the score sheet"
    )
    player.tap("It is hand 2", "Rule on it", "30", "Put it on the score sheet")
    assert "Say whether this is the same one" in player.words
    player.tap("That one is on the wrong hand", "Put it on the score sheet")
    assert [(hand.number, each.side, each.points) for hand, each in now().incidents()] == [
        (2, 0, -30)
    ]


def test_a_challenge_does_not_pick_up_the_last_hands_books(db, player):
    at_the_books(db, player)
    walk(player, "KD 4D 9D 3D").tap("Score").score(7).bid(6, 6)
    challenge(player, "Dee", "KC QH").tap("No card yet", "Go through the hand")
    assert ("Book 1: what did" in player.words, "Hand 3 ·" in player.words) == (True, True)


def test_a_stated_leader_goes_with_the_cards_to_another_hand(db, player):
    now = at_the_books(db, player)
    assert "Dee led book 1 out of turn" in out_of_turn(db, player, now).tap("It is hand 1").words


def test_no_decision_is_urged_on_cards_that_differ_from_the_challenge(db, player):
    at_the_books(db, player)
    challenge(player, "Bo", "KD 4S").tap("No card yet", "Go through the hand").type_cards(
        "KD 4D 4S 5D"
    )
    assert ("Check the order" in player.words, player.offers("Put it on the score sheet")) == (
        True,
        False,
    )
