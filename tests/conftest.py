import pytest

from referee.games.index import open_store


@pytest.fixture
def db(tmp_path):
    store = open_store(tmp_path / "data")
    yield store
    store.close()
