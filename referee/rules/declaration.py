"""What is declared about an option. The options themselves are in `options.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Any, assert_never

from referee.cards import shown
from referee.rules.offences import OFFENCE_NAMES
from referee.words import figure


class Kind(StrEnum):
    NUMBER = auto()
    SWITCH = auto()
    CHOICE = auto()
    CARDS = auto()
    BIDS = auto()
    PRICES = auto()
    NOTES = auto()


class Group(StrEnum):
    DECK = "Deck and deal"
    PLAY = "Leading and play"
    BIDS = "Bids and bags"
    NILS = "Nils and blinds"
    BONUSES = "Bubble, Boston and aces"
    PENALTIES = "Reneges and penalties"
    ENDING = "The end of the game"
    NOTES = "In your own words"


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
    """Two or more values that real tables play with, unless it is a switch or a choice."""
    choices: Mapping[str, str] = field(default_factory=dict)
    can_be_off: bool = False
    off_label: str = "off"
    """What to call it when it is off."""
    least: int = 0
    most: int = 0
    bid_of: BidOf | None = None
    """For a number of books bid: whose. It cannot be more than they could bid."""
    two_sides_only: bool = False
    applies: Callable[[Any], object] = lambda rules: True
    """Whether it has any effect under some `Rules`. The editor hides it where it has none."""
    words: str = ""
    """What other tables call it, for finding it in the editor."""
    after: str = ""
    """The option that it follows in the editor, if not the one before it in its group."""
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
            return self.off_label
        match self.kind:
            case Kind.NUMBER:
                return figure(value)
            case Kind.SWITCH:
                return "yes" if value else "no"
            case Kind.CHOICE:
                return self.choices[value]
            case Kind.CARDS:
                return ", ".join(map(shown, value)) or "none"
            case Kind.BIDS:
                return ", ".join(map(str, value)) or "none"
            case Kind.PRICES:
                prices = (f"{price} for {OFFENCE_NAMES[n]}" for n, price in value.priced.items())
                return "; ".join(prices) or "none"
            case Kind.NOTES:
                return " ".join(f"“{note}”" for note in value) or "none"
            case _:
                assert_never(self.kind)
