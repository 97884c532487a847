"""What really happened at a table. Of the product it uses only the public `score`."""

from copy import deepcopy
from dataclasses import dataclass, field

import referee
from tests.support.model.cards import Deck, Move, Play, play_out

DECKS = {"house": Deck(("BJ", "LJ", "2S", "2D"), ("2C", "2H")), "jokers": Deck(("BJ", "LJ"))}
_COMPASS = ("South", "West", "North", "East")


@dataclass(frozen=True)
class Person:
    number: int
    seat: int
    first_name: str
    """What they sat down as, which is empty if they gave no name."""


@dataclass
class Incident:
    kind: str
    decision: str | None = None
    person: Person | None = None
    move: Move | None = None
    """The card that it is about, whether or not the referee has been shown it."""
    verdict: str | None = None
    """Of a challenge, once the referee has been shown its cards."""
    caller: Person | None = None
    side: int | None = None
    """Of table talk or a penalty, which are not one person's."""
    points: int = 0
    reason: str = ""
    draw: tuple[Person, ...] = ()
    """After a misdeal, who drew a card and from whom."""

    @property
    def has_cards(self):
        return self.move is not None and (self.kind != "renege" or self.verdict is not None)

    @property
    def is_wrong_call(self):
        """With no cards, so that the sheet need know only the caller."""
        return self.decision == "not_proven" and not self.has_cards

    @property
    def named(self):
        person = self.caller if self.is_wrong_call else self.person
        return [person, *self.draw] if person else []


@dataclass
class Hand:
    seated: list[Person]
    play: Play
    dealer: int | None = None
    """If the deal did not simply move left."""
    left: list[Person] = field(default_factory=list)
    """Those who got up while its cards were out."""
    bids: list[int | None] | None = None
    """None until a side has bid."""
    stacks: tuple[int, bool] | None = None
    """The books owed when the table was asked about the stacks, and whether they were moved."""
    counts: dict[int, int] = field(default_factory=dict)
    """By side, the stacks that have been counted while others are still to come."""
    books: list[int] | None = None
    ace_check: int | None = None
    incidents: list[Incident] = field(default_factory=list)

    def incident_about(self, move, kind="renege"):
        return next((e for e in self.incidents if (e.move, e.kind) == (move, kind)), None)


@dataclass
class Table:
    preset: str
    starters: list[Person]
    hands: list[Hand] = field(default_factory=list)
    """The last is the hand in play."""
    new_names: dict[Person, str] = field(default_factory=dict)
    called: dict | None = None

    @property
    def seats(self):
        return range(len(self.starters))

    @property
    def sides(self):
        return range(2 if self.preset == "house" else len(self.starters))

    @property
    def in_play(self):
        return self.hands[-1]

    def side_of(self, person):
        return person.seat % len(self.sides)

    def given_name(self, person):
        return self.new_names.get(person, person.first_name)

    def name(self, person):
        return self.given_name(person) or self.stand_in(person.seat)

    def stand_in(self, seat):
        return _COMPASS[seat] if len(self.seats) == 4 else f"Player {seat + 1}"

    def side_names(self, seated):
        return [" & ".join(map(self.name, seated[side :: len(self.sides)])) for side in self.sides]

    def number(self, hand):
        return next(n for n, each in enumerate(self.hands, 1) if each is hand)

    def bids_itself(self, hand):
        return self.preset == "house" and hand is self.hands[0]

    def has_cards_out(self, hand):
        return bool(hand.bids) or self.bids_itself(hand)

    def is_bidding(self, hand):
        return not self.bids_itself(hand) and (not hand.bids or None in hand.bids)

    def sides_in_turn(self):
        """From the dealer's left, in the hand in play."""
        leader = self.dealer(len(self.hands)) + 1
        return [(leader + step) % len(self.sides) for step in self.sides]

    def dealer(self, number):
        dealer = -1
        for hand in self.hands[:number]:
            dealer = (dealer + 1) % len(self.seats) if hand.dealer is None else hand.dealer
        return dealer

    def dealt_by(self, dealer, chance):
        return play_out(DECKS[self.preset], len(self.seats), dealer % len(self.seats), chance)

    def deal_in(self, index, chance):
        """A new hand, among those who played the one before."""
        seated = self.hands[index - 1].seated if index else self.starters
        self.hands.insert(index, Hand(list(seated), self.dealt_by(self.dealer(index) + 1, chance)))
        return self.hands[index]

    def incidents(self):
        return [(hand, each) for hand in self.hands for each in hand.incidents]

    def held(self):
        return [(hand, each) for hand, each in self.incidents() if each.decision == "held"]

    def people(self):
        """Those whom the sheet has cause to name."""
        named = [person for _, each in self.incidents() for person in each.named]
        seated = [person for hand in self.hands for person in hand.seated]
        return list(dict.fromkeys((*self.starters, *seated, *named)))

    def payer(self, incident):
        if incident.side is not None:
            return incident.side
        if incident.decision in ("renege", "charged"):
            return self.side_of(incident.person)
        if incident.decision != "not_proven":
            return None
        if len(self.sides) == 2:
            return 1 - self.side_of(incident.person)
        return self.side_of(incident.caller)

    def charges(self, hand, side):
        own = [each for each in hand.incidents if self.payer(each) == side]
        return {
            "challenges_lost": sum(each.kind == "renege" for each in own),
            "adjustments": [{"points": e.points, "why": e.reason} for e in own if e.points],
        }

    def score(self):
        hands = [{"sides": [self._entry(h, side) for side in self.sides]} for h in self.hands[:-1]]
        record = {"rules": {"preset": self.preset}, "players": [""] * len(self.seats)}
        called = {"called": self.called} if self.called else {}
        return referee.score(record | {"format": 1, "hands": hands} | called)

    def counted(self):
        return self.hands[: len(self.score()["hands"])]

    def open_to_rulings(self):
        """The hand in play, unless the game ended before its cards were out."""
        ended_by, begun = self.score()["ended_by"], self.in_play.bids or len(self.hands) == 1
        return [self.in_play] if ended_by is None or (ended_by == "called" and begun) else []

    def is_over(self):
        return self.score()["ended_by"] is not None

    def _entry(self, hand, side):
        entry = {"books": hand.books[side], "ace_check": hand.ace_check == side}
        return entry | ({"bid": hand.bids[side]} if hand.bids else {}) | self.charges(hand, side)


class Timeline:
    """The table now, and as Undo and Redo would have it."""

    def __init__(self, table):
        self.table, self._saved = table, deepcopy(table)
        self.earlier, self.later = [], []

    def save(self):
        if self.table != self._saved:
            self.earlier.append(self._saved)
            self._saved, self.later = deepcopy(self.table), []

    def undo(self):
        self._travel(self.earlier, self.later)

    def redo(self):
        self._travel(self.later, self.earlier)

    def _travel(self, source, destination):
        destination.append(self._saved)
        self._saved = source.pop()
        self.table = deepcopy(self._saved)
