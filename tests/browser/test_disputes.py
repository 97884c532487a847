from random import Random

from referee.engine.play import play_rules
from referee.games.game import load_game
from tests.support.chance import random_play
from tests.support.second_hand import hand_with_one_renege
from tests.support.tables import IN_PLAY, game, hand


def test_who_won_this_book(room):
    phone = room.keeping(IN_PLAY)
    phone.tap("Referee")
    phone.audit()
    phone.tap("Who won this book?")
    assert (
        phone.page.get_by_role("group", name="Trumps").get_by_label("two of diamonds").count() == 1
    )
    phone.pick("AS", "2D")
    assert phone.page.get_by_label("ace of spades").is_disabled()
    assert not phone.needs_scrolling()
    phone.audit()
    phone.pick("KS", "3S")
    phone.tap("Bo")
    phone.sees("Cy wins with the 2♦")
    assert phone.taps == 7
    phone.audit()
    phone.tap("↶ Take back")
    phone.type_cards("joker")
    phone.sees("Which joker")
    phone.type_cards("little joker")
    phone.sees("The Little Joker wins")


def test_a_proven_challenge_goes_on_the_sheet_and_can_be_undone(room):
    phone = room.keeping(IN_PLAY)
    phone.tap("Referee", "Renege challenge", "Dee")
    phone.pick("KD", "2D", "7D")
    phone.sees("Renege proven")
    assert phone.taps == 6
    phone.audit()
    phone.tap("Put it on the score sheet", "No. Each stack is what that side won")
    phone.score(5)
    phone.has_totals(120, -10)
    phone.tap("Sheet")
    phone.sees("Dee reneged (the K♦ was led", "#why")
    phone.audit()
    phone.tap("↶ Undo", "↶ Undo", "↶ Undo")
    assert load_game(room.db, room.game_id).record.content() == IN_PLAY


def test_a_cleared_challenge_costs_the_challenger_in_the_hand_just_scored(room):
    phone = room.keeping(game(hand(7, 6), hand((6, 7), (6, 6))))
    phone.tap("Referee", "Renege challenge", "Dee")
    phone.pick("AS", "2D")
    phone.sees("Cleared")
    phone.tap("Put it on the score sheet")
    phone.has_totals(10, 120)


def test_a_held_challenge_is_recalled_and_can_be_overruled(room):
    phone = room.keeping(IN_PLAY)
    phone.tap("Referee", "Renege challenge", "Dee")
    phone.pick("KD", "2D")
    phone.tap("No card yet")
    phone.sees("look for a diamond from Dee")
    phone.audit()
    phone.tap("Hold until the hand ends")
    phone.score(5)
    phone.tap("Settle it now", "The table overrules", "It was a renege: it costs Bo & Dee")
    phone.has_totals(120, -10)
    phone.sees("The table overruled the referee")
    assert "Settle it now" not in phone.page.content()


def test_an_undecided_challenge_goes_on_through_the_hand(room):
    phone = room.keeping(IN_PLAY)
    phone.tap("Referee", "Renege challenge", "Dee")
    phone.pick("KD", "2D")
    phone.tap("No card yet", "Go through the hand")
    phone.sees("Book 1: what did Ann lead?")
    phone.pick("KD", "4D", "9D", "2D")
    phone.sees("Turn over book 2")
    phone.audit()
    phone.pick("7D", "AD", "3D", "5D")
    phone.sees("Renege proven")
    phone.audit()
    phone.tap("Put it on the score sheet")
    ruled = load_game(room.db, room.game_id).record.hands[1]
    assert (ruled.sides[1].challenges_lost, len(ruled.rulings[0].books)) == (1, 2)


def test_going_through_a_hand_sends_its_counts_to_the_sheet(room):
    phone, books = (
        room.keeping(IN_PLAY),
        random_play(play_rules(IN_PLAY.rules, 4), Random(3), 3).books,
    )
    phone.tap("Referee", "Go through the hand")
    phone.type_cards(" ".join(card for book in books for card in book.cards))
    phone.sees("These cards prove no fault")
    phone.audit()
    phone.tap("Send the counts to hand 2", "Score the hand")
    counted = load_game(room.db, room.game_id).record.hands[1].sides[0]
    assert (counted.bid, counted.books) == (5, sum(book.winner % 2 == 0 for book in books))


def test_a_misdeal_passes_the_deal(room):
    phone = room.keeping(game(hand(7, 6)))
    phone.tap("Misdeal")
    phone.choose("seat0", 12)
    phone.choose("seat2", 14)
    phone.tap("Judge the deal")
    phone.sees("Ann draws 1 card face down from Cy")
    phone.audit()
    phone.tap("Pass the deal to Cy")
    phone.sees("Cy deals", "h1")
    assert phone.taps == 5
    phone.page.go_back()
    phone.sees("That deal has been settled", "h1")
    phone.audit()


def test_a_renege_found_by_going_through_the_hand_is_ruled_on_before_the_counts(room):
    phone = room.keeping(game(hand(7, 6), hand((6,), (5,))))
    phone.tap("Referee", "Go through the hand")
    phone.type_cards(hand_with_one_renege()[0])
    phone.audit()
    phone.tap(
        "Rule on it", "Put it on the score sheet", "Send the counts to hand 2", "Score the hand"
    )
    phone.has_totals(131, 10)


def test_a_step_that_does_more_than_was_asked_waits_for_a_second_tap(room):
    phone = room.keeping(game(hand(12, 1), hand((6,), {"bid": 6, "blind": True})))
    phone.tap("Referee", "Table talk", "Ann & Cy", "20", "Hand 1, scored", "Record the decision")
    phone.sees("Hand 2 would be marked")
    phone.audit()
    phone.tap("Save it anyway")
    phone.has_totals(100, 10)


def test_table_talk_is_recorded(room):
    phone = room.keeping(game(hand(7, 6)))
    phone.tap("Referee", "Table talk")
    phone.sees("Cross-boarding is")
    phone.audit()
    phone.tap("Bo & Dee", "20", "Record the decision")
    assert phone.taps == 5
    phone.sees("Table talk by Bo & Dee", ".charge")
    phone.bid(6, 6)
    phone.score(7)
    phone.has_totals(131, 100)


def test_the_referee_and_the_rulebook_work_with_no_game(room):
    phone = room.member()
    phone.tap("Referee", "House rules, 4 players: change", "Jokers for 3", "Who won this book?")
    phone.pick("KD", "2D", "4D")
    phone.sees("The K♦ wins")
    phone.tap("The rule")
    phone.sees("The highest trump wins", ":target")
    phone.audit()
    phone.page.get_by_label("Search the rules").fill("can I lead spades")
    phone.tap("Search")
    phone.sees("You may not lead a trump until", "section")
