"""An entry that another phone got in ahead of."""

import re
from urllib.parse import urlencode

import pytest

from referee.games import dealt_hands
from referee.games.rescue import import_database
from referee.storage.safety import Occasion
from tests.support.stored import fresh_tap
from tests.support.tables import hand
from tests.support.underway import BID_5, BID_6, BIDS, BOOKS, WON_6, WON_7, started
from tests.support.visitor import Visitor, hidden_fields, key_form, words_of

ENTERED = "You had entered, for hand 2: Ann & Cy bid 6, won 7, ace check"
ACES = "Ann & Cy ace check"
AGREED = "Hand 2 already had that, just as you tapped it."


@pytest.fixture
def other(visitor):
    return Visitor(visitor.client.application)


def overtaken_with_aces(visitor, other, path):
    """One phone's count, with an ace check that the other takes off before it scores the hand."""
    late = key_form(visitor.press(path, ACES).text, WON_7)
    other.press(path, ACES, WON_7)
    return late


def test_the_notice_stays_on_that_phone_alone_until_it_is_dismissed(db, visitor, other):
    path, _ = started(db, hand((6,), (5,)))
    late = overtaken_with_aces(visitor, other, path)
    for _ in range(2):
        assert words_of(visitor.post(path, late)).count(ENTERED) == 1
    other.press(path, BID_6, BID_5)
    visitor.press(path, WON_7)
    assert [visitor.read(path + page).count(ENTERED) for page in ("", "/sheet")] == [1, 1]
    assert f'href="{path}/hands/2?earlier_try=' in visitor.get(path).text
    assert ENTERED not in other.read(path)
    back = visitor.send(f"{path}/dismiss", page=f"{path}/sheet")
    assert (back.request.path, ENTERED in words_of(back)) == (f"{path}/sheet", False)


def test_bids_that_a_deal_overtook_are_kept_too(db, visitor):
    path, now = started(db)
    late, game_id = visitor.key(path, BID_6), now().id
    dealt_hands.share_one_phone(db, game_id, "another phone", fresh_tap(db, game_id))
    dealt_hands.shuffle_for_hand(db, game_id, fresh_tap(db, game_id))
    visitor.post(path, late)
    assert "You had entered, for hand 2: Ann & Cy bid 6" in visitor.read(f"{path}/table")


def test_a_late_undo_says_so_until_it_is_dismissed(db, visitor, other):
    path, _ = started(db)
    late = visitor.form(path)
    other.press(path, BID_6, BID_5)
    visitor.post(f"{path}/undo", late, headers={"Referer": f"http://localhost{path}"})
    assert "Not saved" in visitor.read(path)


@pytest.mark.parametrize("meanwhile", [[BID_6], [BID_6, BID_5], [BID_6, BID_5, WON_7]])
def test_two_phones_that_tap_the_same_bid_are_told_so(db, visitor, other, meanwhile):
    path, _ = started(db)
    late = visitor.key(path, BID_6)
    other.press(path, *meanwhile)
    response = visitor.post(path, late)
    assert (response.status_code, "Not saved" in response.text) == (200, False)
    assert AGREED in response.text


def test_two_phones_that_score_the_same_hand_are_told_so(db, visitor, other):
    path, _ = started(db, hand((6,), (5,)))
    late = visitor.key(path, WON_7)
    other.press(path, WON_7)
    response = visitor.post(path, late)
    assert (AGREED in response.text, "Not saved" in response.text) == (True, False)


@pytest.mark.parametrize(
    ("page", "form"),
    [
        (
            "/referee/talk",
            {"penalty-side": 0, "penalty-points": 10, "penalty-why": "x", "index": 0},
        ),
        ("/hands/1", {"counted": 0, "books": 9}),
    ],
)
def test_a_retried_save_is_confirmed_once(db, visitor, page, form):
    path, _ = started(db)
    form = hidden_fields(visitor.get(path + page).text) | form
    for _ in range(3):
        visitor.client.post(path + page, data=form)
    assert visitor.post(path + page, form).text.count('class="told"') == 1


@pytest.mark.parametrize("back", ["//other.test", "/\\other.test", "http://other.test", "/a\nb"])
def test_the_way_back_never_leaves_the_app(db, visitor, back):
    path, _ = started(db)
    sent = visitor.client.post(f"{path}/dismiss", data=visitor.form(path) | {"back": back})
    assert sent.location == path


def test_an_entry_that_is_shown_again_has_a_notice_until_it_is_saved(db, visitor, other):
    path, now = started(db, hand((6,), (5,)))
    page, entry = f"{path}/hands/2", BIDS | BOOKS | {"ace_check": 0}
    late = visitor.form(page) | entry
    other.send(f"{path}/names", {"name1": "Bob"})
    again = hidden_fields(visitor.post(page, late).text) | entry
    assert ENTERED in visitor.read(path)
    assert ENTERED not in words_of(visitor.post(page, again))
    assert now().score.totals == [231, 111]


def test_a_key_that_is_offered_again_has_a_notice_until_it_is_saved(db, visitor, other):
    path, now = started(db, hand((6,), (5,)))
    late = key_form(visitor.press(path, ACES).text, WON_7)
    other.press(f"{path}?deal=2.0&open=change%3D1", "Bo & Dee bid 6")
    again = key_form(visitor.post(path, late).text, WON_7)
    assert ENTERED in visitor.read(path)
    said = words_of(visitor.post(path, again))
    assert now().score.totals == [231, 120]
    assert ENTERED not in said


