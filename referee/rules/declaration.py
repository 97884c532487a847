"""What is declared about an option. The options themselves are in `options.py`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Any, assert_never

from referee.cards import shown
from referee.words import figure


class Kind(StrEnum):
    NUMBER = auto()
    SWITCH = auto()
    CHOICE = auto()
    CARDS = auto()


class Group(StrEnum):
    ARGUED = "Most argued over"
    DECK = "Deck and play"
    BIDS = "Bids and bags"
    NILS = "Nils and blinds"
    BONUSES = "Bonuses and penalties"
    ENDING = "Losing the game"


class BidOf(Enum):
    SIDE = auto()
    TABLE = auto()


class _Always(Enum):
    STORED = auto()


ALWAYS_STORED = _Always.STORED
"""An option of the first release: no data is older, so stored rules that lack it are damaged."""


@dataclass(frozen=True)
class Option:
    kind: Kind
    group: Group
    label: str
    help: str = ""
    name: str = ""
    """Its key in a file, which is the name of its field in `Rules`."""
    absent: Any = ALWAYS_STORED
    """What data from before this option means by leaving it out. Once released, it is fixed."""
    usual: tuple[Any, ...] = ()
    """Two or more numbers, or lists of cards, that real tables play with."""
    choices: Mapping[str, str] = field(default_factory=dict)
    can_be_off: bool = False
    off_label: str = "off"
    """How the editor offers to turn a choice off."""
    least: int = 0
    most: int = 0
    bid_of: BidOf | None = None
    """For a number of books bid: whose. It cannot be more than they could bid."""
    two_sides_only: bool = False
    wording_only: bool = False
    """Whether it only tells the players something, and changes no score, play or verdict."""

    @property
    def is_always_stored(self) -> bool:
        return self.absent is ALWAYS_STORED

    @property
    def values(self) -> tuple[Any, ...]:
        """Every setting of a switch or a choice, and the usual ones of any other option."""
        settings = (False, True) if self.kind is Kind.SWITCH else (*self.choices, *self.usual)
        return (*settings, None) if self.can_be_off else settings

    def describe(self, value: Any) -> str:
        if value is None:
            return "off"
        match self.kind:
            case Kind.NUMBER:
                return figure(value)
            case Kind.SWITCH:
                return "yes" if value else "no"
            case Kind.CHOICE:
                return self.choices[value]
            case Kind.CARDS:
                return ", ".join(map(shown, value)) or "none"
            case _:
                assert_never(self.kind)
