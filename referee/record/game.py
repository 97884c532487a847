"""A game as it happened. It holds no score: `replay` derives that."""

from dataclasses import dataclass, replace
from datetime import datetime

from referee.engine.evidence import Book
from referee.engine.shuffle import DrawRound
from referee.errors import NotFoundError
from referee.record.clock import Clock
from referee.record.entry import NOT_COUNTING, Counting, SideEntry, Standing, Waiver
from referee.record.incident import Incident
from referee.record.log import Change
from referee.record.people import Person, people_of
from referee.rules.amendment import Amendment, amended
from referee.rules.deck import Deck, deck_for
from referee.rules.options import Rules
from referee.rules.seating import Seating

MAX_HANDS = 500


@dataclass(frozen=True, kw_only=True)
class Hand:
    dealer: int | None = None
    players: tuple[str, ...] | None = None
    came_and_went: tuple[Person, ...] = ()
    """Substitutes who sat in during this hand, and gave way to another before it ended."""
    sides: tuple[SideEntry, ...] = ()
    rulings: tuple[Incident, ...] = ()
    """As a file holds them. `HandScore.incidents` has them whole, and is what to read."""
    play: tuple[Book, ...] = ()
    """Every book, when the app dealt the hand."""
    let_stand: tuple[Waiver, ...] = ()
    counting: Counting = NOT_COUNTING
    last: bool = False
    """Whether the table called it the last hand."""
    rules: Amendment | None = None
    """What changes from this hand on."""
    next_rules: Amendment | None = None
    """While it is in play: what changes after it. These become the next hand's `rules`."""

    @property
    def finished(self) -> bool:
        return any(side.books is not None for side in self.sides)

    @property
    def redeals(self) -> int:
        return sum(each.ends_the_deal for each in self.rulings)

    @property
    def has_bids(self) -> bool:
        return any(side.has_called for side in self.sides)

    @property
    def has_entries(self) -> bool:
        """Whether anything at all is down for any side."""
        return any(entry != SideEntry() for entry in self.so_far)

    @property
    def has_every_bid(self) -> bool:
        return bool(self.sides) and all(side.bid is not None for side in self.sides)

    @property
    def calls(self) -> list[object]:
        """What each side bid, to be compared."""
        return [side.call for side in self.sides]

    @property
    def counts(self) -> tuple[int | None, ...]:
        """Each side's books, as far as they have been counted."""
        return self.counting.books or tuple(side.books for side in self.sides)

    @property
    def so_far(self) -> tuple[SideEntry, ...]:
        """Its entries with those counts in them, to be told and not scored."""
        counted = zip(self.sides, self.counts, strict=False)
        return tuple(replace(entry, books=books) for entry, books in counted)


@dataclass(frozen=True)
class Called:
    winner: int | None


@dataclass(frozen=True, kw_only=True)
class Record:
    id: str | None = None
    copy_of: str | None = None
    """The id of the game, if this is another copy of it that an import kept."""
    started: datetime | None = None
    updated: datetime | None = None
    rules: Rules
    """As the game began. `rules_at` has those of any hand."""
    players: tuple[str, ...]
    short_names: tuple[str, ...] = ()
    first_dealer: int = 0
    draw: tuple[DrawRound, ...] = ()
    start: tuple[Standing, ...] | None = None
    hands: tuple[Hand, ...] = ()
    called: Called | None = None
    clock: Clock | None = None
    """None if it has run since the game started."""
    changes: tuple[Change, ...] = ()

    @property
    def seating(self) -> Seating:
        """The table as the game began."""
        return Seating(self.players, self.rules.partners, self.short_names)

    @property
    def deck(self) -> Deck:
        """As the game began."""
        return deck_for(self.rules, len(self.players))

    def rules_at(self, index: int) -> Rules:
        """Those in force for the hand at `index`."""
        rules = self.rules
        for place, hand in enumerate(self.hands[: index + 1]):
            rules = amended(amended(rules, hand.rules), hand.next_rules if place < index else None)
        return rules

    @property
    def latest_rules(self) -> Rules:
        """With every change that the table has made, even one that waits for the next hand."""
        return self.rules_at(len(self.hands))

    @property
    def open_index(self) -> int:
        """The index of the hand in play, whether or not anything is entered for it yet."""
        in_play = bool(self.hands) and not self.hands[-1].finished
        return len(self.hands) - in_play

    def from_paper(self) -> list[tuple[str, Standing]]:
        """Each side's name and opening figures; nothing if the game did not start on paper."""
        return list(zip(self.seating.side_names, self.start or (), strict=False))

    def hand(self, index: int) -> Hand:
        """The hand at `index`, with an entry for every side even if none was made."""
        if index < 0:
            raise NotFoundError(f"There is no hand {index + 1}.")
        hand = self.hands[index] if index < len(self.hands) else Hand()
        return hand if hand.sides else replace(hand, sides=(SideEntry(),) * len(self.seating.sides))

    def with_hand(self, index: int, hand: Hand) -> "Record":
        """With `hand` in place of the one at `index`, or as the hand in play."""
        if not 0 <= index <= self.open_index:
            raise NotFoundError(f"There is no hand {index + 1}.")
        if all(entry == SideEntry() for entry in hand.sides):
            hand = replace(hand, sides=())
        kept: tuple[Hand, ...] = () if hand == Hand() else (hand,)
        if hand.finished and hand.next_rules:
            kept = replace(hand, next_rules=None), Hand(rules=hand.next_rules)
        return replace(self, hands=(*self.hands[:index], *kept, *self.hands[index + 1 :]))

    def people(self) -> list[Person]:
        """Everyone who has sat in a seat, in the order that they sat down."""
        found = people_of(self.players)
        for hand in self.hands:
            found += [*hand.came_and_went, *people_of(hand.players or ())]
        return list(dict.fromkeys(found))

    def bids_itself(self, index: int) -> bool:
        return self.is_first_hand(index) and self.rules_at(0).first_hand_bids_itself

    def is_first_hand(self, index: int) -> bool:
        """A game carried on from paper had its first hand there."""
        return index == 0 and self.start is None

    def content(self) -> "Record":
        """The game alone, without what says which copy of it this is."""
        return replace(self, id=None, copy_of=None, started=None, updated=None, changes=())
