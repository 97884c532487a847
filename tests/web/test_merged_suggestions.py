"""Someone with two merged names is one person in New game's suggestions and the waiting list."""

import pytest

from referee.games.game import load_game
from referee.games.merging import merge_names
from referee.games.waiting import change_list, note_new_game, tonights
from referee.standings.waiting import joined
from tests.support.stored import store
from tests.support.tables import family_game, game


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
