"""Random games and dealt hands, from a seeded `random.Random`."""

from contextlib import suppress
from dataclasses import replace

from referee.engine.cardplay import CardPlay
from referee.engine.shuffle import shuffle_and_deal
from referee.errors import RulesError
from referee.formats.records import read_record
from referee.formats.rules import rules_data
from referee.rules.conflicts import check_rules
from referee.rules.options import OPTIONS
from referee.rules.presets import PRESETS, preset_rules
from tests.support.tables import NAMES


def with_option(rules, players, name, value):
    """`rules` with one option set, or None if that cannot work with the others."""
    with suppress(RulesError):
        check_rules(changed := replace(rules, **{name: value}), players)
        return changed
    return None


def random_rules(chance, preset, players):
    """Each option at one of its declared values, wherever that works with the others."""
    rules = preset_rules(preset, players)
    for option in chance.sample(list(OPTIONS.values()), len(OPTIONS)):
        rules = with_option(rules, players, option.name, chance.choice(option.values)) or rules
    return rules


def random_game_data(chance, players=None, challenges=True):
    preset = chance.choice(list(PRESETS)) if players is None else "jokers"
    players = players or (chance.randint(2, 5) if preset == "jokers" else 4)
    rules = rules_data(random_rules(chance, preset, players))
    sides = 2 if rules["partners"] else players
    data = {"rules": rules, "players": NAMES[:players], "first_dealer": chance.randrange(players)}
    books = read_record(data).deck.books
    hands = []
    for index in range(chance.randint(1, 8)):
        skill = [chance.random() ** 2 + 0.01 for _ in range(players)]
        winners = chance.choices(range(players), skill, k=books)
        bids = index > 0 or not rules["first_hand_bids_itself"]
        entries = [
            _random_side(chance, rules, range(side, players, sides), winners, bids)
            for side in range(sides)
        ]
        lucky = chance.choice(entries)
        if rules["ace_check_bonus"] and lucky["books"] >= 4 and chance.random() < 0.2:
            lucky["ace_check"] = True
        for entry in entries:
            if challenges and chance.random() < 0.1:
                entry["challenges_lost"] = chance.randint(1, 2)
                entry["wrong_calls"] = chance.choice([0, 0, 1, entry["challenges_lost"]])
        hands.append({"sides": entries, "last": chance.random() < 0.04})
    return data | {"hands": hands}


def _random_side(chance, rules, seats, winners, bids):
    entry = {"books": sum(map(winners.count, seats))}
    if chance.random() < 0.1:
        entry["adjustments"] = [{"points": chance.randint(-50, 50), "why": "talk, “é” =1 <b>"}]
    elif chance.random() < 0.06:
        prices = [
            {"books": -3},
            {"books": 2},
            {"books": -1, "points": -10},
            *[{"stuck": True}] * bids,
        ]
        entry["adjustments"] = [chance.choice(prices) | {"why": "showed a card"}]
    if not bids:
        return entry
    kinds = [
        blind for blind in (False, True) if rules["blind_nil_points" if blind else "nil_points"]
    ]
    nils = [
        {"seat": seat, "books": winners.count(seat), "blind": chance.choice(kinds)}
        for seat in seats
        if kinds and chance.random() < 0.2
    ]
    bid = min(max(entry["books"] + chance.randint(-3, 1), 1), len(winners))
    bid = 0 if len(nils) == len(seats) else bid
    blind = bool(bid and rules["blind_minimum"] and chance.random() < 0.15)
    return entry | {"bid": bid, "nils": nils, "blind": blind}


def random_play(rules, chance, dealer=0):
    """A whole hand of random legal cards."""
    table = CardPlay(rules, shuffle_and_deal(rules.deck, dealer, chance), dealer)
    while not table.finished:
        table.play(chance.choice(table.legal_plays()))
    return table
