"""Hand 2 of a house game, with bids of 6 and 5, and the cards that its disputes are about."""

from random import Random

from referee.engine.evidence import Book, Dispute
from referee.engine.judge import judge
from referee.engine.play import play_rules
from referee.games.game import load_game
from tests.support.chance import random_play
from tests.support.stored import store
from tests.support.tables import game, hand

PROOF = "KD 4S 7D"
"""The lead, the accused's card, and the diamond that they had later."""
RULES = game().rules
DEALER = 1
AS_WON, MOVED = "No. Each stack", "Yes. The"
"""The answers to whether a renege's books were handed across."""


def at_the_books(db, player, **details):
    """Ann & Cy have 70 and Bo & Dee 60, and Bo has dealt. Returns a way to read the score."""
    game_id = store(db, game(hand(7, 6), hand((6,), (5,)), **details))
    player.open(f"/games/{game_id}")
    return lambda: load_game(db, game_id).score


def lost(score):
    """Each side's lost challenges, in each hand."""
    return [[entry.challenges_lost for entry in each.hand.sides] for each in score.hands]


def challenge(player, name, cards=PROOF):
    return player.tap("Referee", "Renege challenge", name).type_cards(cards)


def hand_with_one_renege():
    """A whole hand's cards as played, and its one fault: two of a player's discards swapped."""
    for seed in range(1000):
        chance = Random(seed)
        played = random_play(play_rules(RULES, 4), chance, DEALER).books
        books, (early, late) = [list(each.cards) for each in played], chance.sample(played, 2)
        first, second = ((1 - each.leader) % 4 for each in (early, late))
        books[early.number - 1][first], books[late.number - 1][second] = (
            late.cards[second],
            early.cards[first],
        )
        shown = tuple(Book(cards=tuple(cards)) for cards in books)
        judgment = judge(Dispute(RULES, ("",) * 4, DEALER, shown))
        is_even = judgment.books_of_side(0) == 7
        if is_even and [(each.kind, each.seat) for each in judgment.faults] == [("renege", 1)]:
            book = judgment.books[judgment.faults[0].book - 1]
            return " ".join(card for cards in books for card in cards), (
                book.cards[0],
                book.card_of(1),
            )
    raise AssertionError("No seed gives such a hand.")
