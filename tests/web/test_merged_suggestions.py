"""Someone with two merged names is one person in New game's suggestions and the waiting list."""

import pytest

from referee.games.game import load_game
from referee.games.merging import merge_names
from referee.games.next_game import begin, seat_the_next
from referee.games.waiting import change_list, note_new_game, tonights
from referee.standings.waiting import joined
from tests.support.night import wait, waiting
from tests.support.stored import fresh_tap, store
from tests.support.tables import family_game, game
from tests.support.visitor import words_of


@pytest.fixture
def lost_by_anne(db):
    store(db, family_game(players=["Ann", "Gus", "Hal", "Ida"]))
    game_id = store(db, family_game(players=["Bo", "Anne", "Dee", "Cy"]))
    merge_names(db, "Anne", "Ann")
    return game_id


def test_nobody_at_the_table_is_suggested_under_their_other_name(visitor, lost_by_anne):
    def offers_ann(address):
        return "Ann" in visitor.read(address).partition("First dealer")[0].split()

    seated = ("/new?name0=Anne", f"/new?after={lost_by_anne}", f"/games/{lost_by_anne}/waiting")
    assert offers_ann("/new") and not [*filter(offers_ann, seated)]


def test_someone_who_sits_down_under_their_other_name_waits_no_longer(db, lost_by_anne):
    change_list(db, lambda line: joined(line, ["Ann"]))
    note_new_game(db, load_game(db, store(db, game(players=["Anne", "Bo", "Cy", "Dee"]))), None)
    assert tonights(db).line == ()


def test_someone_who_waits_cannot_join_again_under_their_other_name(db, visitor, lost_by_anne):
    def add(first, second=""):
        names = {"action": "add", "first": first, "second": second}
        return words_of(visitor.send("/waiting", names))

    wait(db, "Ann", "Ray & Bev")
    assert "Anne is already waiting, as Ann." in add("Anne")
    assert "Ann & Anne are merged as one person" in add("Ann", "Anne")
    assert waiting(db) == ["Ann", "Ray & Bev"]
    add("Anne", "Lu")
    assert waiting(db) == ["Anne & Lu", "Ray & Bev"]
    assert "already waiting as a pair" in add("Ann")


@pytest.mark.parametrize(
    ("winner", "line", "button", "left"),
    [
        ("Ann", ["Anne & Lu", "Ray & Bev"], "Ray & Bev", ["Lu"]),
        ("Kay", ["Ann", "Anne", "Lu"], "Ann and Lu", []),
    ],
    ids=["already at the table", "merged while both waited"],
)
def test_nobody_is_seated_twice(db, visitor, lost_by_anne, winner, line, button, left):
    game_id = store(db, family_game(players=[winner, "Gus", "Hal", "Ida"]))
    wait(db, *line)
    assert f"{button} sit down" in visitor.read(f"/games/{game_id}")
    first, _, second = button.split()
    seated = seat_the_next(db, game_id, fresh_tap(db, game_id), [first, second])
    assert seated.record.players == (winner, first, "Hal", second)
    assert waiting(db) == [*left, "Gus & Ida"]


@pytest.mark.parametrize("where", ["stays", "waits", "plays elsewhere"])
def test_a_loser_who_has_a_place_under_their_other_name_gets_no_second(db, lost_by_anne, where):
    players = ["Bo", "Ann" if where == "stays" else "Ray", "Dee", "Bev"]
    if where == "waits":
        wait(db, "Ann")
    if where == "plays elsewhere":
        store(db, game(players=["Ann", "Jo", "Kay", "Lu"]))
    begin(db, game(players=players), fresh_tap(db, lost_by_anne), lost_by_anne)
    assert waiting(db) == ["Ann"] * (where == "waits") + ["Cy"]


def test_a_loser_goes_to_the_back_although_a_winner_has_her_merged_name(db, lost_by_anne):
    both = store(db, family_game(players=["Ann", "Anne", "Kay", "Jo"]))
    wait(db, "Ray & Bev")
    seat_the_next(db, both, fresh_tap(db, both), ["Ray", "Bev"])
    assert waiting(db) == ["Anne & Jo"]
