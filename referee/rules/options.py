"""Every option, declared once. docs/adding-an-option.md says how to add one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum, auto
from typing import Any

from referee.cards import Card, parse_cards
from referee.rules.declaration import BidOf, Group, Kind, Option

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


def _option(kind: Kind, group: Group, label: str, help: str = "", **details: Any) -> Any:
    option = Option(kind, group, label, help, **details)
    if option.is_always_stored:
        return field(metadata={"option": option})
    # As the field's default it is supplied wherever rules are read, however deep they lie.
    return field(default=option.absent, metadata={"option": option})


def _number(
    group: Group, label: str, help: str = "", most: int = MAX_POINTS, **details: Any
) -> Any:
    return _option(Kind.NUMBER, group, label, help, most=most, **details)


def _number_or_off(group: Group, label: str, help: str = "", **details: Any) -> Any:
    return _number(group, label, help, can_be_off=True, **details)


def _switch(group: Group, label: str, help: str = "", **details: Any) -> Any:
    return _option(Kind.SWITCH, group, label, help, **details)


def _choice(group: Group, label: str, choices: Mapping[Any, str], **details: Any) -> Any:
    return _option(Kind.CHOICE, group, label, choices=choices, **details)


def _cards(group: Group, label: str, help: str, usual: tuple[str, ...], **details: Any) -> Any:
    return _option(Kind.CARDS, group, label, help, usual=tuple(map(parse_cards, usual)), **details)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A rule set with every option spelled out. None turns a rule off."""

    preset: str
    name: str = ""
    partners: bool = _switch(Group.DECK, "Play in partnerships", "Needs four players.")
    top_trumps: tuple[Card, ...] = _cards(
        Group.ARGUED,
        "Trumps above the ace of spades",
        "Highest first, such as BJ LJ 2S 2D.",
        usual=("BJ LJ 2S 2D", "BJ LJ 2D 2S", "BJ LJ 2S", "BJ LJ", ""),
    )
    removed: tuple[Card, ...] = _cards(
        Group.DECK, "Cards taken out of the deck", "Such as 2C 2H.", usual=("2C 2H", "2C 2D", "")
    )
    big_joker: BigJoker = _choice(
        Group.DECK,
        "The Big Joker is",
        {
            BigJoker.BLACK_AND_WHITE: "the black and white one",
            BigJoker.COLOR: "the one in color",
            BigJoker.MARKED: "the one marked BIG",
        },
        wording_only=True,
    )
    target: int = _number(Group.ARGUED, "Points to win", usual=(200, 350, 500, 1000), least=1)
    floor: int | None = _number_or_off(
        Group.ENDING,
        "Total that loses",
        "Such as -200.",
        usual=(-200, -100),
        least=-MAX_POINTS,
        two_sides_only=True,
    )
    first_hand_bids_itself: bool = _switch(
        Group.ARGUED, "The first hand bids itself", "Nobody bids, and every book scores 10."
    )
    board: int = _number(
        Group.ARGUED, "Board", "The least that a side may bid.", usual=(0, 1, 4), bid_of=BidOf.SIDE
    )
    table_minimum: int = _number(
        Group.BIDS,
        "Table minimum",
        "The least that all bids add up to.",
        usual=(0, 10),
        bid_of=BidOf.TABLE,
    )
    stuck_cost: int = _number(Group.BIDS, "Points lost for each book bid when stuck", usual=(0, 10))
    bag_points: int = _number(
        Group.BIDS, "Points for each extra book", "Usually 0, 1 or 10.", usual=(0, 1, 10)
    )
    bag_limit: int | None = _number_or_off(
        Group.BIDS, "Bags that bring a penalty", usual=(5, 10), least=1
    )
    bag_penalty: int = _number(Group.BIDS, "Bag penalty", usual=(50, 100))
    over_limit: int | None = _number_or_off(
        Group.ARGUED, "Books over the bid that are a stuck", usual=(2, 3), least=1
    )
    over_limit_spares_blinds: bool = _switch(Group.NILS, "A blind is never stuck for going over")
    nil_points: int | None = _number_or_off(Group.NILS, "Points for a nil", usual=(50, 100))
    blind_nil_points: int | None = _number_or_off(
        Group.NILS, "Points for a blind nil", usual=(100, 200)
    )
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
    blind_minimum: int | None = _number_or_off(
        Group.NILS, "Least blind bid", usual=(5, 6), least=1, bid_of=BidOf.SIDE
    )
    blind_deficit: int = _number(
        Group.NILS, "Points behind to go blind", "0 means at any time.", usual=(0, 100)
    )
    blind_loss_doubled: bool = _switch(Group.NILS, "A stuck blind loses double")
    bubble_bonus: int | None = _number_or_off(
        Group.BONUSES, "Bubble bonus", "For a made bid of ten or more.", usual=(100, 200)
    )
    bubble_cost: int = _number(Group.BONUSES, "Extra cost of a stuck bubble", usual=(0, 100))
    boston: Boston | None = _choice(
        Group.BONUSES,
        "A Boston (every book)",
        {Boston.WINS: "wins the game", Boston.WINS_IF_BID: "wins the game if it was bid"},
        can_be_off=True,
        off_label="is nothing special",
    )
    ace_check_bonus: int | None = _number_or_off(
        Group.BONUSES,
        "Ace check bonus",
        "For winning a book with each of the four aces.",
        usual=(50, 100),
    )
    stucks_in_a_row: int | None = _number_or_off(
        Group.ENDING, "Stucks in a row that lose", usual=(2, 3), least=1, two_sides_only=True
    )
    stucks_in_a_game: int | None = _number_or_off(
        Group.ENDING, "Stucks in a game that lose", usual=(3, 4), least=1, two_sides_only=True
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
    renege_books: int = _number(Group.BONUSES, "Books that a lost challenge costs", usual=(2, 3))
    spades_must_break: bool = _switch(Group.DECK, "Spades must be broken before they are led")
    joker_leads: bool = _switch(
        Group.DECK,
        "A joker lead calls for cards",
        "The Big Joker calls for the Little Joker; the Little, for everyone's lowest trump.",
    )
    redeal_without_spades: bool = _switch(Group.DECK, "A player with no spades may call a misdeal")


OPTIONS: Mapping[str, Option] = {
    declared.name: replace(declared.metadata["option"], name=declared.name)
    for declared in fields(Rules)
    if declared.metadata
}
