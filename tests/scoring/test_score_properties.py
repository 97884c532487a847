import json
from copy import deepcopy
from dataclasses import asdict
from random import Random

import pytest

import referee
from referee.formats.records import file_text, read_record
from referee.scoring.replay import replay
from tests.support.chance import random_game_data

SEEDS = range(500)


def test_lines_add_up_to_points_and_points_to_totals():
    for seed in SEEDS:
        result = referee.score(random_game_data(Random(seed)))
        for side, total in enumerate(result["totals"]):
            scores = [hand["sides"][side] for hand in result["hands"]]
            assert sum(score["points"] for score in scores) == total
            for score in scores:
                assert sum(line["points"] for line in score["lines"]) == score["points"]
                assert all(line["text"] for line in score["lines"])


def test_swapping_the_sides_swaps_the_result():
    for seed in SEEDS:
        data = random_game_data(Random(seed))
        moved, players = deepcopy(data), len(data["players"])
        for hand in moved["hands"]:
            hand["sides"].insert(0, hand["sides"].pop())
            for nil in (nil for side in hand["sides"] for nil in side.get("nils", ())):
                nil["seat"] = (nil["seat"] + 1) % players
        was, now = referee.score(data), referee.score(moved)
        sides = len(was["totals"])
        assert now["totals"] == was["totals"][-1:] + was["totals"][:-1]
        assert now["winner"] == (None if was["winner"] is None else (was["winner"] + 1) % sides)
        assert now["ended_by"] == was["ended_by"]


@pytest.mark.parametrize("is_wrong_call", [False, True])
def test_a_lost_challenge_never_helps_its_loser_nor_hurts_another_side(is_wrong_call):
    compared = 0
    for seed in range(1500):
        chance = Random(seed)
        data = random_game_data(chance, challenges=False)
        # Where bags cost, being short is a way not to pay for them.
        data["rules"]["bag_points"] = abs(data["rules"]["bag_points"])
        if not is_wrong_call:  # These two are meant to change a side's extra books.
            data["rules"]["penalty_lowers_extra_books"] = False
            if data["rules"]["wronged_side"] == "makes_bid":
                data["rules"]["wronged_side"] = None
        clean = referee.score(data)["hands"]
        entries = data["hands"][len(clean) - 1]["sides"]
        loser = chance.randrange(len(entries))
        if entries[loser]["books"] == sum(entry["books"] for entry in entries):
            continue
        entries[loser] |= {"challenges_lost": 1, "wrong_calls": int(is_wrong_call)}
        after = referee.score(data)["hands"][len(clean) - 1]["sides"]
        for side, (was, now) in enumerate(zip(clean[-1]["sides"], after, strict=True)):
            change = now["points"] - was["points"]
            assert change <= 0 if side == loser else change >= 0, seed
        compared += 1
    assert compared > 1000


def test_a_side_that_is_given_its_bid_is_never_stuck_unless_it_is_penalized_itself():
    given = 0
    for seed in range(1500):
        data = random_game_data(Random(seed))
        for hand in (
            replay(read_record(data)).counted
            if data["rules"]["wronged_side"] == "makes_bid"
            else ()
        ):
            for own, other in (hand.sides, hand.sides[::-1]):
                if other.entry.reneges and not own.entry.is_penalized:
                    assert not own.stuck and len(own.nils_made) == len(own.entry.nils), seed
                    given += 1
    assert given > 20


def test_a_game_ends_by_its_last_hand_unless_the_lead_is_shared():
    limited = 0
    for seed in SEEDS:
        score = replay(read_record(random_game_data(Random(seed))))
        for hand in score.counted:
            if hand.hand.last or hand.number >= (hand.rules.hand_limit or 99):
                totals = [side.after.total for side in hand.sides]
                is_end = hand is score.counted[-1] and score.outcome
                assert is_end or totals.count(max(totals)) > 1, seed
                limited += 1
    assert limited > 50


def test_rules_from_a_hand_on_score_it_as_a_game_taken_over_there_would():
    compared = 0
    for seed in SEEDS:
        chance = Random(seed)
        players = chance.randint(2, 5)
        first, second = (random_game_data(chance, players) for _ in range(2))
        for data in (first, second):
            # These count hands and reneges, which a game from paper starts without.
            data["rules"] |= {"hand_limit": None, "reneges_that_lose": None, "time_limit": 30}
        before = replay(read_record(first))
        later = second["hands"][second["rules"]["first_hand_bids_itself"] :]
        if (
            before.outcome
            or before.tie_break
            or not later
            or first["rules"]["partners"] != second["rules"]["partners"]
        ):
            continue
        changes = {k: v for k, v in second["rules"].items() if k not in ("preset", "partners")}
        hands = [*first["hands"], later[0] | {"rules": changes}, *later[1:]]
        whole = read_record(first | {"hands": hands})
        start = [asdict(each) for each in before.standings]
        if second["rules"]["bag_limit"] and not first["rules"]["bag_limit"]:
            start = [each | {"bags": 0} for each in start]
        taken_over = replay(read_record(second | {"start": start, "hands": later}))
        counted = replay(read_record(json.loads(file_text(whole)))).counted
        expected = (*before.counted, *taken_over.counted)
        assert [(h.sides, h.breaches) for h in counted] == [(h.sides, h.breaches) for h in expected]
        compared += 1
    assert compared > 50
