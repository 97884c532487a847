"""Games that test the printed page: played to their real end, or as crowded as a game can be."""

from dataclasses import replace
from datetime import UTC, datetime
from random import Random

from referee.formats.records import read_record
from referee.formats.rules import rules_data
from referee.record.log import Action, Change
from referee.scoring.replay import replay
from tests.support.chance import random_rules
from tests.support.tables import game_data, hand

WIDEST_NAMES = ["W" * 39 + letter for letter in "ABCDE"]
REASON = ("Said across the table what everyone was holding, and then denied it. " * 3)[:199] + "."
_RENEGE = {"kind": "renege", "verdict": "proven", "decision": "renege"}
_RENEGE |= {"led": "KH", "played": "9S", "later": ["7H"]}
_ENDINGS = (
    "floor",
    "boston",
    "stucks_in_a_row",
    "stucks_in_a_game",
    "reneges_that_lose",
    "first_hand_minimum",
)


def played_out(preset, players=4, seed=0, **options):
    """A game of sensible bids, a few of them stuck, up to the hand that ends it."""
    chance, data = Random(seed), game_data(rules={"preset": preset, **options}, players=players)
    record = read_record(data)
    rules, sides, books = record.rules, record.seating.sides, record.deck.books
    while not replay(read_record(data)).outcome:
        winners = chance.choices(sides, k=books)
        won = [winners.count(side) for side in sides]
        bids = [max(each + chance.choice((-1, -1, 0, 0, 0, 0, 1)), rules.board, 1) for each in won]
        bids_itself = rules.first_hand_bids_itself and not data["hands"]
        bids = [min(bid, books) for bid in bids]
        data["hands"].append(hand(*(won if bids_itself else zip(bids, won, strict=True))))
    return read_record(data)


def crowded(names, hands=40, seed=0, points=100):
    """With options at random, and rulings, penalties, substitutes, new rules and corrections."""
    chance, players = Random(seed), len(names)
    preset = "house" if players == 4 else "jokers"
    rules = rules_data(random_rules(chance, preset, players)) | {
        "name": "W" * 40,
        "blind_minimum": 1,
        "partners": players == 4,
        "first_hand_bids_itself": False,
        "nil_points": points,
        "blind_nil_points": points,
        "notes": [f"{number} {REASON}"[:120] for number in range(20)],
    }
    rules |= dict.fromkeys(_ENDINGS) | {"target": None, "hand_limit": hands}
    data = game_data(rules=rules, players=names)
    empty = read_record(data)
    sides = len(empty.seating.sides)
    data["start"] = [{"total": -points, "bags": 1} for side in range(sides)]
    for number in range(hands):
        winners = chance.choices(range(players), k=empty.deck.books)
        entries = [
            _wild_entry(chance, range(side, players, sides), winners) for side in range(sides)
        ]
        entries[number % sides]["adjustments"] = [{"points": -points, "why": REASON}]
        loser = (number + 1) % sides
        entries[loser]["challenges_lost"] = 1
        more = {"players": [f"{number}{names[0]}"[:40], *names[1:]]} if number % 7 == 3 else {}
        more |= {"rules": {"bag_penalty": number, "nil_points": number}} if number % 9 == 4 else {}
        data["hands"].append(
            hand(*entries, rulings=[_RENEGE | {"seat": loser, "side": loser}], **more)
        )
    moment = datetime(2026, 9, 30, 20, tzinfo=UTC)
    fixes = (
        Change(moment, Action.CORRECTION, f"Hand {n + 1} was put right.") for n in range(hands)
    )
    return replace(read_record(data), changes=tuple(fixes))


def _wild_entry(chance, seats, winners):
    nils = [
        {"seat": seat, "books": winners.count(seat), "blind": chance.random() < 0.5}
        for seat in seats
        if chance.random() < 0.2
    ]
    books = sum(map(winners.count, seats))
    bid = 0 if len(nils) == len(seats) else max(books + chance.randint(-3, 0), 1)
    return {"bid": bid, "books": books, "nils": nils, "blind": bool(bid) and chance.random() < 0.2}
