"""Seeded games through the pages, compared after every save with what really happened.

Each incident is charged exactly once, to the right person, and every name and winner shown is the
current one. To run other seeds: TABLE_MODEL_SEEDS=100:400 pytest tests/web/test_table_model.py
"""

import io
import os
from collections import Counter
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from referee.games.index import open_store
from tests.support.model import challenges, hands, rulings, seats
from tests.support.model.evening import Evening
from tests.support.visitor import Visitor, app_for

SEEDS = range(12)
if span := os.environ.get("TABLE_MODEL_SEEDS"):
    SEEDS = range(*map(int, span.split(":")))
SAVES = 50
WEIGHTS = {
    hands.play_on_with_the_hand: 20,
    hands.change_a_bid: 5,
    hands.misdeal: 3,
    hands.correct_a_hand: 4,
    hands.insert_a_hand: 3,
    hands.delete_a_hand: 3,
    challenges.renege_on_the_tables_word: 8,
    challenges.quick_challenge: 18,
    challenges.settle_it_now: 5,
    rulings.table_talk: 2,
    rulings.go_through_the_hand: 3,
    rulings.change_or_withdraw: 6,
    seats.sit_in: 7,
    seats.rename: 4,
    seats.stop_early: 2,
    seats.play_on_after_all: 20,
    seats.undo: 4,
}
KINDS = {
    *("4 players", "3 players", "named", "unnamed"),
    *("bid", "a pause between bids", "changed bid, bidding", "changed bid, playing"),
    *("count", "a pause between counts", "stop early between bids"),
    *("books", "stacks moved", "stacks as won", "penalty", "table talk"),
    *("Who reneged?", "Who called it wrongly?", "the same one", "another one"),
    # A verdict, and then what the table decided.
    *("proven, renege", "proven, not_proven", "proven, dropped", "cleared, not_proven"),
    *("undecided, held", "undecided, not_proven", "undecided, dropped", "undecided, renege"),
    *("proven afresh", "held, proven afresh", "nothing new", "settle it now", "overturned"),
    *("walk, ruled on", "walk, let go", "walk, counts sent"),
    *("walk, other offence priced", "walk, other offence let go"),
    *("changed from the sheet", "withdrawn", "misdeal, play on", "misdeal, pass the deal"),
    *("correction", "inserted hand", "deleted hand", "save it anyway"),
    *("substitute", "second substitute in a hand", "substitute for someone in a ruling"),
    "renaming",
    *("stop early", "play on after all", "undo", "redo"),
}


@cache
def played(seed):
    """What happened in this seed's game, and the failure that ended it, if one did."""
    with TemporaryDirectory() as folder, closing(open_store(Path(folder, "first"))) as db:
        evening = Evening(app_for(db), seed, 3 if seed % 4 == 3 else 4, is_named=seed % 5 != 2)
        try:
            while len(evening.story) < SAVES:
                (action,) = evening.chance.choices(list(WEIGHTS), WEIGHTS.values())
                action(evening)
            with closing(open_store(Path(folder, "second"))) as other:
                check_the_export_tells_the_same(evening, Visitor(app_for(other)))
        except AssertionError as failure:
            failure.add_note("\n".join(["Taps:", *evening.story, " > ".join(evening.player.notes)]))
            return evening.happened, failure
        return evening.happened, None


def check_the_export_tells_the_same(evening, stranger):
    export = evening.onlooker.get(f"{evening.path}/record.json").data
    stranger.send("/backups", {"files": (io.BytesIO(export), "record.json")})
    for page in (f"{evening.path}/summary", f"{evening.path}/changes"):
        # An imported game has nothing to undo.
        there, here = (
            each.read(page).replace("↶ Undo ", "").replace("↷ Redo ", "")
            for each in (stranger, evening.onlooker)
        )
        assert there == here


@pytest.mark.parametrize("seed", SEEDS)
def test_the_pages_agree_with_what_happened_at_the_table(seed):
    _, failure = played(seed)
    if failure:
        raise failure


def test_every_kind_of_action_happened():
    happened = sum((played(seed)[0] for seed in SEEDS), Counter())
    assert KINDS - set(happened) == set()
