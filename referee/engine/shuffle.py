"""Shuffling, cutting, dealing and drawing for the deal. Randomness is passed in."""

from collections.abc import Sequence
from random import Random, SystemRandom

from referee.cards import RANKS, Card, rank_of
from referee.errors import ImpossibleError
from referee.rules.deck import Deck
from referee.rules.ids import Rule

DrawRound = tuple[Card | None, ...]
"""The card that each seat drew; None for a seat that was already out of the draw."""


def randomness(seed: int | str | None = None) -> Random:
    return SystemRandom() if seed is None else Random(str(seed))


def shuffled(deck: Deck, chance: Random) -> list[Card]:
    # Python promises the same numbers in every version for random(), but not for shuffle().
    return sorted(deck.cards, key=lambda _: chance.random())


def cut(cards: Sequence[Card], depth: int) -> list[Card]:
    if not 0 < depth < len(cards):
        raise ImpossibleError(f"A cut takes 1 to {len(cards) - 1} cards off the top.", Rule.DEAL)
    return [*cards[depth:], *cards[:depth]]


def deal_out(deck: Deck, cards: Sequence[Card], dealer: int) -> list[list[Card]]:
    """Each seat's cards, sorted, dealt one at a time from the dealer's left."""
    players = deck.players
    return [
        deck.in_order(cards[(seat - dealer - 1) % players : deck.books * players : players])
        for seat in range(players)
    ]


def shuffle_and_deal(deck: Deck, dealer: int, chance: Random) -> list[list[Card]]:
    cards = shuffled(deck, chance)
    return deal_out(deck, cut(cards, 1 + int(chance.random() * (len(cards) - 1))), dealer)


def draw_for_dealer(deck: Deck, chance: Random) -> tuple[int, tuple[DrawRound, ...]]:
    """The first dealer, and the rounds that it took."""
    drawing = list(range(deck.players))
    rounds: list[DrawRound] = []
    while len(drawing) > 1:
        drawn = dict(zip(drawing, shuffled(deck, chance), strict=False))
        rounds.append(tuple(drawn.get(seat) for seat in range(deck.players)))
        drawing = highest_drawers(deck, rounds[-1])
        if len({_draw_rank(deck, card) for card in deck.cards}) == 1:
            break  # A deck of one rank would tie forever.
    return drawing[0], tuple(rounds)


def highest_drawers(deck: Deck, drawn: DrawRound) -> list[int]:
    ranks = {seat: _draw_rank(deck, card) for seat, card in enumerate(drawn) if card}
    return [seat for seat, rank in ranks.items() if rank == min(ranks.values())]


def _draw_rank(deck: Deck, card: Card) -> int:
    if card in deck.top_trumps:
        return deck.top_trumps.index(card)
    return len(deck.top_trumps) + RANKS.index(rank_of(card))
