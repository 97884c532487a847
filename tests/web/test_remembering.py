"""New game and the tabs outside a game start from how this house last played."""

from dataclasses import replace
from datetime import timedelta

import pytest

from referee.games.copies import keep_copy
from referee.games.lately import last_played, recent_players
from referee.games.undoing import set_deleted
from referee.games.writing import now
from referee.record.people import NameChange
from referee.rules.rule_sets import RuleSet
from referee.steps.rules import ChangeRules
from referee.steps.table import Rename
from referee.storage import rule_sets
from tests.support.new_game import lit, seats, started
from tests.support.player import Player
from tests.support.stored import damage, import_file, store, take
from tests.support.tables import game
from tests.support.visitor import app_for

OURS = {"preset": "house", "top_trumps": "BJ LJ 2D 2S", "bag_points": 10, "bag_limit": None}


def test_a_new_game_starts_from_the_rules_last_played(db, player):
    last = game(rules=OURS | {"target": 250})
    store(db, last)
    assert lit(player.open("/new")) == [
        "Draw cards",
        "House rules (changed), as last played",
        "250",
        "10",
    ]
    assert started(db, player).rules == last.rules


def test_a_set_is_lit_when_the_last_game_was_exactly_that(db, player):
    store(db, game(rules="jokers", players=3))
    assert lit(player.open("/new"))[1:3] == ["Jokers", "3"]
    nanas = game(rules=OURS | {"name": "Nana's"})
    rule_sets.save(db, RuleSet(nanas.rules))
    game_id = store(db, nanas)
    for address in ("/new", f"/new?rules=game:{game_id}"):
        assert lit(player.open(address))[1] == "Nana's"
        assert player.labels("Rules") == ["House rules", "Jokers", "Classic", "Nana's"]


def test_the_tabs_follow_the_last_game_until_others_are_picked_and_again_after_the_next(db, player):
    store(db, game(rules=OURS))
    player.open("/referee/book").type_cards("2S 2D 3S 4S")
    assert "2♦ wins" in player.words and "Judged by House rules (changed)" in player.words
    assert "Classic to 500" in player.open("/rules").tap("Classic").open("/rules").words
    game_id = store(db, game(rules="jokers", players=5))
    assert "Jokers, 5 players" in player.open("/referee").words
    take(db, game_id, lambda score: ChangeRules(replace(score.record.rules, target=300)))
    assert "Jokers to 300" in player.open("/rules").words


def test_rules_that_were_just_corrected_outrank_the_last_games_copy_of_them(db, player):
    player.open("/house-rules").fill("name", "Nana").tap("Save")
    assert started(db, player).rules.target == 350
    player.open("/house-rules?from=saved:nana").fill("target", 400).tap("Save")
    assert "Nana, as last played · to 350" in Player(app_for(db)).open("/new").words
    assert "Nana, 4 players" in player.open("/rules").words
    assert started(db, player.open("/new")).rules.target == 400


def test_only_a_readable_game_that_began_last_counts(db):
    assert last_played(db) is None
    older, wanted, deleted, damaged = (store(db, game()) for _ in range(4))
    set_deleted(db, deleted, True)
    damage(db, damaged)
    take(db, older, Rename((NameChange(0, "Ann", "Al"),)))
    for name, days in (("past", -30), ("future", 400)):
        import_file(db, replace(game(), id=name, started=now() + timedelta(days=days)))
    with db.transaction():
        keep_copy(db, older, replace(game(), started=now(), updated=now()))
    assert last_played(db).id == wanted


def test_two_taps_seat_two_earlier_partnerships(db, player):
    store(db, game(players=["Ann", "Eli", "Bo", "Flo"]))
    store(db, game(players=["Ann", "Bo", "Cy & Co", "Dee"]))
    assert recent_players(db).pairs[:2] == (("Ann", "Cy & Co"), ("Bo", "Dee"))
    player.open("/new").tap("Ann & Cy & Co")
    assert not player.offers("Ann & Bo")
    assert started(db, player.tap("Eli & Flo")).players == ("Ann", "Eli", "Cy & Co", "Flo")


@pytest.mark.parametrize(
    ("query", "seated"),
    [("name1=cy", ["", "cy", "", "Ann"]), ("name0=Zed", ["Zed", "Ann", "", "Cy"])],
)
def test_a_partnership_moves_nobody(db, player, query, seated):
    store(db, game())
    assert seats(player.open(f"/new?{query}").tap("Ann & Cy")) == seated


def test_no_partnership_is_offered_where_everyone_plays_alone(db, player):
    store(db, game())
    assert not player.open("/new?rules=jokers").offers("Ann & Cy")
