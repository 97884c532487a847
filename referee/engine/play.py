"""The one definition of a legal play and of who wins a book."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache

from referee.cards import BIG_JOKER, LITTLE_JOKER, Card, Suit
from referee.rules.deck import Deck, deck_for
from referee.rules.ids import Rule
from referee.rules.options import Rules


class FaultKind(StrEnum):
    RENEGE = auto()
    EARLY_SPADE = auto()
    JOKER_LEAD = auto()
    OUT_OF_TURN = auto()

    @property
    def rule(self) -> Rule:
        return _RULE_OF_FAULT[self]


_RULE_OF_FAULT = {
    FaultKind.RENEGE: Rule.FOLLOW_SUIT,
    FaultKind.EARLY_SPADE: Rule.BREAKING_SPADES,
    FaultKind.JOKER_LEAD: Rule.JOKER_LEAD,
    FaultKind.OUT_OF_TURN: Rule.LEAD,
}


@dataclass(frozen=True)
class Duty:
    """A play is a fault of this kind if the player kept one of `cards`."""

    kind: FaultKind
    cards: frozenset[Card]


class PlayRules:
    """The rules of play for one deck. Dealt hands and the judge both ask `duty`."""

    def __init__(self, deck: Deck, spades_must_break: bool, joker_leads: bool) -> None:
        self.deck = deck
        follow = {suit: Duty(FaultKind.RENEGE, cards) for suit, cards in deck.suits.items()}
        wait = Duty(FaultKind.EARLY_SPADE, frozenset(deck.cards) - deck.trumps)
        self._unbroken_leads = dict.fromkeys(deck.trumps, wait) if spades_must_break else {}
        self._answers = {
            led: {card: follow[suit] for card in deck.cards if deck.suit[card] is not suit}
            for led, suit in deck.suit.items()
        }
        if joker_leads:
            self._add_joker_calls()

    def _add_joker_calls(self) -> None:
        trumps = self.deck.in_order(self.deck.trumps)
        if LITTLE_JOKER not in trumps:
            return
        for place, card in enumerate(trumps):
            lower = frozenset(trumps[place + 1 :])
            self._answers[LITTLE_JOKER][card] = Duty(FaultKind.JOKER_LEAD, lower)
            if BIG_JOKER in trumps and card != LITTLE_JOKER:
                called = frozenset({LITTLE_JOKER})
                self._answers[BIG_JOKER][card] = Duty(FaultKind.JOKER_LEAD, called)

    def _duties(self, led: Card | None, broken: bool) -> dict[Card, Duty]:
        if led is not None:
            return self._answers[led]
        return {} if broken else self._unbroken_leads

    def duty(self, card: Card, led: Card | None, broken: bool) -> Duty | None:
        """What playing `card` requires. `led` is None for the lead itself."""
        return self._duties(led, broken).get(card)

    def legal_plays(self, held: Collection[Card], led: Card | None, broken: bool) -> list[Card]:
        duties = self._duties(led, broken)
        return [card for card in held if card not in duties or duties[card].cards.isdisjoint(held)]

    def winning_place(self, cards: Sequence[Card]) -> int:
        """The place, in the order played, of the card that wins."""
        suit, position = self.deck.suit, self.deck.position
        contenders = (suit[cards[0]], Suit.SPADES)
        # Trumps come first in the deck's order, so the earliest contender is the highest.
        best = min((card for card in cards if suit[card] in contenders), key=position.__getitem__)
        return cards.index(best)


def play_rules(rules: Rules, players: int) -> PlayRules:
    return _cached(deck_for(rules, players), rules.spades_must_break, rules.joker_leads)


_cached = lru_cache(maxsize=32)(PlayRules)
