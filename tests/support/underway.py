"""A house game with its first hand scored, and keys and forms to take it further."""

from referee.games.game import load_game
from tests.support.stored import store
from tests.support.tables import game, hand

BID_6, BID_5 = "Ann & Cy bid 6", "Bo & Dee bid 5"
WON_6, WON_7, WON_8 = (f"Ann & Cy won {books}" for books in (6, 7, 8))
BIDS = {"side0-bid": 6, "side1-bid": 5}
BOOKS = {"counted": 0, "books": 7}
"""With `BIDS`, the fields of the form for a whole hand."""


def started(db, *hands, **details):
    game_id = store(db, game(hand(7, 6), *hands, **details))
    return f"/games/{game_id}", lambda: load_game(db, game_id)
