"""Other tables' rules on the score screen, the referee's pages and the rulebook."""

from datetime import timedelta

import pytest

from referee.games import writing
from referee.games.game import load_game
from referee.record.entry import Adjustment
from referee.screens.clock import clock_face
from referee.wording.why import why_text
from tests.support.stored import store
from tests.support.tables import game, hand

BID = hand((6,), (6,))


@pytest.fixture
def table(db, player):
    """Opens a new classic game, and returns a way to read its score."""

    def opened(*hands, **options):
        game_id = store(db, game(*hands, rules={"preset": "classic", **options}, first_dealer=3))
        player.open(f"/games/{game_id}")
        return lambda: load_game(db, game_id).score

    return opened


@pytest.fixture
def wait(monkeypatch):
    times = [writing.now()]
    monkeypatch.setattr(writing, "now", lambda: times[-1])
    return lambda **span: times.append(times[-1] + timedelta(**span))


def test_the_clock_counts_from_the_start_and_can_be_paused_and_restarted(wait, table, player):
    score = table(time_limit=30)

    def after(**span):
        wait(**span)
        return player.open(f"/games/{score().record.id}/board").words

    assert "19:55" in after(minutes=10, seconds=5)
    player.tap("More", "The last hand", "Pause")
    assert "19:55 paused" in after(hours=5)
    player.tap("More", "The last hand", "Carry on")
    assert "9:55" in after(minutes=10)
    after(hours=1)
    assert "data-after-zero>Time is up" in player.response.text and score().outcome is None
    player.tap("More", "The last hand", "Restart")
    assert "29:00" in after(minutes=1)


def test_any_table_can_call_a_last_hand_and_take_it_back(table, player):
    score = table(hand((7, 7), (6, 6)))
    assert "Hand 2, the last" in player.tap("Last hand", "Make hand 2 the last").words
    assert "10 ahead" in player.words and "Last hand: the highest total wins" in player.words
    assert "Hand 2 was called as the last" in player.bid(5, 8).score(5).words
    assert (score().outcome.winner, score().outcome.ended_by) == (1, "time")
    assert "Hand 3 ·" in player.tap("More", "The last hand", "Play on after hand 2").words
    player.tap("Last hand", "End it now")
    assert score().outcome.ended_by == "time"


def test_a_game_of_so_many_hands_says_how_far_it_has_got(table, player):
    table(target=None, hand_limit=2)
    assert "Hand 1 of 2" in player.words and "level" in player.words
    assert "Hand 2, the last" in player.bid(7, 6).score(7).words
    assert "Hand 2 was the last of the game" in player.bid(7, 6).score(7).words
    assert "Classic (changed) · 2 hands" in player.open("/new").words
    assert not player.labels("Play to")
    assert "Hand 1 of 2" in player.tap("Start the game").words


def test_a_banned_bid_is_marked_on_its_key_and_can_be_let_stand(table, player):
    score = table(banned_bids=[9], banned_total=13)
    player.tap("Ann & Cy bid 9: not allowed", "Bo & Dee bid 4")
    assert "bid 9, which this table does not allow" in player.words
    player.tap("Let it stand").score(9)
    assert [each.kind for each in score().counted[0].let_stand] == ["banned_bid", "banned_total"]


def test_a_wrong_call_has_its_own_price(table, player):
    score = table(BID, wrong_call_penalty="deduct", reneges_that_lose=1)
    assert (
        "A renege costs that player's side the game. A wrong call costs 3 books."
        in player.tap("Renege").words
    )
    player.tap("Ann", under="Who called it wrongly").score(9)
    assert (score().totals, score().outcome) == ([63, -60], None)
    player.bid(6, 6).tap("Renege").tap("Bo", under="Who reneged")
    assert "Bo & Dee lose the game by the renege." in player.words
    player.tap("End the game now")
    assert score().outcome.winner == 0
    assert "Bo & Dee had 1 renege, and that loses the game. Hand 2 was not" in player.words


