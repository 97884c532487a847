"""A whole night of games, in a store."""

import re
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import cycle, islice
from random import Random

from referee.formats.backups import Backup
from referee.games.importing import restore
from referee.record.game import Called
from referee.scoring.replay import replay
from referee.words import figure
from tests.support.tables import family_game, game, hand, long_game

PAIRS = (("Ann", "Cy"), ("Bo", "Dee"), ("Uncle Ray", "Aunt Bev"), ("Nana", "Mike"))


def night_of_games(db, games, day=date(2026, 7, 4), pairs=PAIRS):
    """Every fifth game is for three players. It gives the records, in order."""
    chance, evening = Random(games), datetime(day.year, day.month, day.day, 17).astimezone()
    boston = game(hand(7, 6), hand((4, 3), (7, 10)), hand((9, 13), (4, 0)))
    kinds = (family_game(), replace(long_game(9), called=Called(1)), boston, family_game())
    solo = replace(long_game(7, ["Ann", "Bo", "Cy"]), called=Called(2))
    records = []
    for number, record in enumerate(islice(cycle((*kinds, solo)), games)):
        (south, north), (west, east) = chance.sample(pairs, 2)
        players = (south, west, north, east)[: len(record.players)]
        started = evening + timedelta(minutes=12 * number)
        records.append(replace(record, id=f"{day}-{number}", players=players, started=started))
    restore(db, Backup(tuple(records)))
    return records


def assert_has_every_total(pages, records):
    """Each game has its own sides and totals, after its number and before the next."""
    cards = re.split(r"Game \d+ ·", " ".join(pages))[1:]
    assert len(cards) == len(records)
    for card, score in zip(cards, map(replay, records), strict=True):
        for name, total in zip(score.seating.side_names, score.totals, strict=True):
            assert f"{name}{figure(total)}".replace(" ", "") in card.replace(" ", "")
