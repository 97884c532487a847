"""The clock, a last hand and a change of rules, in a game that is kept in two stores."""

from dataclasses import replace

import pytest

from referee.games.copies import copies_of
from referee.games.game import load_game
from referee.games.index import open_store
from referee.games.writing import now
from referee.steps.rules import AmendRules
from referee.steps.timing import CallLast, ClockButton, PressClock
from tests.support.stored import adding, export, import_file, store, take
from tests.support.tables import game, hand

TIMED = game(hand(7, 6), rules={"time_limit": 30})


@pytest.fixture
def both(db, tmp_path):
    game_id, other = store(db, TIMED), open_store(tmp_path / "other")
    import_file(other, export(db, game_id))
    yield game_id, other
    other.close()


def test_a_file_that_adds_a_hand_does_not_restart_a_clock_that_was_paused_here(db, both):
    game_id, other = both
    take(other, game_id, adding((6, 7), (6, 6)))
    take(db, game_id, PressClock(ClockButton.PAUSE, now()))
    reports = [import_file(db, export(other, game_id)) for _ in range(2)]
    record = load_game(db, game_id).record
    assert (len(record.hands), record.clock.paused) == (2, True)
    assert [each.changed_anything for each in reports] == [True, False]


@pytest.mark.parametrize("step", [CallLast(1), AmendRules(1, replace(TIMED.rules, bag_points=10))])
def test_a_hand_that_was_played_here_on_other_terms_is_kept_as_a_copy(db, both, step):
    game_id, other = both
    take(db, game_id, step)
    for each in (db, other):
        take(each, game_id, adding((6, 7), (6, 6)))
    here = load_game(db, game_id).record.hands
    import_file(db, export(other, game_id))
    assert [copy.record.hands for copy in copies_of(db, game_id)] == [here]
