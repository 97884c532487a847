"""The score screen's form from the earlier release, which a phone can still send."""

import pytest

from tests.support.tables import hand
from tests.support.underway import BID_5, BID_6, BIDS, BOOKS, WON_7, started
from tests.support.visitor import words_of

AT_THE_BOOKS = hand((6,), (5,))


def older(visitor, path, fields):
    """The form for hand 2, drawn from the game as it stands."""
    drawn = visitor.form(path)
    tap = {name: drawn[name] for name in ("csrf_token", "request_id", "revision", "fingerprint")}
    return tap | {"index": 1, "stage": "books" if "books" in fields else "bids"} | fields


def send(visitor, path, fields):
    return visitor.post(path, older(visitor, path, fields))


def test_both_bids_and_then_the_books_score_a_hand(db, visitor):
    path, now = started(db)
    assert "Books won" in words_of(send(visitor, path, BIDS))
    assert [entry.bid for entry in now().score.in_play.hand.sides] == [6, 5]
    assert send(visitor, path, {"counted": 1, "books": 6}).status_code == 200
    assert now().score.totals == [131, 111]


def test_bids_against_the_rules_go_in_only_if_they_were_let_stand(db, visitor):
    path, now = started(db)
    low = {"side0-bid": 3, "side1-bid": 8}
    assert "You had entered, for hand 2: Ann & Cy bid 3" in words_of(send(visitor, path, low))
    assert len(now().record.hands) == 1
    send(visitor, path, low | {"let_stand": "y"})
    assert "Against the rules, and let stand" in visitor.read(f"{path}/sheet")


def test_a_penalty_in_its_drawer_needs_a_reason_and_can_be_removed(db, visitor):
    path, now = started(db, AT_THE_BOOKS)
    penalty = BOOKS | {"penalty-side": 1, "penalty-points": 20}
    assert "Give the reason" in send(visitor, path, penalty).text
    send(visitor, path, penalty | {"penalty-why": "peeked"})
    assert now().score.totals == [131, 91]
    visitor.send(f"{path}/hands/2", BIDS | BOOKS | {"side1-drop": 0})
    assert now().score.totals == [131, 111]


@pytest.mark.parametrize(("stacks", "counted"), [("as won", 5), ("moved", 8)])
def test_a_counter_of_lost_challenges_moves_the_books_once(db, visitor, stacks, counted):
    path, now = started(db, hand((5,), (7,)))
    entry = {"counted": 0, "books": counted, "side1-challenges_lost": 1}
    assert "Say where the penalty books were" in send(visitor, path, entry).text
    send(visitor, path, entry | {"stacks": stacks})
    assert now().score.totals == [120, -10]


def test_a_form_sent_twice_records_one_hand(db, visitor):
    path, now = started(db, AT_THE_BOOKS)
    form = older(visitor, path, BOOKS)
    assert [visitor.post(path, form).status_code for _ in range(2)] == [200, 200]
    assert (len(now().record.hands), now().score.totals) == (2, [131, 111])


@pytest.mark.parametrize(
    ("hands", "fields", "keys", "said"),
    [
        ([], BIDS, [BID_6, BID_5], "The bids for hand 2 were already recorded"),
        ([AT_THE_BOOKS], BOOKS, [WON_7], "Hand 2 was already recorded"),
    ],
)
def test_a_stale_form_that_agrees_needs_no_notice(db, visitor, hands, fields, keys, said):
    path, _ = started(db, *hands)
    late = older(visitor, path, fields)
    visitor.press(path, *keys)
    words = words_of(visitor.post(path, late))
    assert (said in words, "Not saved" in words) == (True, False)


def test_a_stale_form_that_differs_becomes_a_standing_notice(db, visitor):
    path, now = started(db, AT_THE_BOOKS)
    late = older(visitor, path, BOOKS | {"books": 8})
    visitor.press(path, WON_7)
    assert visitor.post(path, late).status_code == 409
    words = visitor.read(path)
    assert "You had entered, for hand 2: Ann & Cy bid 6, won 8" in words
    assert ("Correct hand 2" in words, now().score.totals) == (True, [131, 111])


def test_a_refused_form_becomes_a_standing_notice_with_its_cause(db, visitor):
    path, now = started(db, AT_THE_BOOKS)
    assert send(visitor, path, BOOKS | {"books": 3, "ace_check": 0}).status_code == 422
    words = visitor.read(path)
    assert "An ace check takes four books" in words
    assert "You had entered, for hand 2: Ann & Cy won 3, ace check" in words
    assert now().score.totals == [70, 60]


@pytest.mark.parametrize("junk", ["", "-1", "99", "9" * 30, "x", "1.5", "\x00"])
def test_junk_in_any_field_is_never_a_crash(db, visitor, junk):
    penalty = {"penalty-side": 0, "penalty-points": 10, "penalty-why": "x"}
    others = ["index", "stage", "revision", "ace_check", "side0-challenges_lost", "side0-drop"]
    for hands, good in (([], BIDS), ([AT_THE_BOOKS], BOOKS | penalty)):
        for field in (*good, *others):
            path, _ = started(db, *hands)
            form = older(visitor, path, good) | {field: junk}
            assert visitor.post(path, form).status_code < 500, field
