"""Judges a deal from each player's count of cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from referee.errors import ImpossibleError
from referee.rules.deck import Deck
from referee.rules.seating import Seating
from referee.words import count


class DealVerdict(StrEnum):
    GOOD = auto()
    WRONG_DECK = auto()
    TABLE_CHOICE = auto()
    REDEAL = auto()


@dataclass(frozen=True)
class DealFinding:
    verdict: DealVerdict
    text: str


def judge_deal(
    deck: Deck, seating: Seating, counts: Sequence[int], dealer: int | None = None
) -> DealFinding:
    for name, held in zip(seating.names, counts, strict=True):
        if held < 0:
            raise ImpossibleError(f"{name} cannot hold {held} cards.")
    short = [seat for seat, held in enumerate(counts) if held < deck.books]
    long = [seat for seat, held in enumerate(counts) if held > deck.books]
    if not short and not long:
        return DealFinding(DealVerdict.GOOD, f"Everyone has {deck.books} cards. Play on.")
    next_dealer = "the next dealer" if dealer is None else seating.names[seating.left_of(dealer)]
    due = deck.books * deck.players
    if surplus := sum(counts) - due:
        cards = count(abs(surplus), "extra card" if surplus > 0 else "missing card")
        return DealFinding(
            DealVerdict.WRONG_DECK,
            f"The players hold {sum(counts)} cards, not {due}. "
            f"Find the {cards} and play on, or {next_dealer} deals again.",
        )
    if len(short) == len(long) == 1:
        cards = count(deck.books - counts[short[0]], "card")
        return DealFinding(
            DealVerdict.TABLE_CHOICE,
            f"The table chooses: {seating.names[short[0]]} draws {cards} face down from "
            f"{seating.names[long[0]]} and you play on, or {next_dealer} deals again.",
        )
    return DealFinding(
        DealVerdict.REDEAL,
        f"{len(short) + len(long)} players have the wrong number of cards, "
        f"so {next_dealer} deals again.",
    )
