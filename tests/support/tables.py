"""Records and disputes, written briefly."""

import json
from pathlib import Path

from referee.formats.records import read_record

NAMES = ["Ann", "Bo", "Cy", "Dee", "Eli"]
CASES = Path(__file__).parents[1] / "cases"
DECKS = [
    ({"preset": "house"}, 4),
    ({"preset": "house", "top_trumps": "BJ LJ 2D 2S", "joker_leads": True}, 4),
    ({"preset": "house", "top_trumps": "BJ LJ 2S", "spades_must_break": False}, 4),
    ({"preset": "classic"}, 4),
    ({"preset": "house", "first_lead": "lowest_club", "first_book_cut": False}, 4),
    ({"preset": "jokers", "first_lead": "lowest_clubs", "joker_leads": True}, 5),
    *(({"preset": "jokers", "joker_leads": players > 3}, players) for players in (2, 3, 4, 5)),
]


def cases(name):
    return [json.loads(line) for line in (CASES / name).read_text("utf-8").splitlines()]


def side(entry):
    """A side from its books, from (bid, books), or from a whole entry."""
    if isinstance(entry, int):
        return {"books": entry}
    return dict(zip(("bid", "books"), entry, strict=False)) if isinstance(entry, tuple) else entry


def hand(*sides, **more):
    return {"sides": [side(each) for each in sides], **more}


def game_data(*hands, rules="house", players=4, **more):
    names = NAMES[:players] if isinstance(players, int) else players
    return {"rules": rules, "players": names, "hands": list(hands), **more}


def game(*hands, **details):
    return read_record(game_data(*hands, **details))


def family_game(**more):
    """Six hands with a renege in the fifth. Ann & Cy win, 354 to 231."""
    ruling = {"kind": "renege", "seat": 3, "side": 1, "verdict": "proven", "decision": "renege"}
    ruling |= {"led": "KD", "played": "2D", "later": ["7D"]}
    return game(
        hand(8, 5),
        hand((6, 7), (6, 6)),
        hand((6, 8), (5, 5)),
        hand((4, 4), (8, 9)),
        hand((5, 5), {"bid": 7, "books": 8, "challenges_lost": 1}, rulings=[ruling]),
        hand((6, 7), (6, 6)),
        **{"first_dealer": 3, **more},
    )


def long_game(hands, players=4, **more):
    """A game that nobody is near winning."""
    count = players if isinstance(players, int) else len(players)
    if count == 4:
        rules = {"preset": "classic", "target": 99_999}
        played = [hand((6, 6 + n % 2), (6, 7 - n % 2)) for n in range(hands)]
    else:
        rules = {"preset": "jokers", "target": 99_999}
        books = {2: [7, 6], 3: [7, 6, 5], 5: [4, 3, 2, 1, 0]}[count]
        turns = [books[n % count :] + books[: n % count] for n in range(hands)]
        played = [hand(*((max(won - 1, 1), won) for won in turn)) for turn in turns]
    return game(*played, rules=rules, players=players, **more)


IN_PLAY = game(hand(7, 6), hand((5,), (7,)), first_dealer=2)
