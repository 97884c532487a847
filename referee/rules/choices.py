"""The settings of the options that are a choice. Their values are what files hold."""

from enum import StrEnum, auto


class BigJoker(StrEnum):
    BLACK_AND_WHITE = auto()
    COLOR = auto()
    MARKED = auto()


class FailedNilCost(StrEnum):
    NIL = auto()
    BID = auto()
    NOTHING = auto()


class FailedNilBooks(StrEnum):
    BAGS = auto()
    PARTNER = auto()
    IGNORED = auto()


class Boston(StrEnum):
    WINS = auto()
    WINS_IF_BID = auto()
    SCORES = auto()
    SCORES_IF_BID = auto()

    @property
    def ends_the_game(self) -> bool:
        return self in (Boston.WINS, Boston.WINS_IF_BID)

    @property
    def must_be_bid(self) -> bool:
        return self in (Boston.WINS_IF_BID, Boston.SCORES_IF_BID)


class RenegePenalty(StrEnum):
    TRANSFER = auto()
    DEDUCT = auto()
    STUCK = auto()


class WrongedSide(StrEnum):
    GAINS_BOOKS = auto()
    MAKES_BID = auto()


class FirstLead(StrEnum):
    DEALERS_LEFT = auto()
    LOWEST_CLUB = auto()
    LOWEST_CLUBS = auto()


class NoFaces(StrEnum):
    ALWAYS = auto()
    IF_NO_SPADES = auto()
