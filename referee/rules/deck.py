"""The deck that a rule set plays with: its cards, their suits and their order."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from referee.cards import STANDARD_CARDS, Card, Suit, printed_suit
from referee.rules.options import Rules

TWO_PLAYER_CARDS = 13


@dataclass(frozen=True, eq=False)
class Deck:
    cards: tuple[Card, ...]
    """By suit, trumps first, and highest first within a suit."""
    top_trumps: tuple[Card, ...]
    players: int
    books: int
    """Books in a hand, which is also the number of cards that each player gets."""
    suit: Mapping[Card, Suit]
    """The suit that each card plays as."""
    position: Mapping[Card, int]
    suits: Mapping[Suit, frozenset[Card]]

    @property
    def trumps(self) -> frozenset[Card]:
        return self.suits[Suit.SPADES]

    @property
    def lowest_club(self) -> Card:
        return self.in_order(self.suits[Suit.CLUBS])[-1]

    def in_order(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=self.position.__getitem__)


def deck_for(rules: Rules, players: int) -> Deck:
    return _build(rules.top_trumps, rules.removed, players)


@lru_cache(maxsize=64)
def _build(top_trumps: tuple[Card, ...], removed: tuple[Card, ...], players: int) -> Deck:
    plain = [card for card in STANDARD_CARDS if card not in top_trumps and card not in removed]
    cards = (*top_trumps, *plain)
    suit = {
        card: Suit.SPADES if card in top_trumps else printed_suit(card) or Suit.SPADES
        for card in cards
    }
    return Deck(
        cards=cards,
        top_trumps=top_trumps,
        players=players,
        books=TWO_PLAYER_CARDS if players == 2 else len(cards) // players,
        suit=suit,
        position={card: position for position, card in enumerate(cards)},
        suits={each: frozenset(card for card in cards if suit[card] is each) for each in Suit},
    )
