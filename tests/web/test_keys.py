"""The score screen's keys, with no script."""

from dataclasses import replace

import pytest

import referee
from referee.formats.steps import step_text
from referee.games.game import load_game
from referee.steps.hands import DeleteHand
from tests.support.player import Player
from tests.support.stored import export, import_file, store
from tests.support.tables import family_game, game, game_data, hand
from tests.support.visitor import app_for

FIRST = hand(8, 5)


class Table:
    def __init__(self, db, record):
        self.db, self.id = db, store(db, record)
        self.path = f"/games/{self.id}"

    def phone(self):
        return Player(app_for(self.db)).open(self.path)

    @property
    def score(self):
        return load_game(self.db, self.id).score

    @property
    def bids(self):
        return [entry.bid for entry in self.score.in_play.hand.sides]


def seated(db, *hands, **details):
    table = Table(db, game(*hands, **details))
    return table, table.phone()


def test_a_bid_is_stored_alone_and_undo_takes_back_one_tap(db):
    table, phone = seated(db, FIRST)
    phone.tap("Bo & Dee bid 5")
    assert (table.bids, "Bid 5" in table.phone().words) == ([None, 5], True)
    phone.tap("Ann & Cy bid 6", "Bo & Dee won 6:")
    assert table.score.totals == [141, 101]
    assert "+61 made their 6, 1 bag" in phone.words
    for bids in ([6, 5], [None, 5], [None, None]):
        phone.tap("↶ Undo")
        assert (table.bids, table.score.totals) == (bids, [80, 50])


def test_two_phones_bidding_for_different_sides_both_succeed(db):
    table, one = seated(db, FIRST)
    other = table.phone()
    one.tap("Ann & Cy bid 6")
    assert "Books won" in other.tap("Bo & Dee bid 5").words
    assert table.bids == [6, 5]


def test_the_second_of_two_bids_for_one_side_is_kept_as_a_notice(db):
    table, one = seated(db, FIRST)
    same, other = table.phone(), table.phone()
    one.tap("Ann & Cy bid 6")
    assert "already had that" in same.tap("Ann & Cy bid 6").words
    assert "You had entered, for hand 2: Ann & Cy bid 7." in other.tap("Ann & Cy bid 7").words
    assert table.bids == [6, None]


@pytest.mark.parametrize(
    "meanwhile",
    [
        ("Change the bid of Bo", "Bo & Dee bid 7"),
        ("Bo & Dee ace check",),
        ("Renege", "Dee"),
        ("↶ Undo",),
    ],
)
def test_a_count_is_refused_once_its_key_would_score_something_else(db, meanwhile):
    table, one = seated(db, FIRST)
    one.bid(6, 5)
    late = table.phone()
    one.tap(*meanwhile)
    assert "Not saved" in late.score(7).words
    assert table.score.totals == [80, 50]


def test_a_late_bid_does_not_land_on_another_deal(db):
    table, one = seated(db, FIRST)
    late = table.phone()
    one.bid(6, 5).score(7)
    assert "Not saved" in late.tap("Ann & Cy bid 9").words
    assert table.bids == [None, None]


def test_change_reopens_one_pad_and_waits_for_its_number(db):
    table, phone = seated(db, hand(1, 12), hand((6,), (5,)))
    phone.tap("Change the bid of Ann")
    assert not phone.offers("Bo & Dee bid") and not phone.offers("Ann & Cy won")
    phone.tap("Ann & Cy bid blind", "Ann & Cy bid 7")
    assert table.score.in_play.hand.sides[0].call == (7, True, ())
    assert phone.offers("Ann & Cy won 7: +140")


def test_a_bid_against_the_rules_asks_and_leaves_the_pads_open(db):
    table, phone = seated(db, FIRST)
    phone.bid(4, 5)
    assert "The bids add up to 9, under the table's 10." in phone.words
    assert phone.offers("Ann & Cy bid 5") and not phone.offers("Ann & Cy won")
    assert "Books won" in phone.tap("Ann & Cy bid 5").words
    assert table.score.in_play.breaches == ()


