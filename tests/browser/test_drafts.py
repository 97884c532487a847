"""An entry that is not saved yet outlives a look at another screen."""

from random import Random

from playwright.sync_api import expect

from referee.engine.play import play_rules
from referee.games.game import load_game
from referee.steps.table import SetDealer
from tests.support.chance import random_play
from tests.support.stored import take
from tests.support.tables import IN_PLAY, game, hand


def scored(room):
    return load_game(room.db, room.game_id).record.hands[1].sides


def enter_penalty(phone):
    phone.tap("Penalty")
    phone.choose("penalty-side", 0)
    phone.choose("penalty-points", 20)
    phone.page.get_by_label("The reason").fill("peeked")


def test_a_blind_outlives_the_rulebook_and_a_reload_and_is_gone_from_the_next_hand(room):
    phone = room.keeping(game(hand(12, 1)))
    phone.tap("Go blind", "Rules", "Score")
    phone.page.reload()
    phone.bid(6, 6)
    phone.choose("books", 7)
    phone.tap("Fix bids", "Lock bids", "Score the hand")
    assert [(side.blind, side.books) for side in scored(room)] == [(False, 7), (True, 6)]
    expect(phone.page.locator("#blind :checked, .pad :checked")).to_have_count(0)


def test_a_penalty_outlives_a_ruling_which_outranks_the_drafts_own_challenge(room):
    phone = room.keeping(IN_PLAY)
    phone.choose("books", 5)
    enter_penalty(phone)
    phone.tap("Renege")
    phone.choose("side0-challenges_lost", 1)
    phone.tap("Ask the referee", "Dee")
    phone.pick("KD", "2D", "7D")
    phone.tap("Put it on the score sheet")
    expect(phone.page.get_by_text("The ruling took the place of")).to_be_visible()
    phone.tap("Where they were won", "Score the hand")
    assert [(side.books, side.challenges_lost) for side in scored(room)] == [(5, 0), (8, 1)]
    assert [each.why for each in scored(room)[0].adjustments] == ["peeked"]


def test_the_referees_counts_outrank_the_drafts(room):
    books = random_play(play_rules(IN_PLAY.rules, 4), Random(3), 3).books
    phone = room.keeping(IN_PLAY)
    phone.choose("counted", 1)
    phone.choose("books", 0)
    enter_penalty(phone)
    phone.tap("Referee", "Go through the hand")
    phone.type_cards(" ".join(card for book in books for card in book.cards))
    phone.tap("Send the counts to hand 2", "Score the hand")
    assert scored(room)[0].books == sum(book.winner % 2 == 0 for book in books)
    assert [each.why for each in scored(room)[0].adjustments] == ["peeked"]


def test_a_penalty_that_the_referee_then_records_is_not_doubled(room):
    phone = room.keeping(IN_PLAY)
    phone.choose("books", 5)
    enter_penalty(phone)
    phone.tap("Referee", "Table talk")
    phone.choose("penalty-side", 0)
    phone.choose("penalty-points", 20)
    phone.press(phone.page.locator("form .primary"))
    expect(phone.page.get_by_text("The ruling took the place of")).to_be_visible()
    phone.tap("Score the hand")
    assert [each.points for each in scored(room)[0].adjustments] == [-20]


def test_an_entry_outlives_a_corrected_dealer_but_not_undone_bids(room):
    phone = room.keeping(game(hand(7, 6)))
    phone.bid(6, 6)
    phone.choose("books", 7)
    take(room.db, room.game_id, SetDealer(3))
    phone.page.reload()
    expect(phone.page.locator('[name=books][value="7"]')).to_be_checked()
    phone.tap("↶ Undo", "↶ Undo")
    phone.bid(5, 5)
    expect(phone.page.locator("[name=books]:checked")).to_have_count(0)
