"""A house game with its first hand scored, and forms to take it further."""

from referee.games.game import load_game
from tests.support.stored import store
from tests.support.tables import game, hand

BIDS = {"side0-bid": 6, "side1-bid": 5}
BOOKS = {"counted": 0, "books": 7}


def started(db, *hands, **details):
    game_id = store(db, game(hand(7, 6), *hands, **details))
    return f"/games/{game_id}", lambda: load_game(db, game_id)