def test_books_that_the_wronged_side_gains_may_have_been_moved_by_hand(table, player):
    score = table(BID, renege_penalty="stuck", wronged_side="gains_books")
    player.tap("Renege").tap("Ann", under="Who reneged").tap("Yes").score(5)
    assert ([each.books for each in score().counted[0].hand.sides], score().totals) == (
        [8, 5],
        [-60, 60],
    )


def test_a_penalty_in_books_or_as_a_stuck_can_be_changed_and_withdrawn(table, player):
    score = table(hand((6, 7), (6, 6)))
    player.open(f"/games/{score().record.id}/hands/1/penalty").tap("Ann & Cy").tap(
        "3", under="Books lost"
    )
    player.fill("penalty-why", "peeked").tap("Put it on the sheet")
    assert score().counted[0].hand.sides[0].adjustments == (Adjustment(0, "peeked", -3),)
    assert (score().totals, "Peeked (−3 books)" in player.tap("Sheet").words) == ([-60, 60], True)
    player.tap("Change or withdraw").tap("None", under="Books lost").tap(
        "They are stuck", "10", "Change the ruling"
    )
    assert (score().totals, "(−10 points and a stuck)" in player.words) == ([-70, 60], True)
    player.tap("Change or withdraw", "Withdraw it")
    assert score().totals == [61, 60]


@pytest.mark.parametrize(("bids_itself", "price"), [(False, (0, True)), (True, (-3, False))])
def test_the_usual_price_is_lit_and_is_books_where_nobody_can_be_stuck(
    table, player, bids_itself, price
):
    score = table(offences={"table_talk": {"stuck": True}}, first_hand_bids_itself=bids_itself)
    assert "usually costs a stuck" in player.tap("Referee", "Table talk").words
    player.tap("Bo & Dee", "Record the decision")
    (charged,) = score().in_play.hand.sides[1].adjustments
    assert (charged.books, charged.stuck) == price


def test_any_priced_offence_is_one_tap_on_the_penalty_page(table, player):
    score = table(BID, offences={"exposed_card": {"points": 30}})
    player.tap("Penalty or bonus", "Ann & Cy", "An exposed card: 30 points", "Put it on the sheet")
    assert score().in_play.hand.sides[0].adjustments == (Adjustment(-30, "An exposed card"),)


def test_where_the_lowest_club_leads_its_holder_is_not_accused(table, player):
    score = table(BID, first_lead="lowest_club", offences={"opening": {"books": 1}})
    assert "2♣ leads" in player.words
    assert "Who led the first book?" in player.tap("Referee", "Go through the hand").words
    assert "These cards prove no fault" in player.tap("Cy").type_cards("2C 5C KC AC").words
    player.tap("Start afresh", "Cy").type_cards("3C 5C KC AC").tap(
        "Rule on it", "Put it on the score sheet"
    )
    assert score().in_play.hand.sides[0].adjustments[0].books == -1


def test_the_first_player_of_lowest_clubs_can_be_charged_with_a_renege(table, player):
    score = table(BID, first_lead="lowest_clubs")
    player.tap("Referee", "Renege challenge", "Ann").type_cards("AH")
    player.tap("Yes: go through that book").type_cards("AH 3C 2C 5C  AC 9C 8C 7C")
    player.tap("Rule on it", "Put it on the score sheet")
    assert [each.challenges_lost for each in score().in_play.hand.sides] == [1, 0]
    assert "Ann reneged (Ann played the A♥, and later had the 9♣" in player.tap("Sheet").words
    player.tap("Change or withdraw", "Drop it")
    assert [each.challenges_lost for each in score().in_play.hand.sides] == [0, 0]


def test_who_won_asks_whether_it_was_the_first_book(table, player):
    table(first_lead="lowest_clubs")
    assert "The A♥ wins" in player.tap("Referee", "Who won").type_cards("AH 3C 2C 5C").words
    assert "The 5♣ wins" in player.tap("It was the first book").words


