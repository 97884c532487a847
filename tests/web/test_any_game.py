"""Seeded random games, through the pages."""

import re
from dataclasses import replace
from random import Random

import pytest

from referee.formats.records import read_record
from referee.games.game import load_game
from referee.scoring.replay import replay
from referee.web.forms.hand import hand_values
from tests.support.chance import random_game_data
from tests.support.stored import store

PAGES = ("", "/sheet", "/board", "/summary", "/summary.pdf", "/sheet.csv", "/rules", "/table")


@pytest.mark.parametrize("seed", range(20))
def test_every_page_opens_and_an_untouched_correction_changes_nothing(db, visitor, seed):
    game_id = store(db, read_record(random_game_data(Random(seed))))
    before = load_game(db, game_id)
    assert {visitor.get(f"/games/{game_id}{page}").status_code for page in PAGES} == {200}
    for hand in before.score.hands[:-1]:
        path = f"/games/{game_id}/hands/{hand.number}"
        ticked = re.findall(r'name="([^"]+)" value="([^"]*)"[^>]* checked', visitor.get(path).text)
        assert visitor.send(path, ticked).status_code == 200
    assert load_game(db, game_id) == before


@pytest.mark.parametrize("seed", range(40))
def test_a_game_tapped_in_scores_as_its_record_does(db, visitor, seed):
    data = random_game_data(Random(seed))
    for entry in (entry for hand in data["hands"] for entry in hand["sides"]):
        entry.pop("adjustments", None)
    expected = replay(read_record(data))
    game_id = store(db, replace(expected.record, hands=()))
    for hand in expected.counted:
        taps = hand_values(hand.hand, hand.dealer).to_dict() | {"let_stand": "y"}
        for stage in ("bids", "books")[not hand.hand.has_bids :]:
            for incident in hand.incidents if stage == "books" else ():
                renege = f"/games/{game_id}/hands/{hand.number}/renege"
                another = (
                    {"index": f"another-{hand.index}"} if incident != hand.incidents[0] else {}
                )
                assert (
                    visitor.send(renege, {"reneged": incident.side, **another}).status_code == 200
                )
            assert visitor.send(f"/games/{game_id}", taps).status_code == 200
    tapped = load_game(db, game_id).score.counted
    assert list(map(as_scored, tapped)) == list(map(as_scored, expected.counted))
    assert [hand.unwaived for hand in tapped] == [[]] * len(tapped)


def as_scored(hand):
    return hand.dealer, hand.seating, hand.sides, hand.breaches
