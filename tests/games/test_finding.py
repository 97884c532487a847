"""Searching the lists of games by who played."""

from dataclasses import replace

import pytest

from referee.games.finding import find_games
from referee.games.undoing import set_deleted
from referee.games.writing import start_game
from referee.storage import listings
from referee.storage.listings import State
from tests.support.tables import game, hand

# Partners sit opposite each other.
TABLES = {
    "partners": ["Ann", "Bo", "Cy", "Dee"],
    "rivals": ["Ann", "Cy", "Bo", "Uncle Ray"],
    "joanne": ["Joanne", "Anna", "José", "Mary Ann"],
    "joints": ["And", "Vee", "V", "Ann Vega"],
    "scripts": ["王小明", "สมชาย", "Zoë", "O'Neil"],
    "solo": ["Ann", "Cy", "Eve"],
}


@pytest.fixture
def finds(db):
    for name, players in TABLES.items():
        start_game(db, name, game(players=players, rules="jokers" if name == "solo" else "house"))
    aces = game(hand(7, 6), players=["Gus", "Hal", "Ida", ""], short_names=["Salt & Pepper", ""])
    substitute = replace(aces.hands[0], players=("Kay", "Hal", "Ida", ""))
    start_game(db, "aces", replace(aces, hands=(substitute,)))

    def found(search="", party=""):
        people = find_games(db, search, party).people
        return " ".join(sorted(g.game_id for g in listings.page(db, State.PLAYING, 9, 0, people)))

    return found


SEARCHES = {
    "partners rivals solo": (
        *("Ann", " ANN ", "Ann Cy", "Ann, Cy"),
        *("Ann &", "Ann vs", ", Ann", "vs Ann", "with Ann"),
    ),
    "partners": (
        *("Ann and Cy", "Cy & Ann", "ann&cy", "Ann + Cy", "Ann/Cy", "Ann with Cy"),
        *("Ann vs Bo", "Ann v Bo", "Ann vs. Bo", "Ann vs.Bo", "Bo versus Ann", "Ann against Bo"),
        *("Ann and Cy vs Bo and Dee", "Ann, Bo, Cy and Dee", "Ann and Dee"),
    ),
    "rivals solo": ("Ann vs Cy",),
    "rivals": ("Ray", "Uncle Ray", "unc", "Ann and Bo", "Uncle R vs Ann", "ray unc"),
    "solo": ("Ann vs Cy vs Eve", "Ann and Eve"),
    "joanne": ("Jo", "Joanne", "jose", "Anna", "Mary Ann", "Mary Ann and Anna"),
    "joanne joints partners rivals solo": ("An",),
    "aces joanne joints partners rivals scripts solo": ("&", " , "),
    "joints": ("And", "Vee", "V", "And and V", "And v Vee", "Vee vs And", "Ann V", "V v Vee"),
    "scripts": ("小明", "王小明 vs ชาย", "zoe", "neil", "O'Neil", "O’Neil", "o´neil"),
    "aces": ("salt", "Salt & Pepper", "pepper vs Hal", "Kay and Ida", "Gus, Kay"),
    "": ("anne", "Ann vs Ann", "Ann, Ann", "Ann and Zed", "Cy vs Ann and Dee vs Bo", "%", "South"),
}


def test_a_search_finds_the_games_that_a_player_would_expect(finds):
    expected = {search: games for games, searches in SEARCHES.items() for search in searches}
    assert {search: finds(search) for search in expected} == expected


def test_two_who_never_played_as_partners_are_found_at_one_table(db, finds):
    never = [find_games(db, each).were_never_partners for each in ("Ann & Dee", "Ann & Cy")]
    assert never == [True, False]
    assert find_games(db, "Gus and Kay").were_never_partners, "They took turns in one seat."


def test_partners_who_never_met_a_rival_are_not_said_never_to_have_been_partners(db, finds):
    assert finds("Ann and Cy vs Eve") == ""
    assert not find_games(db, "Ann and Cy vs Eve").were_never_partners
    assert finds("Ann and Eve vs Cy") == "solo"


def test_a_deleted_game_has_no_say_in_what_a_search_of_the_others_means(db, finds):
    start_game(db, "mistake", game(players=["Ray", "Ann", "Bo", "Dee"]))
    set_deleted(db, "mistake", True)
    assert (finds("Ray"), finds("Ann and Dee")) == ("rivals", "partners")
    assert len(find_games(db, "Ray and Bo", deleted_too=True).people) == 1


def test_a_partys_games_are_only_their_own(finds):
    assert finds(party="ann") == "partners rivals solo"
    assert finds(party="ann\ncy") == "partners"
    assert finds("eve", party="ann") == "solo"
    assert finds(party="an") == finds(party="salt & pepper") == ""
