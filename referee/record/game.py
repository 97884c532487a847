"""A game as it happened. It holds no score: `replay` derives that."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum, auto

from referee.cards import Card
from referee.engine.challenge import Verdict
from referee.engine.evidence import Book
from referee.engine.shuffle import DrawRound
from referee.errors import NotFoundError
from referee.rules.deck import Deck, deck_for
from referee.rules.options import Rules
from referee.rules.seating import Seating

MAX_HANDS = 500


@dataclass(frozen=True, slots=True)
class Nil:
    seat: int
    books: int | None = None
    blind: bool = False


@dataclass(frozen=True, slots=True)
class Adjustment:
    points: int
    why: str


@dataclass(frozen=True, slots=True)
class SideEntry:
    bid: int | None = None
    books: int | None = None
    """What the side really won, its nil bidders' books included."""
    blind: bool = False
    nils: tuple[Nil, ...] = ()
    ace_check: bool = False
    challenges_lost: int = 0
    adjustments: tuple[Adjustment, ...] = ()

    @property
    def call(self) -> tuple[int | None, bool, tuple[Nil, ...]]:
        """Everything that the side bid, without how it turned out."""
        return self.bid, self.blind, tuple(replace(nil, books=None) for nil in self.nils)


def with_lone_nil_counted(entry: SideEntry, partners: bool) -> SideEntry:
    """A nil bidder with no partner took whatever their side did."""
    if partners or len(entry.nils) != 1 or entry.nils[0].books is not None:
        return entry
    return replace(entry, nils=(replace(entry.nils[0], books=entry.books),))


class RulingKind(StrEnum):
    RENEGE = auto()
    MISDEAL = auto()
    NO_SPADES = auto()
    TABLE_TALK = auto()
    THROWN_IN = auto()
    NEW_PHONE = auto()


class Decision(StrEnum):
    """What the table did with a renege challenge."""

    RENEGE = auto()
    NOT_PROVEN = auto()
    HELD = auto()
    DROPPED = auto()


@dataclass(frozen=True, slots=True)
class Ruling:
    """Something that the table settled."""

    kind: RulingKind
    seat: int | None = None
    """The player that it is about: the accused, the dealer who misdealt, and so on."""
    side: int | None = None
    """The side that paid for it."""
    verdict: Verdict | None = None
    decision: Decision | None = None
    led: Card | None = None
    played: Card | None = None
    later: tuple[Card, ...] = ()
    books: tuple[Book, ...] = ()
    counts: tuple[int, ...] = ()
    note: str = ""
    player: str = field(default="", compare=False)
    """Who had the seat, if a substitute took it later in the same hand."""

    def name_in(self, seating: Seating) -> str:
        return self.player or ("a player" if self.seat is None else seating.names[self.seat])

    @property
    def overruled(self) -> bool:
        if self.decision in (None, Decision.HELD):
            return False
        upheld = Decision.RENEGE if self.verdict is Verdict.PROVEN else Decision.NOT_PROVEN
        return self.decision is not upheld


@dataclass(frozen=True, kw_only=True)
class Hand:
    dealer: int | None = None
    players: tuple[str, ...] | None = None
    sides: tuple[SideEntry, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    play: tuple[Book, ...] = ()
    """Every book, when the app dealt the hand."""

    @property
    def finished(self) -> bool:
        return any(side.books is not None for side in self.sides)

    @property
    def redeals(self) -> int:
        endings = (RulingKind.MISDEAL, RulingKind.NO_SPADES, RulingKind.THROWN_IN)
        return sum(ruling.kind in endings for ruling in self.rulings)

    @property
    def has_bids(self) -> bool:
        return any(side.bid is not None for side in self.sides)


@dataclass(frozen=True)
class Standing:
    """A side's running figures, which is also how a game taken over from paper starts."""

    total: int = 0
    bags: int = 0
    stucks: int = 0
    stucks_in_a_row: int = 0


@dataclass(frozen=True)
class Called:
    winner: int | None


class Action(StrEnum):
    """The kinds of step in a game's log of changes."""

    START = auto()
    HAND = auto()
    CORRECTION = auto()
    RULING = auto()
    TABLE = auto()
    NAMES = auto()
    RULES = auto()
    UNDO = auto()
    REDO = auto()
    DELETE = auto()
    RESTORE = auto()
    IMPORT = auto()


@dataclass(frozen=True, slots=True)
class Change:
    at: datetime
    action: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Record:
    id: str | None = None
    copy_of: str | None = None
    """The id of the game, if this is another copy of it that an import kept."""
    started: datetime | None = None
    updated: datetime | None = None
    rules: Rules
    players: tuple[str, ...]
    first_dealer: int = 0
    draw: tuple[DrawRound, ...] = ()
    start: tuple[Standing, ...] | None = None
    hands: tuple[Hand, ...] = ()
    called: Called | None = None
    changes: tuple[Change, ...] = ()

    @property
    def seating(self) -> Seating:
        """The table as the game began."""
        return Seating(self.players, self.rules.partners)

    @property
    def deck(self) -> Deck:
        return deck_for(self.rules, len(self.players))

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

    def bids_itself(self, index: int) -> bool:
        return index == 0 and self.rules.first_hand_bids_itself and self.start is None

    def content(self) -> "Record":
        """The game alone, without what says which copy of it this is."""
        return replace(self, id=None, copy_of=None, started=None, updated=None, changes=())
