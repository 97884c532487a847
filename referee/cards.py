"""Cards, how they are written, and how people type them. Private."""

import re
from enum import StrEnum
from typing import NewType

from referee.errors import CardError
from referee.words import quoted

Card = NewType("Card", str)
"""A card's written form: `AS`, `10H`, `BJ`."""


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    CLUBS = "C"
    DIAMONDS = "D"

    @property
    def plural(self) -> str:
        return self.name.lower()

    @property
    def singular(self) -> str:
        return self.plural[:-1]


BIG_JOKER = Card("BJ")
LITTLE_JOKER = Card("LJ")
JOKERS = {BIG_JOKER: "Big Joker", LITTLE_JOKER: "Little Joker"}
RANKS = ("A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2")
STANDARD_CARDS = tuple(Card(rank + suit) for suit in Suit for rank in RANKS)
ACES = frozenset(Card("A" + suit) for suit in Suit)

_PIPS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.CLUBS: "♣", Suit.DIAMONDS: "♦"}
_RANK_NAMES = "ace king queen jack ten nine eight seven six five four three two"
_NAME_OF_RANK = dict(zip(RANKS, _RANK_NAMES.split(), strict=True))
_RANK_WORDS = (
    {name: rank for rank, name in _NAME_OF_RANK.items()}
    | {rank.lower(): rank for rank in RANKS}
    | {"t": "10", "deuce": "2", "trey": "3"}
)
_SUIT_WORDS = {
    word: suit
    for suit, hollow in zip(Suit, "♤♡♧♢", strict=True)
    for word in (suit.plural, suit.singular, suit.lower(), _PIPS[suit], hollow)
} | {"❤": Suit.HEARTS}
_RANK = "|".join(sorted(_RANK_WORDS, key=len, reverse=True))
_SUIT = "|".join(sorted(_SUIT_WORDS, key=len, reverse=True))
_PIP = "[♠♥♣♦♤♡♧♢❤]"
_CARD = re.compile(
    r"(?:the\s+)?(?:(?P<big>bj|big(?:[\s-]*joker)?)|(?P<little>lj|(?:little|small)(?:[\s-]*joker)?)"
    rf"|(?P<rank>{_RANK})\s*(?:of\s+)?(?P<suit>{_SUIT})"
    rf"|(?P<pip>{_PIP})\s*(?P<rank_after>{_RANK}))(?:(?<={_PIP})|(?!\w))"
)
_BETWEEN_CARDS = re.compile(r"(?:[\s,;]|and\b)*")
_EMOJI_SELECTORS = dict.fromkeys((0xFE0E, 0xFE0F))


def rank_of(card: Card) -> str:
    return card[:-1]


def printed_suit(card: Card) -> Suit | None:
    """The suit on the card's face, which is not always the suit that it plays as."""
    return None if card in JOKERS else Suit(card[-1])


def shown(card: Card) -> str:
    suit = printed_suit(card)
    return rank_of(card) + _PIPS[suit] if suit else JOKERS[card]


def spoken(card: Card) -> str:
    suit = printed_suit(card)
    return f"{_NAME_OF_RANK[rank_of(card)]} of {suit.plural}" if suit else JOKERS[card]


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read any number of cards, with commas or spaces between them."""
    rest = " ".join(text.translate(_EMOJI_SELECTORS).lower().split())
    cards: list[Card] = []
    position = _skip_gap(rest, 0)
    while position < len(rest):
        match = _CARD.match(rest, position)
        if match is None:
            raise _not_a_card(rest[position:])
        cards.append(_matched_card(match))
        position = _skip_gap(rest, match.end())
    return tuple(cards)


def parse_card(text: str) -> Card:
    cards = parse_cards(text)
    if len(cards) != 1:
        raise CardError(f"One card is needed here, and {quoted(text)} names {len(cards)}.")
    return cards[0]


def _skip_gap(text: str, position: int) -> int:
    gap = _BETWEEN_CARDS.match(text, position)
    return gap.end() if gap else position


def _matched_card(match: re.Match[str]) -> Card:
    if match["big"] or match["little"]:
        return BIG_JOKER if match["big"] else LITTLE_JOKER
    rank = _RANK_WORDS[match["rank"] or match["rank_after"]]
    return Card(rank + _SUIT_WORDS[match["suit"] or match["pip"]])


def _not_a_card(rest: str) -> CardError:
    if re.match(r"(the )?jokers?\b", rest):
        return CardError("Which joker: the big joker (BJ) or the little joker (LJ)?")
    words = re.match(r"[^\s,;]+( of [^\s,;]+)?", rest)
    return CardError(
        f"{quoted(words[0] if words else rest)} is not a card: "
        "write one like KD, 10H, ace of spades or big joker."
    )
