from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest

from referee.errors import ImpossibleError, NotFoundError, StaleError
from referee.formats.records import read_record
from referee.games.game import load_game
from referee.games.undoing import redo, set_deleted, undo
from referee.games.writing import take_step
from referee.storage import versions
from tests.support.chance import random_game_data
from tests.support.stored import adding, fresh_tap, store, store_hand_by_hand, take
from tests.support.tables import family_game, game, hand


def test_a_repeated_request_is_recorded_once(db):
    game_id = store(db, game(hand(7, 6)))
    request = fresh_tap(db, game_id)
    for _ in range(2):
        saved = take_step(db, game_id, request, adding((6, 7), (6, 6)))
    assert (len(saved.record.hands), saved.version.revision) == (2, 2)


def test_a_stale_request_is_refused_with_what_happened(db):
    game_id = store(db, game(hand(7, 6)))
    request = fresh_tap(db, game_id)
    take_step(db, game_id, request, adding((6, 7), (6, 6)))
    with pytest.raises(StaleError, match="Hand 2: Ann & Cy bid 6, won 7"):
        take_step(db, game_id, replace(request, digest="other"), adding((5, 5), (8, 8)))


def test_of_many_phones_entering_one_hand_at_once_exactly_one_wins(db):
    game_id = store(db, game(hand(7, 6)))
    requests = [fresh_tap(db, game_id) for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        tries = [pool.submit(take_step, db, game_id, r, adding((6, 7), (6, 6))) for r in requests]
    assert sum(isinstance(each.exception(), StaleError) for each in tries) == 7
    assert len(load_game(db, game_id).record.hands) == 2


def test_undo_restores_each_earlier_state_and_redo_each_later_one(db):
    for seed in range(25):
        chance = Random(seed)
        record = read_record(random_game_data(chance))
        game_id, place = store_hand_by_hand(db, record), len(record.hands)
        for _ in range(16):
            move = chance.choice(
                [step for step in (-1, 1) if 0 <= place + step <= len(record.hands)]
            )
            now = (undo if move < 0 else redo)(db, game_id, fresh_tap(db, game_id))
            place += move
            assert now.record.content() == replace(record, hands=record.hands[:place])


def test_a_new_step_ends_redo_and_every_step_stays_in_the_log(db):
    game_id = store_hand_by_hand(db, game(hand(7, 6)))
    undo(db, game_id, fresh_tap(db, game_id))
    take(db, game_id, adding((None, 9), (None, 4)))
    with pytest.raises(ImpossibleError, match="nothing to redo"):
        redo(db, game_id, fresh_tap(db, game_id))
    assert [c.action for c in versions.changes(db, game_id)] == ["start", "hand", "undo", "hand"]


def test_a_deleted_game_can_be_brought_back_with_its_undo(db):
    game_id = store_hand_by_hand(db, family_game())
    set_deleted(db, game_id, True)
    with pytest.raises(NotFoundError, match="deleted"):
        load_game(db, game_id)
    set_deleted(db, game_id, False)
    assert undo(db, game_id, fresh_tap(db, game_id)).score.totals == [293, 171]
