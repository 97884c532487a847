from dataclasses import replace
from random import Random

import pytest

from referee.errors import ImpossibleError
from referee.games.waiting import change_list, undo_change
from referee.scoring.replay import replay
from referee.standings.waiting import (
    MOST_WAITING,
    Party,
    changeover,
    getting_up,
    joined,
    names_in,
    put_ahead,
    without,
)
from referee.storage import keys
from tests.support.night import line_of, set_clock, wait, waiting
from tests.support.tables import family_game, game, hand

FAMILY = replay(family_game())
# Ann wins, with Bo second and Cy last.
THREE = replay(
    game(hand((10, 11), (4, 4), (4, 3)), rules={"preset": "jokers", "target": 100}, players=3)
)


@pytest.mark.parametrize(
    ("line", "players", "text"),
    [
        (["Ray & Bev", "Lu"], "Ann Ray Cy Bev", "Ray & Bev sit down"),
        (["Lu", "Ray & Bev", "Ty"], "Ann Lu Cy Ty", "Lu and Ty sit down"),
        (["Lu", "Ray & Bev"], "Ann Ray Cy Bev", "Ray & Bev sit down"),
        (["ann & Lu", "Bo & Dee", "Ray & Bev"], "Ann Ray Cy Bev", "Ray & Bev sit down"),
    ],
)
def test_the_next_two_take_the_losing_partners_seats(line, players, text):
    change = changeover(FAMILY, line_of(*line))
    assert (change.players, change.text) == (tuple(players.split()), text)


@pytest.mark.parametrize(
    ("line", "players", "text"),
    [
        (["Lu"], "Ann Bo Lu", "Lu sits down"),
        (["Ray & Bev", "Lu"], "Ann Bev Ray", "Ray & Bev sit down"),
        (["Lu", "Ray & Bev", "Ty", "Mo"], "Ann Ty Lu", "Lu and Ty sit down"),
    ],
)
def test_without_partners_the_lowest_score_gets_up_first(line, players, text):
    change = changeover(THREE, line_of(*line))
    assert (change.players, change.text) == (tuple(players.split()), text)


def test_nobody_is_seated_without_a_winner_or_a_partner():
    unfinished = replay(game(hand(7, 6)))
    assert changeover(unfinished, line_of("Ray & Bev")) is None
    assert changeover(FAMILY, line_of("Lu")) is changeover(FAMILY, ()) is None


def test_a_short_name_goes_with_its_pair():
    score = replay(replace(family_game(), short_names=("Aces", "Kings")))
    assert getting_up(score, ("Ann", "Cy")) == (Party(("Bo", "Dee"), "Kings"),)
    assert getting_up(score, ("Ann", "Cy", "Bo")) == (Party(("Dee",)),)
    for own, kept in (("Jacks", "Jacks"), ("", ""), ("ACES", "")):
        assert changeover(score, (Party(("Ray", "Bev"), own),)).short_names == ("Aces", kept)


def test_losers_with_no_names_are_not_put_in_line():
    score = replay(family_game(players=["Ann", "", "Cy", ""]))
    assert getting_up(score, ("Ann", "Cy")) == ()


def test_a_player_who_finds_a_partner_keeps_the_earlier_place():
    line = line_of("Lu", "Ray & Bev", "Ty")
    assert joined(line, ("Ty", "lu")) == line_of("Ty & lu", "Ray & Bev")
    assert joined(line, ("bev", "RAY")) == joined(line, ("", "Lu")) == line
    assert without(line, ["ray", "Ty"]) == line_of("Lu", "Bev")


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (("", ""), "Give a name"),
        (("Mo", "mo"), "Both are called Mo"),
        (("Mo", "Ray"), "Ray & Bev are already waiting as a pair"),
        (("x" * 41, ""), "at most 40 characters"),
        (("a\0b", ""), "control characters"),
    ],
)
def test_a_party_that_cannot_wait_is_told_why(names, cause):
    with pytest.raises(ImpossibleError, match=cause):
        joined(line_of("Ray & Bev"), names)


@pytest.mark.parametrize("typed", ["Ray & Bev", "Ray&Bev", "Ray and Bev", "Ray + Bev"])
def test_a_pair_can_be_typed_into_one_box(typed):
    assert joined((), (typed, "")) == line_of("Ray & Bev")
    assert joined((), ("Sandy &", "")) == (Party(("Sandy &",)),)


def test_a_full_list_says_so():
    with pytest.raises(ImpossibleError, match="full"):
        joined(line_of(*(f"P{n}" for n in range(MOST_WAITING))), ["Mo"])


def test_moving_up_twice_over_the_same_party_moves_once():
    moved = put_ahead(line_of("Lu", "Ty", "Ray & Bev"), "Ray", of="Ty")
    assert moved == put_ahead(moved, "Ray", of="Ty") == line_of("Lu", "Ray & Bev", "Ty")
    assert put_ahead(moved, "Ray", of="Gone") == moved


def test_a_changeover_loses_nobody_and_seats_nobody_twice():
    chance, others = Random(1), [f"P{n}" for n in range(9)]
    for score in (FAMILY, THREE) * 100:
        chance.shuffle(others)
        line = tuple(Party(tuple(others[n : n + chance.choice((1, 2))])) for n in (0, 2, 4, 6))
        change = changeover(score, line)
        after = names_in(without(line, change.players) + getting_up(score, change.players))
        assert sorted((*after, *change.players)) == sorted((*names_in(line), *score.record.players))


def test_a_change_can_be_undone_once(db):
    wait(db, "Lu", "Ty")
    change_list(db, lambda _: ())
    undo_change(db)
    undo_change(db)
    assert waiting(db) == ["Lu", "Ty"]


def test_the_list_lapses_with_its_night(db, monkeypatch):
    wait(db, "Lu")
    set_clock(monkeypatch, days=1)
    assert waiting(db) == []


def test_a_damaged_list_is_an_empty_one(db):
    keys.put_setting(db, "waiting list", '{"night":')
    wait(db, "Lu")
    assert waiting(db) == ["Lu"]
