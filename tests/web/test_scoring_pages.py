import re

import pytest

from referee.games.game import load_game
from referee.storage import versions
from tests.support.second_hand import AS_WON, MOVED
from tests.support.stored import store
from tests.support.tables import family_game, game, hand
from tests.support.underway import BIDS, BOOKS, WON_7, WON_8, started
from tests.support.visitor import hidden_fields, words_of


def test_a_double_tap_on_start_makes_one_game(db, visitor):
    form = visitor.form("/new") | {"start": "y"}
    assert visitor.post("/new", form).request.path == visitor.post("/new", form).request.path
    assert len(versions.game_ids(db)) == 1


def test_a_game_is_carried_on_from_paper_under_the_chosen_rules(db, visitor):
    paper = {"from_paper": "y", "paper0-total": "-40", "paper0-bags": 3, "paper1-stucks": 2}
    text = words_of(
        visitor.send("/new", paper | {"start": "y", "target": 500, "extra_books": 10, "dealer": 2})
    )
    rules = load_game(db, versions.game_ids(db)[0]).record.rules
    assert (rules.target, rules.bag_points, rules.bag_limit) == (500, 10, None)
    for words in ("−40", "North deals", "Stuck again, West & East lose.", "South & North bid…"):
        assert words in text


def test_a_refused_new_game_keeps_what_was_typed(visitor):
    response = visitor.send("/new", {"start": "y", "name0": "Ann", "name1": " ann"})
    assert "Two players are called" in response.text
    assert 'name="name0" value="Ann"' in response.text


def test_a_form_sent_twice_records_one_hand(db, visitor):
    path, now = started(db, hand((6,), (5,)))
    form = visitor.key(path, WON_7)
    assert [visitor.post(path, form).status_code for _ in range(2)] == [200, 200]
    assert (len(now().record.hands), now().score.totals) == (2, [131, 111])


def test_the_loser_of_a_race_sees_both_entries_and_a_clean_next_hand(db, visitor):
    path, now = started(db, hand((6,), (5,)))
    stale = visitor.key(path, WON_8)
    visitor.press(path, WON_7)
    response = visitor.post(path, stale)
    assert response.status_code == 409
    assert "Hand 2: Ann & Cy bid 6, won 7" in words_of(response)
    assert "You had entered, for hand 2: Ann & Cy bid 6, won 8" in words_of(response)
    assert 'aria-pressed="true"' not in response.text
    assert now().score.totals == [131, 111]


def test_an_entry_overtaken_by_an_unrelated_change_is_saved(db, visitor):
    path, now = started(db, hand((6,), (5,)))
    stale = visitor.key(path, WON_7)
    visitor.send(f"{path}/dealer", {"seat": 3})
    response = visitor.post(path, stale)
    assert (response.status_code, "Not saved" in response.text) == (200, False)
    assert (now().score.totals, now().score.counted[1].dealer) == ([131, 111], 3)


def test_an_impossible_entry_is_refused_with_its_cause_and_stays_on_screen(db, visitor):
    path, now = started(db, hand((6,), (5,)))
    response = visitor.press(path, "Ann & Cy ace check", "Ann & Cy won 3")
    assert (response.status_code, "An ace check takes four books" in response.text) == (422, True)
    assert re.search(r'Cy ace check"[^>]* aria-pressed="true"', response.text)
    assert now().score.totals == [70, 60]


def test_an_impossible_correction_is_refused_with_its_cause_and_stays_on_screen(db, visitor):
    path, _ = started(db, hand((6, 7), (5, 6)))
    response = visitor.send(f"{path}/hands/2", BIDS | BOOKS | {"books": 3, "ace_check": 0})
    assert (response.status_code, "An ace check takes four books" in response.text) == (422, True)
    assert re.search(r'name="books" value="3"[^>]* checked', response.text)


def test_a_breach_quotes_the_rule_and_can_be_let_stand(db, player):
    path, now = started(db)
    player.open(path).tap("Bid under 4", "Ann & Cy bid 3", "Bo & Dee bid 8")
    assert "A side must bid at least 4." in player.words
    assert (player.offers("Ann & Cy bid 4"), player.offers("Ann & Cy won")) == (True, False)
    assert not now().score.in_play.let_stand
    assert "Against the rules, and let stand" in player.tap("Let it stand", "Sheet").words


