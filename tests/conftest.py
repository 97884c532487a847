import pytest

from referee.games.index import open_store
from tests.support.player import Player
from tests.support.visitor import Visitor, app_for


@pytest.fixture
def db(tmp_path):
    store = open_store(tmp_path / "data")
    yield store
    store.close()


@pytest.fixture
def visitor(db):
    return Visitor(app_for(db))


@pytest.fixture
def player(db):
    return Player(app_for(db))
