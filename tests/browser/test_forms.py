"""With a script, a box and its keys follow each other."""

from playwright.sync_api import expect

from referee.games.lately import last_played
from tests.support.tables import game, hand


def test_the_last_of_typing_and_tapping_sets_the_target(room):
    phone = room.keeping(game()).open("/new")
    phone.tap("Ann & Cy", "Bo & Dee", "Change")
    box = phone.page.get_by_label("Another target")
    box.fill("400")
    expect(phone.page.get_by_role("radio", name="Other")).to_be_checked()
    phone.sees("to 400", "#rules summary")
    phone.tap("500")
    expect(box).to_have_value("")
    phone.tap("Other")
    expect(box).to_have_value("400")
    phone.tap("200", "Classic", "Carry on from paper")
    phone.page.fill("[name=paper0-total]", "1.5")
    phone.audit()
    phone.tap("Carry on from paper", "Start the game")
    record = last_played(room.db).record
    assert (record.rules.preset, record.rules.target, record.start) == ("classic", 200, None)
    assert record.players == ("Ann", "Bo", "Cy", "Dee")


def test_names_outlast_the_editor_and_a_tapped_order_beats_a_typed_one(room):
    phone = room.member().open("/new")
    phone.page.fill("[name=name0]", "Ann")
    phone.tap("Change", "Make your own house rules")
    phone.page.get_by_label("Name these rules").fill("Ours")
    phone.tap("Jokers", "Deck and deal")
    phone.page.fill("[name=top_trumps]", "LJ BJ")
    phone.choose("trump_order", "Joker-Joker-Deuce")
    phone.audit()
    phone.tap("Save these rules", "Start the game")
    record = last_played(room.db).record
    assert (record.players[0], record.rules.name) == ("Ann", "Ours")
    assert record.rules.top_trumps == ("BJ", "LJ", "2S")


def test_a_tapped_penalty_beats_a_typed_one(room):
    phone = room.keeping(game(hand(7, 6)))
    phone.open(f"/games/{room.game_id}/referee/talk")
    phone.page.get_by_label("Other points").fill("25")
    phone.tap("Ann & Cy", "20")
    phone.choose("index", 0)
    phone.audit()
    phone.tap("Record the decision")
    assert last_played(room.db).score.totals == [50, 60]


def test_after_back_new_game_has_its_names_and_starts_the_rules_that_it_shows(room):
    phone = room.member().open("/new")
    phone.page.get_by_label("Name of South").fill("Ann")
    phone.press(phone.page.locator("#rules summary"))
    phone.choose("rules", "classic")
    phone.tap("Rules")
    phone.page.go_back()
    expect(phone.page.get_by_label("Name of South")).to_have_value("Ann")
    phone.sees("House rules · to 350", "#rules summary")
    phone.tap("Start the game")
    record = last_played(room.db).record
    assert (record.players[0], record.rules.preset, record.rules.target) == ("Ann", "house", 350)
    expect(phone.open("/new").page.get_by_label("Name of South")).to_have_value("")


def test_a_note_about_a_reset_target_goes_when_another_is_tapped(room):
    phone = room.member()
    phone.tap("New game", "Change", "Classic")
    note = phone.page.get_by_text("Picking these rules changed the target to 500")
    expect(note).to_be_visible()
    phone.choose("target", 350)
    expect(note).to_be_hidden()