def test_the_notice_stops_pointing_at_a_hand_that_has_moved(db, visitor, other):
    path, _ = started(db, hand((6,), (5,)))
    late = overtaken_with_aces(visitor, other, path)
    other.press(path, BID_6, BID_5, WON_6)
    assert "Correct hand 2" in visitor.post(path, late).text
    other.send(f"{path}/hands/2/delete", page=f"{path}/hands/2")
    assert (ENTERED in visitor.read(path), "Correct hand" in visitor.read(path)) == (True, False)


@pytest.mark.parametrize("page", ["/hands/2", "/hands/2/insert"])
def test_two_phones_that_save_the_same_correction_get_no_notice(db, visitor, other, page):
    path, now = started(db, hand((6, 6), (5, 7)))
    late = visitor.form(path + page) | BIDS | BOOKS
    other.send(path + page, BIDS | BOOKS)
    saved, said = now().record, words_of(visitor.post(path + page, late))
    assert ("Hand 2 was already recorded" in said, "Not saved" in said) == (True, False)
    assert now().record == saved


@pytest.mark.parametrize(("page", "more"), [("/hands/2", {"dealer": 3}), ("/hands/2/insert", {})])
def test_a_correction_that_only_looks_like_the_sheet_is_not_called_recorded(
    db, visitor, other, page, more
):
    path, _ = started(db, hand((6, 7), (5, 6)))
    late = visitor.form(path + page) | BIDS | BOOKS | more
    other.press(path, BID_6, BID_5, WON_6)
    assert "Not saved" in words_of(visitor.post(path + page, late))


@pytest.mark.parametrize("page", ["", "/hands/3"])
def test_an_entry_for_a_game_that_has_gone_back_is_kept_in_words(db, visitor, page):
    path, now = started(db)
    visitor.press(path, BID_6, BID_5, WON_7, BID_6, BID_5)
    whole = visitor.form(path + page) | BIDS | BOOKS | {"ace_check": 0}
    late, entry = (whole, "won 7, ace check") if page else (visitor.key(path, WON_7), "won 7")
    db.run("DELETE FROM versions WHERE revision > 1")
    visitor.post(path + page, late)
    said = visitor.read(path)
    assert "the game has gone back to an earlier copy" in said
    assert len(now().record.hands) == 1
    assert re.search(f"You had entered, for hand 3: Ann & Cy (bid 6, )?{entry}", said)


@pytest.mark.parametrize("steps_since", [5, 8])
def test_an_entry_never_lands_on_another_history_of_its_game(db, visitor, other, steps_since):
    path, now = started(db)
    visitor.press(path, BID_6, BID_5, WON_7, BID_6, BID_5)
    late = visitor.key(path, "Ann & Cy won 9")
    db.run("DELETE FROM versions WHERE revision > 1")
    third = ("Ann & Cy bid 4", "Bo & Dee bid 8", "Ann & Cy won 5")
    other.press(path, *(BID_6, BID_5, WON_7, *third, BID_6, BID_5)[:steps_since])
    before, said = now().record, words_of(visitor.post(path, late))
    assert "gone back to an earlier copy" in said
    assert (now().record, "Correct hand" in said) == (before, False)
    assert "You had entered, for hand 3: Ann & Cy won 9" in said


def test_an_entry_lands_on_a_game_that_was_brought_back_as_it_was(db, visitor):
    path, now = started(db)
    visitor.press(path, BID_6, BID_5)
    late = visitor.key(path, WON_7)
    db.take_copy(Occasion.STOP)
    db.run("DELETE FROM versions")
    import_database(db, db.safety.latest().path)
    assert "Not saved" not in words_of(visitor.post(path, late))
    assert now().score.totals == [131, 111]


def test_an_overtaken_insert_is_called_one_and_leads_to_no_other_hand(db, visitor, other):
    path, _ = started(db, hand((6, 6), (5, 7)))
    late = visitor.form(f"{path}/hands/2/insert") | BIDS | BOOKS
    other.press(path, BID_6, BID_5)
    visitor.post(f"{path}/hands/2/insert", late)
    said = visitor.read(path)
    assert "You had entered, to insert before hand 2: Ann & Cy bid 6, won 7" in said
    assert "Correct hand" not in said


def test_a_correction_that_changes_nothing_leaves_the_notice(db, visitor, other):
    path, _ = started(db, hand((6,), (5,)))
    late = overtaken_with_aces(visitor, other, path)
    visitor.post(path, late)
    form = visitor.form(f"{path}/hands/2?earlier_try={late['request_id']}") | BIDS | BOOKS
    assert ENTERED in words_of(visitor.post(f"{path}/hands/2", form))
    assert ENTERED not in words_of(visitor.post(f"{path}/hands/2", form | {"ace_check": 0}))


def test_a_preview_without_scripts_is_shown_only_on_the_game_that_it_was_drawn_from(
    db, visitor, other
):
    path, _ = started(db, hand((6, 6), (5, 7)))
    form = visitor.form(f"{path}/hands/2") | BIDS | BOOKS | {"ace_check": 0, "preview": 1}
    by_revision = {name: value for name, value in form.items() if name != "fingerprint"}
    previews = [f"{path}/hands/2?{urlencode(each)}" for each in (form, by_revision)]
    assert ["+161" in visitor.read(each) for each in previews] == [True, True]
    other.press(path, BID_6, BID_5)
    assert ["+161" in visitor.read(each) for each in previews] == [False, False]