@pytest.mark.parametrize(("answer", "counted"), [(AS_WON, 5), (MOVED, 8)])
def test_penalty_books_move_once_whether_or_not_the_table_moved_them(db, player, answer, counted):
    path, now = started(db, hand((5,), (7,)))
    player.open(path).tap("Renege").tap("Bo", under="Who reneged?")
    assert "Did Bo & Dee hand 3 books to Ann & Cy?" in player.words
    assert not player.offers("Ann & Cy won")
    player.tap(answer).score(counted)
    assert now().score.totals == [120, -10]


def test_a_penalty_needs_a_reason_and_can_be_removed(db, player):
    path, now = started(db, hand((6,), (5,)))
    player.open(path).tap("Penalty or bonus", "Bo & Dee", "20", "Put it on the sheet")
    assert "Give the reason" in player.words
    player.fill("penalty-why", "peeked").tap("Put it on the sheet").score(7)
    assert now().score.totals == [131, 91]
    player.tap("Sheet", "Change or withdraw", "Withdraw it")
    assert now().score.totals == [131, 111]


def test_a_finished_game_is_corrected_and_the_log_says_from_what(db, visitor):
    path = f"/games/{store(db, family_game())}"
    visitor.send(f"{path}/rulings/1", {"withdraw": "y"})
    assert "Bo & Dee win 372 to 354" in visitor.read(path)
    visitor.send(f"{path}/hands/5", {"side0-bid": 5, "side1-bid": 8, "counted": 0, "books": 5})
    assert "Bo & Dee win 381 to 354" in visitor.read(path)
    log = visitor.read(f"{path}/changes")
    assert "from “bid 7, won 8” to “bid 8, won 8”" in log
    assert "a ruling was withdrawn, “Dee reneged" in log


def test_a_hand_is_inserted_and_deleted(db, visitor):
    path, now = started(db, hand((4, 4), (9, 9)))
    visitor.send(f"{path}/hands/2/insert", BIDS | BOOKS)
    assert [each.sides[0].bid for each in now().record.hands] == [None, 6, 4]
    visitor.send(f"{path}/hands/3/delete", page=f"{path}/hands/3")
    assert "but not deleted" in visitor.send(f"{path}/hands/1/delete", page=f"{path}/hands/1").text
    assert [each.sides[0].bid for each in now().record.hands] == [None, 6]


def test_someone_sits_in_and_the_game_is_conceded_then_resumed(db, visitor):
    path, now = started(db)
    assert "Ray plays in place of Bo" in words_of(
        visitor.send(f"{path}/sit-in", {"seat": 1, "name": "Ray"})
    )
    assert "stopped early and gave the game" in words_of(
        visitor.send(f"{path}/stop", {"winner": 1})
    )
    visitor.send(f"{path}/resume", page=path)
    assert now().score.outcome is None


@pytest.mark.parametrize(
    ("figures", "cause"),
    [
        ({"paper0-bags": 12}, "only the bags since the last penalty"),
        ({"paper0-total": 400}, "already have reached 350"),
        ({"paper1-stucks": 3}, "already be out"),
        ({"paper1-stucks_in_a_row": 1}, "more stucks in a row than stucks"),
    ],
)
def test_figures_that_no_running_game_has_are_refused(visitor, figures, cause):
    assert cause in visitor.send("/new", {"start": "y", "from_paper": "y"} | figures).text


def test_a_typo_in_the_figures_from_paper_is_corrected(db, visitor):
    path = f"/games/{store(db, game(hand((6, 7), (6, 6)), start=[{'total': 21}, {}]))}"
    assert "271" in words_of(visitor.send(f"{path}/paper", {"paper0-total": 210, "paper0-bags": 2}))
    assert "Ann & Cy: from “21” to “210, 2 bags”" in visitor.read(f"{path}/changes")


def test_a_correction_does_not_ask_again_whether_books_were_moved(db, visitor):
    page = visitor.get(f"/games/{store(db, family_game())}/hands/5").text
    assert (hidden_fields(page)["stacks"], "handed across" in page) == ("as won", False)


def test_undoing_a_correction_tells_the_effect_of_the_undo(db, visitor):
    path = f"/games/{store(db, family_game())}"
    visitor.send(f"{path}/hands/6", {"side0-bid": 7, "side1-bid": 6, "counted": 0, "books": 5})
    text = words_of(visitor.send(f"{path}/undo", page=path))
    assert ("Game over" in text, "on again" in text) == (True, False)
    assert "Corrections" not in visitor.read(f"{path}/summary")


def test_a_rematch_can_draw_for_its_first_dealer(db, visitor):
    path = f"/games/{store(db, family_game())}"
    rematch = visitor.send(f"{path}/rematch", page=path).request.path
    assert "Drawn:" in visitor.send(f"{rematch}/dealer", {"draw": "y"}).text
