"""A hand being gone through, book by book, and the query that holds it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from referee.cards import Card
from referee.engine.challenge import Finding
from referee.engine.evidence import Book, Challenge, Dispute, Later
from referee.engine.judge import Judgment, judge
from referee.rules.choices import FirstLead
from referee.screens.rulings import RulingRow
from referee.screens.table import Table
from referee.screens.verdict import judge_quickly


@dataclass(frozen=True)
class Walk:
    table: Table
    dealer: int
    cards: tuple[Card, ...]
    leaders: dict[int, int]
    """By number, the books whose leader had to be said, as when one was led out of turn."""
    accused: int | None
    pointed_at: tuple[Card, ...]
    """The card led and the accused's card, in the book that is challenged."""
    later: tuple[Card, ...] = ()
    who: int | None = None
    """The key of whoever is being ruled on, if they have left their seat since."""
    waiting: tuple[int, tuple[Card, ...]] | None = None
    """The accused and the cards of a challenge that is set aside while another is ruled on."""

    @cached_property
    def books(self) -> tuple[Book, ...]:
        size, leaders = self.table.deck.players, {1: self._dealers_left} | self.leaders
        return tuple(
            Book(leader=leaders.get(n + 1), cards=self.cards[n * size : (n + 1) * size])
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
        rightful = played[-1].winner if played else self._dealers_left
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
            is_the_lead = len(set(self.pointed_at)) == 1
            return None if is_the_lead else judge_quickly(self.table, self.accused, self.pointed_at)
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
            "who": self.who,
            "then": self.waiting and self.waiting[0],
            "then_about": self.waiting and written(self.waiting[1]),
        }
        return {name: value for name, value in (state | changes).items() if value is not None}

    def without_challenge(self) -> dict[str, Any]:
        """Back to the challenge that was set aside, if there is one."""
        accused, about = self.waiting or (None, ())
        return replace(
            self, accused=accused, pointed_at=about, later=(), who=None, waiting=None
        ).query()

    def in_hand(self, number: int) -> dict[str, Any]:
        """The same cards, as another hand's. Another dealer puts them in other players' hands."""
        return self.query(
            hand=number, accused=None, about=None, later=None, who=None, then=None, then_about=None
        )

    def one_step_back(self) -> dict[str, Any]:
        if self.later:
            return self.query(later=written(self.later[:-1]))
        last_book = (len(self.cards) - 1) // self.table.deck.players + 1
        leaders = {book: seat for book, seat in self.leaders.items() if book <= last_book}
        return replace(self, cards=self.cards[:-1], leaders=leaders).query()

    @property
    def _dealers_left(self) -> int:
        return self.table.seating.left_of(self.dealer)

    @property
    def needs_first_leader(self) -> bool:
        """Where the lowest club leads, the dealer does not tell who had it."""
        is_by_card = self.table.rules.first_lead is FirstLead.LOWEST_CLUB
        return is_by_card and not self.cards and 1 not in self.leaders

    @property
    def _dispute(self) -> Dispute:
        later = () if self.accused is None else (Later(self.accused, self.later),)
        return Dispute(self.table.rules, self.table.seating.players, self.dealer, self.books, later)


def written(cards: Iterable[Card]) -> str | None:
    return " ".join(cards) or None


def as_it_sat(table: Table, cards: Collection[Card]) -> Table:
    """With any player back in their seat who left, but whom a ruling ties to these cards."""
    hand = table.hand
    for each in hand.incidents if hand else ():
        if hand and each.is_about_the_play and each.player and each.played in (None, *cards):
            table = table.with_person(each.person(hand.seating))
    return table


def walk_again(row: RulingRow) -> dict[str, Any]:
    """The query that lays out the books that a ruling turned over."""
    books = row.incident.books
    return {
        "hand": row.hand.number,
        "cards": written(card for book in books for card in book.cards),
        "leaders": _written_leaders((book.number, book.leader) for book in books),
    }


def _written_leaders(leaders: Iterable[tuple[int | None, int | None]]) -> str | None:
    return " ".join(f"{book}-{seat}" for book, seat in leaders) or None
