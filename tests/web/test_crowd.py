"""Watchers are told to poll less often in a crowd, and nobody else is."""

import heapq
from types import SimpleNamespace

import pytest

from referee.storage import keys
from referee.web import polling
from referee.web.crowd import Crowd
from tests.support.stored import store
from tests.support.tables import long_game
from tests.support.visitor import Visitor, app_for


@pytest.mark.parametrize(("watchers", "pause"), [(1, 1), (50, 1), (150, 3), (250, 5), (2000, 5)])
def test_the_pause_settles_on_the_size_of_the_crowd_and_ends_with_it(watchers, pause):
    crowd, due, told = Crowd(), [each / watchers for each in range(watchers)], []
    while due[0] < 20:
        told.append(crowd.pause_after_poll(due[0]))
        heapq.heapreplace(due, due[0] + told[-1])
    assert set(told[-watchers:]) == {pause}
    assert crowd.pause_after_poll(26) == 1


def test_only_a_watcher_is_slowed(db, monkeypatch):
    monkeypatch.setattr(polling, "time", SimpleNamespace(monotonic=lambda: 0))
    app, game_id = app_for(db, lan=True), store(db, long_game(1))
    member, watcher, pulse = Visitor(app), Visitor(app), f"/games/{game_id}/pulse"
    member.get(f"/join?key={keys.secret(db, keys.HOUSE_KEY)}")
    watcher.get(f"/watch?key={keys.watch_key(db, game_id)}")
    told = [watcher.get(pulse).headers["Poll-After"] for _ in range(100)]
    assert (told[0], told[-1]) == ("1.0", "2.0")
    assert "Poll-After" not in member.get(pulse).headers
