from copy import deepcopy
from random import Random

import referee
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


def test_a_lost_challenge_never_helps_its_loser_nor_hurts_another_side():
    compared = 0
    for seed in range(1500):
        chance = Random(seed)
        data = random_game_data(chance, challenges=False)
        clean = referee.score(data)["hands"]
        entries = data["hands"][len(clean) - 1]["sides"]
        loser = chance.randrange(len(entries))
        if entries[loser]["books"] == sum(entry["books"] for entry in entries):
            continue
        entries[loser]["challenges_lost"] = 1
        after = referee.score(data)["hands"][len(clean) - 1]["sides"]
        for side, (was, now) in enumerate(zip(clean[-1]["sides"], after, strict=True)):
            change = now["points"] - was["points"]
            assert change <= 0 if side == loser else change >= 0, seed
        compared += 1
    assert compared > 1000
