"""A stored game in the middle of a hand that the app deals."""

from referee.games.game import load_game
from referee.steps.dealt_hand import Deal, DealtHand, Move, Phase
from referee.storage import dealt_hands


def deal_until(db, game_id, cards_played):
    """Nobody goes blind, every bid is 5, and each player plays their first legal card."""
    score = load_game(db, game_id).score
    hand = DealtHand(score, Deal("deal", tuple(score.record.deck.cards)))
    while sum(move.phase is Phase.PLAY for move in hand.deal.moves) < cards_played:
        phase, seat = hand.turn
        card = hand.play.legal_plays()[0] if phase is Phase.PLAY else None
        number = 5 if phase in (Phase.CUT, Phase.BID) else None
        hand.move(Move(phase, seat, number, card), let_stand=True)
    with db.transaction():
        dealt_hands.put_deal(db, game_id, hand.deal)
    return hand
