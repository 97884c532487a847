"""Games in a store."""

from dataclasses import replace
from secrets import token_hex

from referee.games.game import load_game
from referee.games.writing import Request, edit_game, start_game
from referee.scoring.edits import enter_hand
from referee.scoring.record import Action, Hand, SideEntry
from referee.scoring.replay import replay


def store(db, record):
    return start_game(db, token_hex(8), record).id


def fresh_request(db, game_id):
    return Request(token_hex(8), "digest", load_game(db, game_id).version.revision)


def edit(db, game_id, change, action=Action.HAND):
    return edit_game(db, game_id, fresh_request(db, game_id), action, change)


def adding(*sides):
    """An edit that scores the hand in play, from each side's (bid, books)."""
    hand = Hand(sides=tuple(SideEntry(*side) for side in sides))
    return lambda record: enter_hand(replay(record), record.open_index, hand)


def store_hand_by_hand(db, record):
    game_id = store(db, replace(record, hands=()))
    for played in range(1, len(record.hands) + 1):
        edit(db, game_id, lambda now, n=played: replace(now, hands=record.hands[:n]))
    return game_id