def test_what_was_let_stand_is_that_bid_and_no_other(db):
    table, phone = seated(db, FIRST)
    phone.tap("Bid under 4", "Ann & Cy bid 3")
    assert "A side must bid at least 4." in phone.words
    phone.tap("Let it stand", "Bo & Dee bid 8", "Change the bid of Ann", "Ann & Cy bid 2")
    assert "bid 2, under the board" in phone.words
    phone.tap("Let it stand").score(3)
    assert [each.kind for each in table.score.counted[1].let_stand] == ["board"]


def test_a_nil_is_counted_before_the_books_and_can_be_counted_again(db):
    table, phone = seated(db, FIRST)
    phone.tap("Ann & Cy bid nil", "Cy nil").bid(4, 7)
    assert not phone.offers("Ann & Cy won")
    assert phone.tap("Cy took 0").offers("Ann & Cy won 5: +141")
    assert phone.tap("Change Cy's count", "Cy took 1").offers("Ann & Cy won 5: −59, stuck")
    phone.score(5)
    assert "Cy's nil failed" in phone.words and table.score.totals[0] == 21


def test_a_key_that_cannot_be_says_why(db):
    table, phone = seated(db, FIRST, hand((6,), (5,)))
    phone.tap("Ann & Cy ace check", "Ann & Cy won 3: not possible")
    assert "An ace check takes four books, and they won 3." in phone.words
    assert phone.score(7).response.status_code == 200 and table.score.totals[0] == 241


@pytest.mark.parametrize(("answer", "stack"), [("No.", 5), ("Yes.", 8)])
def test_after_a_renege_the_stacks_are_asked_about_before_the_count(db, answer, stack):
    table, phone = seated(db, FIRST, hand((5,), (7,)))
    phone.tap("Renege", "Dee")
    assert "Did Bo & Dee hand 3 books to Ann & Cy?" in phone.words
    assert "stuck: Dee reneged" in phone.tap(answer).score(stack).words
    assert table.score.totals == [130, -20]


def test_a_second_renege_asks_about_the_stacks_again(db):
    _, phone = seated(db, FIRST, hand((5,), (7,)))
    phone.tap("Renege", "Dee", "Yes.", "Renege", "Another one", "Bo")
    assert "hand 6 books" in phone.words


@pytest.mark.parametrize(
    ("penalty", "lost"), [("deduct", (0, 1)), ("stuck", (0, 1)), ("transfer", (1, 1))]
)
def test_the_stacks_are_not_asked_about_when_no_books_cross(db, penalty, lost):
    bids = ({"bid": 6, "challenges_lost": each} for each in lost)
    _, phone = seated(db, FIRST, hand(*bids), rules={"renege_penalty": penalty})
    assert phone.offers("Ann & Cy won 6")


def test_a_renege_that_is_withdrawn_takes_its_answer_about_the_stacks_with_it(db):
    _, phone = seated(db, FIRST, hand((5,), (7,)))
    phone.tap("Renege", "Dee", "Yes.", "Change or withdraw", "Withdraw", "Renege", "Bo")
    assert "Did Bo & Dee hand 3 books" in phone.words


def test_a_double_nil_leaves_one_count_and_no_question_about_the_stacks(db):
    table, phone = seated(db, rules="classic")
    phone.tap("Ann & Cy bid nil", "Ann nil + Cy nil", "Bo & Dee bid 9", "Renege", "Dee")
    phone.tap("Ann took 0", "Cy took 0")
    assert [each for each in phone.labels("") if " won " in each] == [
        "Ann & Cy won 0: +200",
        "Bo & Dee won 13: +94",
    ]
    assert phone.score(0) and table.score.totals == [200, 94]


