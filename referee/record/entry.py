"""What one side bid and won in a hand, and its running figures."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto


@dataclass(frozen=True, slots=True)
class Nil:
    seat: int
    books: int | None = None
    blind: bool = False


@dataclass(frozen=True, slots=True)
class Adjustment:
    """What the table adds to a side's hand. Points or books under 0 are a penalty."""

    points: int = field(metadata={"zero_beside": ("books", "stuck")})
    """A file can leave it out. It has no default, or the ids of games with a 0 would change."""
    why: str
    books: int = 0
    stuck: bool = False

    @property
    def penalizes(self) -> bool:
        return self.stuck or self.books < 0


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
    wrong_calls: int = 0
    """Of `challenges_lost`, those that were its own. `charges.py` works these three out."""

    @property
    def reneges(self) -> int:
        return self.challenges_lost - self.wrong_calls

    @property
    def is_penalized(self) -> bool:
        return self.challenges_lost > 0 or any(each.penalizes for each in self.adjustments)

    @property
    def call(self) -> tuple[int | None, bool, tuple[Nil, ...]]:
        """Everything that the side bid, without how it turned out."""
        return self.bid, self.blind, tuple(replace(nil, books=None) for nil in self.nils)

    @property
    def has_called(self) -> bool:
        """Whether the side has bid anything yet. A nil or a blind can come before its number."""
        return self.bid is not None or self.blind or bool(self.nils)

    @property
    def uncharged(self) -> "SideEntry":
        """The bid and the books alone."""
        return self.charged_as(SideEntry())

    def charged_as(self, other: "SideEntry") -> "SideEntry":
        return replace(
            self,
            challenges_lost=other.challenges_lost,
            adjustments=other.adjustments,
            wrong_calls=other.wrong_calls,
        )


def with_lone_nil_counted(entry: SideEntry, partners: bool) -> SideEntry:
    """Fill in the books of a nil bidder with no partner, who took whatever their side did."""
    if partners or len(entry.nils) != 1 or entry.nils[0].books is not None:
        return entry
    return replace(entry, nils=(replace(entry.nils[0], books=entry.books),))


@dataclass(frozen=True, slots=True)
class Counting:
    """How far the table has got with counting the hand in play. It scores nothing."""

    books: tuple[int | None, ...] = ()
    """Each side's count, where there are more than two and some are still to come."""
    owed: int = 0
    """The penalty books that side 0 owed side 1 when the table was asked about the stacks."""
    moved: bool = False
    """Its answer: whether they had been handed across."""


NOT_COUNTING = Counting()


class BreachKind(StrEnum):
    BOARD = auto()
    TABLE_MINIMUM = auto()
    BLIND_MINIMUM = auto()
    BLIND_DEFICIT = auto()
    BANNED_BID = auto()
    BANNED_TOTAL = auto()


@dataclass(frozen=True, slots=True)
class Waiver:
    """A breach of the rules that the table was asked about, and let stand."""

    kind: BreachKind
    side: int | None = None


@dataclass(frozen=True)
class Standing:
    """A side's running figures, which is also how a game taken over from paper starts."""

    total: int = 0
    bags: int = 0
    stucks: int = 0
    stucks_in_a_row: int = 0
