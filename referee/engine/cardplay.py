"""A dealt hand being played, card by card."""

from collections.abc import Iterable, Sequence

from referee.cards import Card, shown
from referee.engine.evidence import PlayedBook, played_book
from referee.engine.explain import borrowed_trumps, what_was_owed
from referee.engine.play import PlayRules
from referee.errors import ImpossibleError
from referee.rules.choices import FirstLead
from referee.rules.ids import Rule


class CardPlay:
    def __init__(self, rules: PlayRules, hands: Sequence[Iterable[Card]], dealer: int) -> None:
        self.rules = rules
        self.hands = [list(hand) for hand in hands]
        self.leader = self.turn = (dealer + 1) % len(hands)
        if rules.first_lead is FirstLead.LOWEST_CLUB:
            lowest = rules.deck.lowest_club
            self.leader = self.turn = [lowest in hand for hand in self.hands].index(True)
        self.on_table: list[Card] = []
        self.books: list[PlayedBook] = []
        self.broken = False

    @property
    def finished(self) -> bool:
        return not self.hands[self.turn]

    @property
    def led(self) -> Card | None:
        return self.on_table[0] if self.on_table else None

    def legal_plays(self) -> list[Card]:
        return self.rules.legal_plays(self.hands[self.turn], self.led, self.broken, not self.books)

    def books_of(self, seat: int) -> int:
        return sum(book.winner == seat for book in self.books)

    def play(self, card: Card) -> None:
        """Play a card for the seat whose turn it is, or refuse it with the rule."""
        hand, led, deck = self.hands[self.turn], self.led, self.rules.deck
        if card not in hand:
            raise ImpossibleError(f"You do not hold the {shown(card)}.", Rule.FOLLOW_SUIT)
        for duty in self.rules.duties(card, led, self.broken, not self.books):
            if not duty.cards.isdisjoint(hand):
                raise ImpossibleError(
                    f"You cannot play the {shown(card)}. "
                    + what_was_owed(self.rules, duty, led or card, not self.books)
                    + borrowed_trumps(deck, [led, card] if led else [card]),
                    duty.rule,
                )
        hand.remove(card)
        self.on_table.append(card)
        self.turn = (self.turn + 1) % deck.players
        if self.turn == self.leader:
            self._close_book()

    def _close_book(self) -> None:
        book = played_book(self.rules, len(self.books) + 1, self.leader, tuple(self.on_table))
        self.books.append(book)
        self.broken = self.broken or book.winning_card in self.rules.deck.trumps
        self.leader = self.turn = book.winner
        self.on_table = []
