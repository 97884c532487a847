"""Judges a deal: from each player's count of cards, or from a hand too weak to play."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from referee.cards import Card, rank_of
from referee.errors import ImpossibleError
from referee.rules.choices import NoFaces
from referee.rules.deck import Deck
from referee.rules.options import Rules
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


class Weakness(StrEnum):
    NO_SPADES = auto()
    NO_FACES = auto()


def grounds_for_a_redeal(rules: Rules) -> dict[Weakness, str]:
    """Each weakness for which this table lets a player call a misdeal, and what to call it."""
    grounds = {Weakness.NO_SPADES: "no spades"} if rules.redeal_without_spades else {}
    if rules.redeal_without_faces is NoFaces.ALWAYS:
        grounds[Weakness.NO_FACES] = "no face cards"
    elif rules.redeal_without_faces is NoFaces.IF_NO_SPADES:
        grounds[Weakness.NO_FACES] = "no face cards and no spades"
    return grounds


def weakness_of(rules: Rules, deck: Deck, held: Collection[Card]) -> Weakness | None:
    """What lets the player who was dealt these cards call a misdeal, if anything does."""
    has_trump = not deck.trumps.isdisjoint(held)
    has_face = any(
        card in deck.top_trumps or rank_of(card) in ("J", "Q", "K", "A") for card in held
    )
    lacks = {
        Weakness.NO_SPADES: not has_trump,
        Weakness.NO_FACES: not has_face
        and not (has_trump and rules.redeal_without_faces is NoFaces.IF_NO_SPADES),
    }
    return next((each for each in grounds_for_a_redeal(rules) if lacks[each]), None)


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
