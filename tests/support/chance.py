"""Random games and dealt hands, from a seeded `random.Random`."""

from referee.engine.cardplay import CardPlay
from referee.engine.shuffle import shuffle_and_deal
from referee.formats.records import read_record
from tests.support.tables import NAMES

OPTION_VALUES = {
    "target": [200, 350, 500, 5000],
    "first_hand_bids_itself": [True, False],
    "stuck_cost": [0, 10],
    "bag_points": [0, 1, 10],
    "bag_limit": [None, 3, 10],
    "over_limit": [None, 2, 3],
    "over_limit_spares_blinds": [True, False],
    "nil_points": [None, 100],
    "blind_nil_points": [None, 200],
    "failed_nil_cost": ["nil", "bid"],
    "failed_nil_books": ["bags", "partner", "ignored"],
    "blind_minimum": [None, 5],
    "blind_loss_doubled": [True, False],
    "bubble_bonus": [None, 100],
    "bubble_cost": [0, 100],
    "boston": [None, "wins", "wins_if_bid"],
    "ace_check_bonus": [None, 100],
    "renege_penalty": ["transfer", "deduct", "stuck"],
    "renege_books": [2, 3],
}
TWO_SIDE_VALUES = {
    "floor": [None, -200],
    "stucks_in_a_row": [None, 2],
    "stucks_in_a_game": [None, 3],
}


def random_game_data(chance, players=None, challenges=True):
    preset = chance.choice(["house", "classic", "jokers"]) if players is None else "jokers"
    players = players or (chance.randint(2, 5) if preset == "jokers" else 4)
    sides = players if preset == "jokers" else 2
    values = OPTION_VALUES | (TWO_SIDE_VALUES if sides == 2 else {})
    rules = {"preset": preset} | {name: chance.choice(each) for name, each in values.items()}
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
        hands.append({"sides": entries})
    return data | {"hands": hands}


def _random_side(chance, rules, seats, winners, bids):
    entry = {"books": sum(map(winners.count, seats))}
    if chance.random() < 0.1:
        entry["adjustments"] = [{"points": chance.randint(-50, 50), "why": "talk, “é” =1 <b>"}]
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
