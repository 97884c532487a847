"""A game's log: a line for each step, holding the facts that it is worded from."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto

from referee.record.entry import SideEntry, Standing
from referee.record.incident import Incident
from referee.record.people import NameChange
from referee.rules.options import Rules


class Action(StrEnum):
    """The kinds of line in a log."""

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


CORRECTIONS = (Action.CORRECTION, Action.RULES, Action.NAMES)


class HandEvent(StrEnum):
    ENTERED = auto()
    CHANGED = auto()
    INSERTED = auto()
    DELETED = auto()


class EndedBy(StrEnum):
    BOSTON = auto()
    STUCKS = auto()
    FLOOR = auto()
    POINTS = auto()
    CALLED = auto()
    RENEGES = auto()
    FIRST_HAND = auto()
    HANDS = auto()
    TIME = auto()


class Occurrence(StrEnum):
    """What a line says that has no particulars."""

    DREW_FOR_DEAL = auto()
    STOPPED = auto()
    PLAYED_ON = auto()
    SIDES_CHANGED = auto()
    IMPORTED = auto()
    CHOSE_COPY = auto()
    PASSED_OVER_DAMAGE = auto()
    STACKS_AS_WON = auto()
    STACKS_MOVED = auto()
    CLOCK_PAUSED = auto()
    CLOCK_RESUMED = auto()
    CLOCK_RESTARTED = auto()


@dataclass(frozen=True, slots=True)
class RulingChange:
    """An incident before and after. It is new if it has no `was`, and withdrawn if no `now`."""

    was: Incident | None = None
    now: Incident | None = None


@dataclass(frozen=True, slots=True)
class DealerChange:
    was: int
    now: int


@dataclass(frozen=True, slots=True)
class RulesChange:
    was: Rules
    now: Rules
    from_hand: int | None = None
    """A hand's number. None for the whole game."""


@dataclass(frozen=True, slots=True)
class PaperChange:
    was: tuple[Standing, ...]
    now: tuple[Standing, ...]


@dataclass(frozen=True, slots=True)
class ShortNameChange:
    side: int
    now: str
    """Empty if the side goes by its players again."""


@dataclass(frozen=True, slots=True)
class TotalsChange:
    was: tuple[int, ...]
    now: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Start:
    title: str
    target: int | None
    paper: tuple[Standing, ...] = ()
    hand_limit: int | None = None
    time_limit: int | None = None


@dataclass(frozen=True, slots=True)
class Ending:
    by: EndedBy
    winner: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class HandFacts:
    """What a step did to one hand."""

    number: int
    event: HandEvent = HandEvent.CHANGED
    players: tuple[str, ...] | None = None
    """Who had the seats in this hand, if not those of the whole line."""
    was: tuple[SideEntry, ...] = ()
    now: tuple[SideEntry, ...] = ()
    rulings: tuple[RulingChange, ...] = ()
    dealer: DealerChange | None = None
    substitutes: tuple[NameChange, ...] = ()
    let_stand: bool = False
    lost_bids: bool = False
    lost_cards: bool = False
    last: bool | None = None
    """Whether it is now the last hand, if that changed."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Effects:
    """What followed from a step, beyond what the table asked for."""

    moved_dealers: bool = False
    next_dealer: int | None = None
    marked: tuple[int, ...] = ()
    """The numbers of the hands that it put against the rules."""
    totals: TotalsChange | None = None
    ended: Ending | None = None
    reopened: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Facts:
    """All that is needed to word one line. An Undo has those of the step that it took back."""

    players: tuple[str, ...]
    partners: bool = False
    occurrences: tuple[Occurrence, ...] = ()
    start: Start | None = None
    rules: RulesChange | None = None
    renamed: tuple[NameChange, ...] = ()
    short_names: tuple[ShortNameChange, ...] = ()
    paper: PaperChange | None = None
    hands: tuple[HandFacts, ...] = ()
    effects: Effects = Effects()


@dataclass(frozen=True, slots=True)
class Change:
    at: datetime
    action: str
    text: str
    """As first worded: for other programs, and for telling one line from another in an import."""
    facts: Facts | None = field(default=None, compare=False)
    """None in a line from an earlier release, or from another program. Its text is shown."""
