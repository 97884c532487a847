"""The verdict on a renege challenge."""

from dataclasses import dataclass
from enum import StrEnum, auto

from referee.cards import Card, shown
from referee.engine.evidence import Challenge, Evidence, Held, check_cards
from referee.engine.explain import borrowed_trumps, suit_owed, the_cards
from referee.errors import ImpossibleError
from referee.words import count, listed


class Verdict(StrEnum):
    PROVEN = auto()
    CLEARED = auto()
    UNDECIDED = auto()


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    text: str
    led: Card
    played: Card
    later: tuple[Card, ...] = ()
    """The cards that the accused is known to have had afterwards."""
    proof: Card | None = None
    turn_next: str = ""

    @property
    def later_evidence(self) -> tuple[Card, ...]:
        """The card that proves it, or failing that, every later card."""
        return (self.proof,) if self.proof else self.later


def judge_challenge(evidence: Evidence, challenge: Challenge) -> Finding:
    evidence.seating.check_seat(challenge.accused, "The accused")
    evidence.seating.check_seat(challenge.by, "The challenger")
    is_quick = challenge.led or challenge.played or challenge.later
    if is_quick and (challenge.book is not None or evidence.books):
        raise ImpossibleError(
            "A challenge names a book that is shown, or gives “led” and “played” with no books, "
            "but not both."
        )
    if challenge.led and challenge.played:
        return _quick(evidence, challenge, challenge.led, challenge.played)
    if challenge.book is None:
        raise ImpossibleError("A challenge needs its “book”, or the cards “led” and “played”.")
    if challenge.book not in evidence.books:
        raise ImpossibleError(f"The challenge is about book {challenge.book}, which is not shown.")
    return _in_book(evidence, challenge.book, challenge.accused)


def _quick(evidence: Evidence, challenge: Challenge, led: Card, played: Card) -> Finding:
    deck, name = evidence.deck, evidence.seating.names[challenge.accused]
    later = (*challenge.later, *evidence.cards_after(0, challenge.accused))
    seen: dict[Card, str] = {}
    check_cards(deck, [led], "led", seen)
    check_cards(deck, [played], "played", seen)
    check_cards(deck, later, f"{name}'s later cards", seen)
    if len(later) >= deck.books:
        raise ImpossibleError(
            f"{name} is shown with {len(later)} later cards, "
            f"but could have had at most {deck.books - 1}."
        )
    if settled := _settled_on_sight(evidence, name, led, played, later):
        return settled
    suit = deck.suit[led].singular
    text = f"{name} did not follow suit, but has not been shown with a {suit} afterwards."
    return Finding(
        Verdict.UNDECIDED,
        text + borrowed_trumps(deck, (led, played, *later)),
        led,
        played,
        later,
        turn_next=f"Turn over the books played since, and look for a {suit} from {name}.",
    )


def _settled_on_sight(
    evidence: Evidence,
    name: str,
    led: Card,
    played: Card,
    later: tuple[Card, ...],
    is_first: bool = False,
) -> Finding | None:
    deck = evidence.deck
    owed = deck.suits[evidence.play.suit_led(led, is_first)]
    opening = f"{suit_owed(evidence.play, led, is_first)}, and {name}"
    if played in owed:
        text = f"{opening} followed suit with the {shown(played)}."
        return Finding(Verdict.CLEARED, text + borrowed_trumps(deck, (led, played)), led, played)
    for card in later:
        if card in owed:
            verb = "cut with" if played in deck.trumps else "played"
            text = f"{opening} {verb} the {shown(played)} while still holding the {shown(card)}."
            text += borrowed_trumps(deck, (led, played, card))
            return Finding(Verdict.PROVEN, text, led, played, later, card)
    return None


def _in_book(evidence: Evidence, number: int, accused: int) -> Finding:
    book, deck, name = evidence.books[number], evidence.deck, evidence.seating.names[accused]
    led, played = book.cards[0], book.card_of(accused)
    is_first = number == 1
    if book.leader == accused and not evidence.play.is_of_lowest_clubs(is_first):
        text = f"{name} led book {number}, so there was no suit to follow."
        return Finding(Verdict.CLEARED, text, led, played)
    later = tuple(evidence.cards_after(number, accused))
    if settled := _settled_on_sight(evidence, name, led, played, later, is_first):
        return settled
    suit = evidence.play.suit_led(led, is_first)
    unseen = deck.in_order(evidence.unseen(deck.suits[suit]))
    verdict, reason = {
        Held.FORCED: (
            Verdict.PROVEN,
            f"and must have held a {suit.singular}: there is nowhere else for "
            f"{the_cards(unseen)} to be",
        ),
        Held.HAND_ALL_SEEN: (
            Verdict.CLEARED,
            f"but had no {suit.singular}: every card they had left has been seen",
        ),
        Held.CARDS_ALL_SEEN: (
            Verdict.CLEARED,
            f"but had no {suit.singular}: every {suit.singular} has been seen elsewhere",
        ),
        Held.UNKNOWN: (
            Verdict.UNDECIDED,
            f"and may have held a {suit.singular}: nobody has seen "
            + (the_cards(unseen) if len(unseen) <= 3 else f"{len(unseen)} of them"),
        ),
    }[evidence.still_held(number, accused, deck.suits[suit])]
    text = f"{name} did not follow suit in book {number}, {reason}."
    text += borrowed_trumps(deck, (led, played, *later))
    turn_next = _turn_next(evidence, number, accused) if verdict is Verdict.UNDECIDED else ""
    return Finding(verdict, text, led, played, later, turn_next=turn_next)


def _turn_next(evidence: Evidence, number: int, accused: int) -> str:
    name = evidence.seating.names[accused]
    gaps = [str(n) for n in range(number + 1, evidence.last_number) if n not in evidence.books]
    if gaps:
        return f"Turn over {'book' if len(gaps) == 1 else 'books'} {listed(gaps)}."
    unshown = count(evidence.unshown_after(number, accused), "card")
    return (
        f"Turn over book {evidence.last_number + 1}, "
        f"or see the {unshown} of {name}'s that nobody has seen."
    )
