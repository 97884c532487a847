"""Why a card wins, and why a play is a fault, in a player's words."""

from collections.abc import Iterable, Sequence

from referee.cards import BIG_JOKER, Card, Suit, printed_suit, shown
from referee.engine.play import FaultKind
from referee.rules.deck import Deck
from referee.words import listed


def the_cards(cards: Iterable[Card]) -> str:
    return listed(f"the {shown(card)}" for card in cards)


def borrowed_trumps(deck: Deck, cards: Iterable[Card]) -> str:
    """A leading-space reminder for each card here that plays as a spade but does not look it."""
    return "".join(
        f" At this table the {shown(card)} is a spade."
        for card in cards
        if card in deck.trumps and printed_suit(card) not in (None, Suit.SPADES)
    )


def why_it_wins(deck: Deck, cards: Sequence[Card], winning: Card) -> str:
    trumps = deck.in_order(card for card in cards if card in deck.trumps)
    led = deck.suit[cards[0]]
    if len(trumps) > 1:
        reason = f"It is the highest trump played, above the {shown(trumps[1])}."
    elif trumps and led is Suit.SPADES:
        reason = "It is the only trump played."
    elif trumps:
        reason = f"It is the only trump played, and any trump beats {led.plural}."
    else:
        reason = f"{led.plural.title()} were led, nobody cut, and it is the highest {led.singular}."
    return reason + borrowed_trumps(deck, dict.fromkeys([winning, *trumps]))


def what_was_owed(deck: Deck, kind: FaultKind, led: Card | None) -> str:
    """The rule that a fault of play breaks, for the card that was led."""
    if kind is FaultKind.EARLY_SPADE or led is None:
        return "Spades have not been broken, so only a player with nothing else may lead one."
    if kind is FaultKind.RENEGE:
        suit = deck.suit[led]
        return f"{suit.plural.title()} were led, so a player with a {suit.singular} must play one."
    if led == BIG_JOKER:
        return "The Big Joker was led, so whoever holds the Little Joker must play it."
    return "The Little Joker was led, so each player must play their lowest trump."