def test_a_hand_with_no_face_cards_passes_the_deal(table, player):
    score = table(redeal_without_faces="always")
    player.tap("Misdeal").tap("Bo", under="Or pass the deal, as a player has no face cards")
    assert (score().in_play.dealer, "with no face cards" in player.words) == (0, True)


def test_the_tables_own_words_are_in_the_rulebook_its_search_and_its_card(table, player):
    notes = ["Pass two cards on a nil.", "<b>Losers</b> make the coffee."]
    address = f"/games/{table(notes=notes)().record.id}/rules"
    for page in ("", "/card", "?q=who+makes+the+coffee", "?q=nil", "?q=can+we+pass+two+cards"):
        assert all(note in player.open(address + page).words for note in notes), page
    assert player.words.index("Pass two") < (player.words + "Bids go once").index("Bids go once")
    assert "coffee" not in player.open(f"{address}?q=can+I+lead+spades").words


def test_going_over_after_a_penalty_leads_to_the_option(table, player):
    score = table(hand({"bid": 4, "books": 7, "challenges_lost": 1}, (6, 6)), over_limit=3)
    player.tap(
        "Sheet",
        "That option",
        "Penalty books lower the extra books",
        "Show the effect",
        "For the whole game",
    )
    assert score().totals == [40, 60]


def test_the_rulebook_says_how_it_reads_under_bidding(player):
    assert "“Under bidding”" in player.open("/rules?q=under+bidding").words


def test_a_clock_that_is_turned_on_from_the_next_hand_starts_then(wait, table, player):
    table(hand((7, 7), (6, 6)), BID)
    wait(minutes=50)
    player.tap("More", "Change this game's rules", "At a total, or on time", "Show the effect")
    assert "30:00" in player.tap("From hand 3").words


def test_a_bonus_can_be_in_books(table, player):
    score = table(BID)
    player.tap("Penalty or bonus", "Ann & Cy", "Add them instead").tap("2", under="Books lost")
    player.fill("penalty-why", "Good deed").tap(
        "Put it on", "Change or withdraw", "Change the ruling"
    )
    assert score().in_play.hand.sides[0].adjustments == (Adjustment(0, "Good deed", 2),)


def test_a_summary_says_that_its_rules_are_those_at_the_start(table, player):
    score = table(hand((7, 7), (6, 6)), hand((7, 7), (6, 6), rules={"bag_points": 10}))
    assert "At the start: Ace high" in player.open(f"/games/{score().record.id}/summary").words


def test_no_verdict_comes_until_a_book_of_lowest_clubs_is_ruled_out(table, player):
    score = table(BID, first_lead="lowest_clubs")
    player.tap("Referee", "Renege challenge", "Ann").type_cards("KD 3C 7D")
    assert "Was it the first book?" in player.words and "proven" not in player.words
    player.tap("No, a later book", "Put it on the score sheet")
    assert [each.challenges_lost for each in score().in_play.hand.sides] == [1, 0]


TWO_TRUMPS = {"top_trumps": ["2D"]}


@pytest.mark.parametrize(
    ("options", "change", "verdict"),
    [
        (TWO_TRUMPS, {"top_trumps": []}, "Cleared"),
        ({"reneges_that_lose": 1}, {"reneges_that_lose": None}, "It costs Ann & Cy the game"),
    ],
)
def test_a_challenge_is_judged_by_its_own_hands_rules(table, player, options, change, verdict):
    score = table(hand((7, 7), (6, 6)), hand((6,), (6,), rules=change), **options)
    before = score().record
    player.tap("Referee", "Renege challenge", "Cy").type_cards("KS 2D 7S")
    assert "By hand 2's rules" in player.words and "It costs Ann & Cy 3 books" in player.words
    player.tap("Hand 1, scored", "Put it on the score sheet")
    assert verdict in player.words and score().record == before
    assert "It costs Ann & Cy 3 books" in player.tap("It is hand 2").words
    player.tap("Put it on the score sheet")
    assert [each.challenges_lost for each in score().in_play.hand.sides] == [1, 0]


