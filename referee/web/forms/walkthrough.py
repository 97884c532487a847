"""A hand being gone through, book by book, as the query holds it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from flask import request

from referee.cards import Card
from referee.engine.challenge import Finding
from referee.engine.evidence import Book, Challenge, Dispute, Later
from referee.engine.judge import Judgment, judge
from referee.web.forms.cards import kept_cards, seat_in_query, with_added, written
from referee.web.tables import Table


@dataclass(frozen=True)
class Walkthrough:
    table: Table
    dealer: int
    cards: tuple[Card, ...]
    leaders: dict[int, int]
    """Books that someone led out of turn, by number."""
    accused: int | None
    pointed_at: tuple[Card, ...]
    """The card led and the accused's card, in the book that is challenged."""
    later: tuple[Card, ...] = ()

    @cached_property
    def books(self) -> tuple[Book, ...]:
        size = self.table.deck.players
        return tuple(
            Book(leader=self.leaders.get(n + 1), cards=self.cards[n * size : (n + 1) * size])
            for n in range(len(self.cards) // size)
        )

    @property
    def on_table(self) -> tuple[Card, ...]:
        return self.cards[len(self.books) * self.table.deck.players :]

    @property
    def is_complete(self) -> bool:
        return len(self.books) == self.table.deck.books

    @cached_property
    def judgment(self) -> Judgment:
        return judge(self._dispute)

    @property
    def next_leader(self) -> int:
        played = self.judgment.books
        rightful = played[-1].winner if played else self.table.seating.left_of(self.dealer)
        return self.leaders.get(len(played) + 1, rightful)

    @cached_property
    def challenged_book(self) -> int | None:
        if self.accused is None:
            return None
        led, played = self.pointed_at
        books = self.judgment.books
        by_their_card = [book.number for book in books if book.card_of(self.accused) == played]
        by_the_lead = [book.number for book in books if book.cards[0] == led]
        return next(iter(by_their_card or by_the_lead), None)

    @cached_property
    def finding(self) -> Finding | None:
        """Until the challenged book turns up, it is still the quick challenge."""
        if self.accused is None:
            return None
        if self.challenged_book is None:
            return judge_quickly(self.table, self.accused, self.pointed_at)
        challenge = Challenge(self.accused, self.challenged_book)
        return judge(replace(self._dispute, challenge=challenge)).finding

    def query(self, **changes: object) -> dict[str, Any]:
        state = {
            "hand": self.table.hand and self.table.hand.number,
            "dealer": None if self.table.hand else self.dealer,
            "cards": written(self.cards),
            "leaders": _written_leaders(self.leaders.items()),
            "accused": self.accused,
            "about": written(self.pointed_at),
            "later": written(self.later),
        }
        return {name: value for name, value in (state | changes).items() if value is not None}

    def one_step_back(self) -> dict[str, object]:
        if self.later:
            return self.query(later=written(self.later[:-1]))
        last_book = (len(self.cards) - 1) // self.table.deck.players + 1
        leaders = {book: seat for book, seat in self.leaders.items() if book <= last_book}
        return replace(self, cards=self.cards[:-1], leaders=leaders).query()

    def counts(self) -> dict[str, object]:
        """The counts, as values for the form that scores a hand."""
        judgment, seating = self.judgment, self.table.seating
        pays = self.table.rules.ace_check_bonus is not None and judgment.ace_check is not None
        return {
            "counted": 0,
            "books": judgment.books_of_side(0),
            "stacks": "as won",
            "ace_check": judgment.ace_check if pays else "",
            **{f"side{side}-books": judgment.books_of_side(side) for side in seating.sides},
            **{f"seat{seat}-books": judgment.books_of_seat(seat) for seat in seating.seats},
        }

    @property
    def _dispute(self) -> Dispute:
        later = () if self.accused is None else (Later(self.accused, self.later),)
        return Dispute(self.table.rules, self.table.seating.players, self.dealer, self.books, later)


def stated_leaders(books: Iterable[Book]) -> str | None:
    return _written_leaders((book.number, book.leader) for book in books)


def _written_leaders(leaders: Iterable[tuple[int | None, int | None]]) -> str | None:
    return " ".join(f"{book}-{seat}" for book, seat in leaders) or None


def judge_quickly(table: Table, accused: int, cards: tuple[Card, ...]) -> Finding | None:
    led, played, *later = cards
    challenge = Challenge(accused, led=led, played=played, later=tuple(later))
    return judge(Dispute(table.rules, table.seating.players, challenge=challenge)).finding


def read_walkthrough(table: Table, dealer: int) -> Walkthrough:
    deck, players = table.deck, table.deck.players
    cards, later = kept_cards(deck, "cards")[: deck.books * players], kept_cards(deck, "later")
    if "showing" in request.args:
        later = with_added(deck, later, deck.books - len(cards) // players, used=cards)
    elif (more := with_added(deck, cards, deck.books * players)) != cards:
        # Cards held after one book say nothing about what was held after the next.
        cards, later = more, ()
    stated = re.findall(r"\b(\d\d?)-(\d)\b", request.args.get("leaders", ""))
    leaders = {int(book): int(seat) % players for book, seat in stated}
    if (leader := seat_in_query("leader", players)) is not None:
        leaders[len(cards) // players + 1] = leader
    about = kept_cards(deck, "about")
    accused = seat_in_query("accused", players) if len(about) == 2 else None
    return Walkthrough(table, dealer, cards, leaders, accused, about, later)
