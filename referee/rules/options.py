"""Every option, declared once. The editor, the file check and the rule card derive from this."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum, auto
from typing import Any

from referee.cards import Card, shown
from referee.words import figure

MAX_POINTS = 100_000
BOOK_POINTS = 10
BUBBLE_BID = 10


class BigJoker(StrEnum):
    BLACK_AND_WHITE = auto()
    COLOR = auto()
    MARKED = auto()


class FailedNilCost(StrEnum):
    NIL = auto()
    BID = auto()


class FailedNilBooks(StrEnum):
    BAGS = auto()
    PARTNER = auto()
    IGNORED = auto()


class Boston(StrEnum):
    WINS = auto()
    WINS_IF_BID = auto()


class RenegePenalty(StrEnum):
    TRANSFER = auto()
    DEDUCT = auto()
    STUCK = auto()


class Kind(StrEnum):
    NUMBER = auto()
    SWITCH = auto()
    CHOICE = auto()
    CARDS = auto()


class Group(StrEnum):
    ARGUED = "Most argued over"
    DECK = "Deck and play"
    BIDS = "Bids and bags"
    NILS = "Nils and blinds"
    BONUSES = "Bonuses and penalties"
    ENDING = "Losing the game"


@dataclass(frozen=True)
class Option:
    kind: Kind
    group: Group
    label: str
    help: str = ""
    least: int = 0
    most: int = MAX_POINTS
    can_be_off: bool = False
    choices: Mapping[str, str] = field(default_factory=dict)

    def describe(self, value: Any) -> str:
        if value is None:
            return "off"
        if self.kind is Kind.SWITCH:
            return "yes" if value else "no"
        if self.kind is Kind.CARDS:
            return ", ".join(map(shown, value)) or "none"
        return self.choices[value] if self.kind is Kind.CHOICE else figure(value)


def _option(kind: Kind, group: Group, label: str, help: str = "", **details: Any) -> Any:
    return field(metadata={"option": Option(kind, group, label, help, **details)})


def _number(group: Group, label: str, help: str = "", **details: Any) -> Any:
    return _option(Kind.NUMBER, group, label, help, **details)


def _number_or_off(group: Group, label: str, help: str = "", **details: Any) -> Any:
    return _number(group, label, help, can_be_off=True, **details)


def _switch(group: Group, label: str, help: str = "") -> Any:
    return _option(Kind.SWITCH, group, label, help)


def _choice(group: Group, label: str, choices: Mapping[Any, str], **details: Any) -> Any:
    return _option(Kind.CHOICE, group, label, choices=choices, **details)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A rule set with every option spelled out. None turns a rule off."""

    preset: str
    name: str = ""
    partners: bool = _switch(Group.DECK, "Play in partnerships", "Needs four players.")
    top_trumps: tuple[Card, ...] = _option(
        Kind.CARDS, Group.ARGUED, "Trumps above the ace of spades", "Highest first."
    )
    removed: tuple[Card, ...] = _option(Kind.CARDS, Group.DECK, "Cards taken out of the deck")
    big_joker: BigJoker = _choice(
        Group.DECK,
        "The Big Joker is",
        {
            BigJoker.BLACK_AND_WHITE: "the black and white one",
            BigJoker.COLOR: "the one in color",
            BigJoker.MARKED: "the one marked BIG",
        },
    )
    target: int = _number(Group.ARGUED, "Points to win", least=1)
    floor: int | None = _number_or_off(
        Group.ENDING, "Total that loses", "Such as -200. Two sides only.", least=-MAX_POINTS
    )
    first_hand_bids_itself: bool = _switch(
        Group.ARGUED, "The first hand bids itself", "Nobody bids, and every book scores 10."
    )
    board: int = _number(Group.ARGUED, "Board", "The least that a side may bid.")
    table_minimum: int = _number(Group.BIDS, "Table minimum", "The least that all bids add up to.")
    stuck_cost: int = _number(Group.BIDS, "Points lost for each book bid when stuck")
    bag_points: int = _number(Group.BIDS, "Points for each extra book", "Usually 0, 1 or 10.")
    bag_limit: int | None = _number_or_off(Group.BIDS, "Bags that bring a penalty", least=1)
    bag_penalty: int = _number(Group.BIDS, "Bag penalty")
    over_limit: int | None = _number_or_off(
        Group.ARGUED, "Books over the bid that are a stuck", least=1
    )
    over_limit_spares_blinds: bool = _switch(Group.NILS, "A blind is never stuck for going over")
    nil_points: int | None = _number_or_off(Group.NILS, "Points for a nil")
    blind_nil_points: int | None = _number_or_off(Group.NILS, "Points for a blind nil")
    failed_nil_cost: FailedNilCost = _choice(
        Group.NILS,
        "A failed nil costs",
        {FailedNilCost.NIL: "the nil's points", FailedNilCost.BID: "the partner's bid"},
    )
    failed_nil_books: FailedNilBooks = _choice(
        Group.NILS,
        "A failed nil's books",
        {
            FailedNilBooks.BAGS: "are bags",
            FailedNilBooks.PARTNER: "count for the partner",
            FailedNilBooks.IGNORED: "count for nothing",
        },
    )
    blind_minimum: int | None = _number_or_off(Group.NILS, "Least blind bid", least=1)
    blind_deficit: int = _number(Group.NILS, "Points behind to go blind", "0 means at any time.")
    blind_loss_doubled: bool = _switch(Group.NILS, "A stuck blind loses double")
    bubble_bonus: int | None = _number_or_off(
        Group.BONUSES, "Bubble bonus", "For a made bid of ten or more."
    )
    bubble_cost: int = _number(Group.BONUSES, "Extra cost of a stuck bubble")
    boston: Boston | None = _choice(
        Group.BONUSES,
        "A Boston (every book)",
        {Boston.WINS: "wins the game", Boston.WINS_IF_BID: "wins the game if it was bid"},
        can_be_off=True,
    )
    ace_check_bonus: int | None = _number_or_off(
        Group.BONUSES, "Ace check bonus", "For winning a book with each of the four aces."
    )
    stucks_in_a_row: int | None = _number_or_off(
        Group.ENDING, "Stucks in a row that lose", "Two sides only.", least=1
    )
    stucks_in_a_game: int | None = _number_or_off(
        Group.ENDING, "Stucks in a game that lose", "Two sides only.", least=1
    )
    renege_penalty: RenegePenalty = _choice(
        Group.ARGUED,
        "Losing a renege challenge",
        {
            RenegePenalty.TRANSFER: "hands books across",
            RenegePenalty.DEDUCT: "takes books away",
            RenegePenalty.STUCK: "is a stuck",
        },
    )
    renege_books: int = _number(Group.BONUSES, "Books that a lost challenge costs")
    spades_must_break: bool = _switch(Group.DECK, "Spades must be broken before they are led")
    joker_leads: bool = _switch(
        Group.DECK,
        "A joker lead calls for cards",
        "The Big Joker calls for the Little Joker; the Little, for everyone's lowest trump.",
    )
    redeal_without_spades: bool = _switch(Group.DECK, "A player with no spades may call a misdeal")


OPTIONS: Mapping[str, Option] = {
    declared.name: declared.metadata["option"] for declared in fields(Rules) if declared.metadata
}