def test_who_won_can_go_by_the_trumps_of_either_hand(table, player):
    table(hand((7, 7), (6, 6)), hand((6,), (6,), rules={"top_trumps": []}), **TWO_TRUMPS)
    assert "The K♠ wins" in player.tap("Referee", "Who won").type_cards("KS 2D 3S 4S").words
    assert "The 2♦ wins" in player.tap("It is hand 1").type_cards("KS 2D 3S 4S").words
    assert "Bo wins with the 2♦" in player.tap("Ann").words


def test_undo_and_redo_past_a_pause_leave_the_break_off_the_clock(wait, table, player):
    score = table(time_limit=30)
    wait(minutes=5)
    player.tap("Ann & Cy bid 6", "More", "The last hand", "Pause")
    wait(minutes=40)
    player.tap("More", "The last hand", "Carry on")
    wait(minutes=1)
    faces = []
    for button in ["↶ Undo"] * 3 + ["↷ Redo"] * 2:
        player.tap(button)
        face = clock_face(score(), writing.now())
        faces.append((face.text, face.is_paused))
    assert faces == [("24:00", paused) for paused in (True, False, False, False, True)]


def test_a_restart_of_the_clock_can_be_undone(wait, table, player):
    score = table(time_limit=30)
    wait(minutes=5)
    player.tap("More", "The last hand", "Restart", "↶ Undo")
    assert clock_face(score(), writing.now()).text == "25:00"


def test_a_game_ended_for_a_renege_goes_on_when_that_is_withdrawn(table, player):
    score = table(BID, reneges_that_lose=1)
    player.tap("Renege").tap("Bo", under="Who reneged").tap("End the game now")
    player.tap("Sheet", "Change or withdraw", "Withdraw it")
    assert score().outcome is None and "The game was taken up again" in player.words


def test_a_longer_game_is_told_that_a_tie_break_or_a_last_hand_still_ends_it(table, player):
    def effect(score):
        player.open(f"/games/{score().record.id}/rules/change").fill("target", 750)
        return player.tap("Show the effect").words

    words = effect(table(hand((6, 6), (7, 7)), hand((7, 7), (6, 6)), target=130))
    assert words.count("Hand 3 is a tie-break, and still decides the game.") == 1
    assert words.index("For the whole game") < words.index("From hand 3")
    words = effect(table(hand((6, 6), (7, 7)), {"last": True}))
    assert words.count("Hand 2 is still the last.") == 2


def test_after_a_renege_that_loses_the_others_need_not_make_their_bid(table, player):
    table(BID, hand_limit=1, reneges_that_lose=1)
    assert "if they make it" not in player.tap("Renege").tap("Bo", under="Who reneged").words
    assert "They win however the books fall." in player.tap("What we need").words


def test_a_side_is_warned_before_the_renege_that_would_lose(table, player):
    board = f"/games/{table(BID, reneges_that_lose=2)().record.id}/board"
    player.tap("Renege").tap("Bo", under="Who reneged").tap("No").score(7)
    assert "One more renege puts Bo & Dee out." in player.words
    assert player.open(board).words.count("One more renege loses") == 1


def test_a_stuck_is_never_a_bonus_and_is_told_once(table, player):
    score = table(BID)
    player.tap("Penalty or bonus", "Ann & Cy", "They are stuck", "Add them instead")
    assert "cannot be a bonus" in player.fill("penalty-why", "Showed").tap("Put it on").words
    player.tap("Add them instead", "Put it on").score(7)
    assert why_text(score().counted[0], 0) == "stuck: penalized"


def test_a_usual_price_is_named_as_it_will_be_charged(table, player):
    table(first_hand_bids_itself=True, offences={"exposed_card": {"stuck": True}})
    assert player.tap("Penalty or bonus").offers("An exposed card: 3 books")
