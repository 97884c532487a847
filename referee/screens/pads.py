"""Keys and pads, and which of them a phone has opened."""

from dataclasses import dataclass
from enum import StrEnum, auto

from referee.steps.keys import KeyStep


@dataclass(frozen=True)
class Opened:
    """What one phone has opened on the hand in play. It is in the address, and not in the game."""

    change: int | None = None
    """The side whose bid pad is reopened."""
    nil: int | None = None
    """The side that is being asked who bids nil."""
    low: bool = False
    """Whether bids under the board are on the pads."""
    aces: bool = False
    """Whether the table is being asked who has the ace check."""


@dataclass(frozen=True)
class Key:
    does: KeyStep | Opened
    face: str
    name: str
    """Its accessible name, which says whose key it is."""
    note: str = ""
    style: str = ""
    lit: bool | None = None
    """None if it is never lit."""
    back: KeyStep | None = None
    """For a switch: what a second tap does, if it comes before the first has been saved."""
    is_sole: bool = False
    """Whether lighting it puts out the other side's."""


def switch(on: KeyStep, off: KeyStep, face: str, name: str, lit: bool) -> Key:
    does, back = (off, on) if lit else (on, off)
    return Key(does, face, name, style="word", lit=lit, back=back)


class PadKind(StrEnum):
    BIDS = auto()
    BOOKS = auto()
    ASKING = auto()


@dataclass(frozen=True)
class Pad:
    id: str
    """The same for as long as a tap on it means the same thing."""
    kind: PadKind
    name: str
    keys: list[Key]
    side: int | None = None
