"""Why a card wins, and why a play is a fault, in a player's words."""

from collections.abc import Iterable, Sequence

from referee.cards import BIG_JOKER, Card, Suit, printed_suit, shown
from referee.engine.play import Duty, FaultKind, PlayRules
from referee.rules.choices import FirstLead
from referee.rules.deck import Deck
from referee.rules.ids import Rule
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


def suit_owed(play: PlayRules, first_card: Card, is_first: bool) -> str:
    """Such as “Hearts were led”."""
    if play.is_of_lowest_clubs(is_first):
        return "The first book counts as a club lead"
    return f"{play.deck.suit[first_card].plural.title()} were led"


def why_it_wins(play: PlayRules, cards: Sequence[Card], winning: Card, is_first: bool) -> str:
    deck = play.deck
    trumps = deck.in_order(card for card in cards if card in deck.trumps)
    led, owed = play.suit_led(cards[0], is_first), suit_owed(play, cards[0], is_first)
    if len(trumps) > 1:
        reason = f"It is the highest trump played, above the {shown(trumps[1])}."
    elif trumps and led is Suit.SPADES:
        reason = "It is the only trump played."
    elif trumps:
        reason = f"It is the only trump played, and any trump beats {led.plural}."
    elif deck.suit[winning] is not led:
        reason = "Nobody played a club or a trump, so the highest rank wins: the first, if two tie."
    else:
        reason = f"{owed}, nobody cut, and it is the highest {led.singular}."
    return reason + borrowed_trumps(deck, dict.fromkeys([winning, *trumps]))


def what_was_owed(play: PlayRules, duty: Duty, led: Card, is_first: bool) -> str:
    """The rule that a fault of play breaks. `led` is the book's first card."""
    if duty.kind is FaultKind.OPENING and play.first_lead is FirstLead.LOWEST_CLUB:
        return f"Whoever holds the {shown(play.deck.lowest_club)} must lead it to the first book."
    if duty.kind is FaultKind.OPENING:
        return "Everyone must play their lowest club to the first book."
    if duty.rule is Rule.FIRST_BOOK:
        return "Only a player with nothing else may play a trump to the first book."
    if duty.kind is FaultKind.EARLY_SPADE:
        return "Spades have not been broken, so only a player with nothing else may lead one."
    if duty.kind is FaultKind.RENEGE:
        suit = play.suit_led(led, is_first)
        return (
            f"{suit_owed(play, led, is_first)}, so a player with a {suit.singular} must play one."
        )
    if led == BIG_JOKER:
        return "The Big Joker was led, so whoever holds the Little Joker must play it."
    return "The Little Joker was led, so each player must play their lowest trump."
