"""An entry, whether stored or still a draft, outlives a look at another screen."""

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


def to_the_form(room, phone):
    return phone.open(f"/games/{room.game_id}/hands/2")


def enter_penalty(phone):
    phone.tap("Penalty")
    phone.choose("penalty-side", 0)
    phone.choose("penalty-points", 20)
    phone.page.get_by_label("The reason").fill("peeked")
    phone.tap("Put it on the sheet")


def test_a_blind_outlives_the_rulebook_and_a_reload_and_is_gone_from_the_next_hand(room):
    phone = room.keeping(game(hand(12, 1)))
    phone.keys("Bo & Dee bid blind")
    phone.tap("Rules", "Score")
    phone.page.reload()
    phone.bid(6, 6)
    phone.keys("Change the bid of Bo & Dee", "Bo & Dee bid 7")
    phone.score(6)
    entered = [(side.bid, side.blind, side.books) for side in scored(room)]
    assert entered == [(6, False, 6), (7, True, 7)]
    expect(phone.key("Bo & Dee bid blind")).to_be_visible()
    expect(phone.page.get_by_role("button", pressed=True)).to_have_count(0)


def test_a_half_entered_hand_outlives_a_renege_and_the_referees_ruling_on_it(room):
    phone = to_the_form(room, room.keeping(IN_PLAY))
    phone.choose("books", 5)
    enter_penalty(phone)
    phone.tap("Renege")
    phone.answer("Who reneged?", "Dee")
    phone.tap("Renege", "Ask the referee", "Dee")
    phone.pick("KD", "2D", "7D")
    phone.choose("index", "same-2")
    phone.audit()
    phone.tap("Put it on the score sheet")
    to_the_form(room, phone).choose("stacks", "as won")
    phone.tap("Score the hand")
    assert [(side.books, side.challenges_lost) for side in scored(room)] == [(5, 0), (8, 1)]
    assert [each.why for each in scored(room)[0].adjustments] == ["peeked"]


def test_the_referees_counts_outrank_the_drafts_and_its_answer_about_the_stacks(room):
    books = random_play(play_rules(IN_PLAY.rules, 4), Random(3), 3).books
    phone = to_the_form(room, room.keeping(IN_PLAY))
    phone.tap("Renege")
    phone.answer("Who reneged?", "Dee")
    phone.choose("books", 13)
    phone.choose("stacks", "moved")
    enter_penalty(phone)
    phone.tap("Referee", "Go through the hand")
    phone.type_cards(" ".join(card for book in books for card in book.cards))
    phone.tap("Send the counts to hand 2", "Rules")
    to_the_form(room, phone).tap("Score the hand")
    assert scored(room)[0].books == sum(book.winner % 2 == 0 for book in books)
    assert [each.why for each in scored(room)[0].adjustments] == ["peeked"]


def test_an_answer_about_the_stacks_is_asked_again_when_the_penalty_changes(room):
    phone = to_the_form(room, room.keeping(IN_PLAY))
    phone.tap("Renege")
    phone.answer("Who reneged?", "Dee")
    phone.choose("books", 8)
    phone.choose("stacks", "moved")
    phone.press(phone.page.get_by_text("Change or withdraw"))
    phone.audit()
    phone.answer("Who reneged?", "Ann")
    expect(phone.page.locator("[name=books]:checked")).to_have_value("8")
    expect(phone.page.locator("[name=stacks]")).to_have_count(2)
    expect(phone.page.locator("[name=stacks]:checked")).to_have_count(0)


def test_a_half_made_correction_outlives_a_look_at_a_rule_until_it_is_discarded(room):
    phone = room.keeping(game(hand(7, 6), hand((6, 7), (6, 6))))
    phone.tap("Sheet", "Correct this hand")
    phone.choose("books", 6)
    phone.tap("Rules", "Sheet", "Correct this hand")
    expect(phone.page.locator("[name=books]:checked")).to_have_value("6")
    phone.tap("Discard it")
    expect(phone.page.locator("[name=books]:checked")).to_have_value("7")
    expect(phone.page.get_by_text("is still not saved")).to_be_hidden()


def test_a_correction_whose_preview_warned_is_saved_in_one_tap(room):
    phone = room.keeping(game(hand(12, 1), hand((6, 7), {"bid": 6, "blind": True, "books": 6})))
    phone.open(f"/games/{room.game_id}/hands/1").choose("books", 7)
    phone.sees("Hand 2 would be marked as against the rules", "#preview")
    phone.tap("Save the correction")
    phone.has_totals(131, 180)


def test_an_entry_outlives_a_corrected_dealer_but_not_undone_bids(room):
    phone = room.keeping(game(hand(7, 6)))
    phone.bid(6, 6)
    to_the_form(room, phone).choose("books", 7)
    take(room.db, room.game_id, SetDealer(3))
    phone.page.reload()
    expect(phone.page.locator('[name=books][value="7"]')).to_be_checked()
    phone.tap("Score", "↶ Undo", "↶ Undo", "↶ Undo")
    phone.bid(5, 5)
    to_the_form(room, phone)
    expect(phone.page.locator("[name=side0-bid]:checked")).to_have_value("5")
    expect(phone.page.locator("[name=books]:checked")).to_have_count(0)


def test_the_referees_counts_are_kept_and_can_be_changed_like_any_others(room):
    books = random_play(play_rules(IN_PLAY.rules, 4), Random(3), 3).books
    counted = sum(book.winner % 2 == 0 for book in books)
    phone = room.keeping(IN_PLAY)
    phone.tap("Referee", "Go through the hand")
    phone.type_cards(" ".join(card for book in books for card in book.cards))
    phone.tap("Send the counts to hand 2", "Rules")
    to_the_form(room, phone)
    expect(phone.page.locator("[name=books]:checked")).to_have_value(str(counted))
    phone.tap("Referee", "Go through the hand", "Send the counts to hand 2")
    phone.choose("books", 1)
    phone.tap("Renege", "Back to the hand")
    expect(phone.page.locator("[name=books]:checked")).to_have_value("1")