def test_a_lone_nil_is_a_whole_bid_so_the_pad_moves_on(db):
    _, phone = seated(db, rules={"preset": "jokers", "nil_points": 100}, players=3)
    assert "Cy bids" in phone.tap("Bo bid 5", "Change the bid of Bo", "Bo bid nil").words


def test_one_pad_moves_down_the_table_and_the_last_count_is_worked_out(db):
    table, phone = seated(db, rules="jokers", players=3)
    phone.tap("Bo bid 7", "Cy bid 5", "Ann bid 4", "Bo won 8:")
    assert import_file(db, export(db, table.id)) and table.score.in_play.hand.counts[1] == 8
    assert phone.offers("Cy won 10:") and not phone.offers("Cy won 11:")
    phone.tap("Bo: recount", "Bo won 7:", "Cy won 5:")
    assert table.score.totals == [42, 70, 50]
    assert phone.tap("↶ Undo").offers("Cy won 5:")
    assert "Undone: Hand 1, Bo: won 7." in phone.tap("↶ Undo").words


def test_no_more_is_asked_once_every_book_is_counted(db):
    table, phone = seated(db, hand(*[(2,)] * 5), rules="jokers", players=5)
    phone.tap("Bo won 6:", "Cy won 4:")
    assert [side.entry.books for side in table.score.counted[0].sides] == [0, 6, 4, 0, 0]


def test_the_strip_opens_its_hand_where_one_tap_adds_what_was_forgotten(db):
    table, phone = seated(db, FIRST, hand((6, 7), (6, 6)))
    phone.tap("Hand 2:", "Ace check for Ann & Cy")
    assert table.score.totals == [241, 110]
    assert "stuck: Dee reneged" in phone.tap("Hand 2:", "Dee reneged").words
    assert table.score.totals == [241, -10]


def test_the_strip_lasts_until_the_bids_are_in_and_is_on_the_ending(db):
    table = Table(db, replace(family_game(), hands=family_game().hands[:5]))
    phone = table.phone()
    assert "−70 stuck: Dee reneged" in phone.tap("Bo & Dee bid 6").words
    assert not phone.tap("Ann & Cy bid 6").offers("Hand 5:")
    assert "+61 made their 6, 1 bag" in phone.score(7).words and table.score.outcome


def test_a_missed_hand_goes_in_before_the_hand_in_play(db):
    table, phone = seated(db, FIRST, hand((6,), {}))
    phone.tap("Add a missed hand").fill("side0-bid", 5).fill("side1-bid", 7).fill("books", 5)
    phone.tap("Insert the hand")
    assert (table.score.totals, table.bids) == ([130, 121], [6, None])


def test_only_a_key_can_be_sent_as_one(db, visitor):
    table, _ = seated(db, FIRST)
    for step in (step_text(DeleteHand(0)), "", "[" * 20_000, '["bid",{"index":1,"side":7}]'):
        assert "not a key of the score screen" in visitor.send(table.path, {"step": step}).text
    assert table.score.totals == [80, 50]


@pytest.mark.parametrize("side", [{"bid": 6}, {"blind": True}, {"nils": [{"seat": 0}]}])
def test_a_file_may_hold_some_of_the_bids_of_its_hand_in_play(side):
    assert referee.score(game_data(FIRST, hand(side, {})))["totals"] == [80, 50]
    with pytest.raises(referee.RefereeError, match="Hand 2, Bo & Dee: Their bid is missing"):
        referee.score(game_data(FIRST, hand((6, 7), 6)))


@pytest.mark.parametrize(
    ("books", "cause"),
    [
        ([3, 4, None], "two or more still to come"),
        ([3, None], "one entry for each side"),
        ([19, None, None], "from 0 to 18"),
    ],
)
def test_a_count_under_way_must_be_possible(books, cause):
    counting = hand((6,), (6,), (6,), counting={"books": books})
    with pytest.raises(referee.RefereeError, match=cause):
        referee.score(game_data(counting, rules="jokers", players=3))
