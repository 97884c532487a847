"""What the walk through a hand shows next, and where each of its links leads."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Any

from referee.cards import Card, shown
from referee.engine.challenge import Verdict
from referee.engine.evidence import as_books
from referee.record.entry import Adjustment
from referee.record.incident import Decision, Incident, IncidentKind
from referee.rules.choices import FirstLead
from referee.rules.offences import OFFENCE_NAMES
from referee.screens.faults import FaultRow, fault_rows
from referee.screens.placing import Placing, placing_in_a_walk
from referee.screens.verdict import VerdictScreen
from referee.screens.walk import Walk

Query = dict[str, Any]


class Asked(StrEnum):
    """What a link asked to see, where the walk would have shown something else."""

    VERDICT = auto()
    ONWARD = auto()
    SHOWING = auto()


class WalkStage(StrEnum):
    VERDICT = auto()
    OFFENCE = auto()
    LATER = auto()
    FIRST_LEADER = auto()
    NEXT_CARD = auto()
    WHOLE = auto()


@dataclass(frozen=True)
class Link:
    label: str
    query: Query


@dataclass(frozen=True)
class WalkScreen:
    walk: Walk
    asked: frozenset[Asked] = frozenset()
    fault_place: int | None = None
    meant: Decision | None = None

    @cached_property
    def stage(self) -> WalkStage:
        walk, finding = self.walk, self.walk.finding
        if self.offence:
            return WalkStage.OFFENCE
        if walk.needs_first_leader and Asked.VERDICT not in self.asked:
            return WalkStage.FIRST_LEADER
        if finding:
            is_decided = finding.verdict is not Verdict.UNDECIDED and not walk.on_table
            is_settled = is_decided and Asked.ONWARD not in self.asked
            if Asked.SHOWING in self.asked and not (is_settled or walk.is_complete):
                return WalkStage.LATER
            if is_settled or walk.is_complete or Asked.VERDICT in self.asked:
                return WalkStage.VERDICT
        return WalkStage.WHOLE if walk.is_complete else WalkStage.NEXT_CARD

    @cached_property
    def faults(self) -> list[FaultRow]:
        return fault_rows(self.walk.judgment, self.walk.table.hand)

    @property
    def open_faults(self) -> list[FaultRow]:
        return [row for row in self.faults if row.is_open]

    @cached_property
    def offence(self) -> FaultRow | None:
        """The fault, other than a renege, that the table is pricing."""
        rows = (row for row in self.faults if not row.play.is_challenge and self.walk.table.hand)
        return next((row for row in rows if row.place == self.fault_place), None)

    @cached_property
    def verdict(self) -> VerdictScreen | None:
        walk = self.walk
        if walk.finding is None or walk.accused is None:
            return None
        return VerdictScreen(
            walk.table,
            walk.finding,
            walk.accused,
            as_books(walk.judgment.books),
            meant=self.meant,
            is_walked=True,
            is_doubtful=bool(self.mismatch),
        )

    @cached_property
    def placing(self) -> Placing | None:
        """Of whichever fault is being ruled on."""
        table = self.walk.table
        if self.offence and table.score:
            return placing_in_a_walk(table.score, table.hands, self.offence.play)
        return self.verdict.placing if self.verdict else None

    @property
    def mismatch(self) -> str:
        """A warning, if the cards entered are not those that the challenge pointed at."""
        walk, finding = self.walk, self.walk.finding
        if finding is None or walk.accused is None:
            return ""
        name = walk.table.seating.names[walk.accused]
        if walk.challenged_book is None:
            missing = f"No book here has that lead, or that card from {name}."
            return f"{missing} Check the cards, or rule on a fault below." * walk.is_complete
        if (finding.led, finding.played) == walk.pointed_at:
            return ""
        led, played = map(shown, walk.pointed_at)
        return (
            f"The challenge was about the {played} on a lead of the {led}. As entered, book "
            f"{walk.challenged_book} has the {shown(finding.played)} from {name}, on the "
            f"{shown(finding.led)}. Check the order of its cards."
        )

    @property
    def ways_on(self) -> list[Link]:
        """From the verdict, back to the cards."""
        walk, finding = self.walk, self.walk.finding
        is_open = finding is not None and finding.verdict is Verdict.UNDECIDED
        can_show = (
            is_open and bool(walk.challenged_book) and not (walk.on_table or walk.is_complete)
        )
        links = (
            (not walk.is_complete, Link("Turn over more books", walk.query(onward=1))),
            (walk.is_complete, Link("The whole hand", walk.without_challenge())),
            (can_show, Link("Show cards still held", walk.query(showing=1))),
            (bool(walk.cards), Link("↶ Take back", walk.one_step_back())),
        )
        return [link for applies, link in links if applies]

    @property
    def other_people(self) -> list[Link]:
        """For a seat that changed hands, since the cards cannot say who held them."""
        walk, hand = self.walk, self.walk.table.hand
        seat = self.offence.fault.seat if self.offence else walk.accused
        here = {"fault": self.fault_place} if self.offence else {"verdict": 1}
        return [
            Link(
                f"It was {person.name_at(hand.seating)}",
                walk.query(who=walk.table.key_of(person), **here),
            )
            for person in (hand.people if hand else ())
            if hand and person.seat == seat and person.name != walk.table.seating.players[seat]
        ]

    @property
    def book_number(self) -> int:
        return len(self.walk.books) + 1

    @property
    def plays(self) -> list[tuple[str, Card]]:
        """Each name and card in the book being entered."""
        return list(zip(self._order, self.walk.on_table, strict=False))

    @property
    def next_player(self) -> str:
        return self._order[len(self.walk.on_table)]

    @property
    def so_far(self) -> str:
        """What came just before a new book."""
        walk, names, books = self.walk, self.walk.table.seating.names, self.walk.judgment.books
        if books:
            return f"{names[books[-1].winner]} won book {len(books)}."
        is_by_dealer = walk.table.hand or walk.table.rules.first_lead is not FirstLead.LOWEST_CLUB
        return f"{names[walk.dealer]} dealt." if is_by_dealer else ""

    @property
    def other_hands(self) -> list[Link]:
        walk = self.walk
        return [
            Link(f"It is hand {n}", walk.in_hand(n) if walk.cards else walk.query(hand=n, who=None))
            for n in (hand.number for hand in walk.table.hands[1:])
        ]

    @property
    def progress(self) -> tuple[str, Link] | None:
        """How the challenge stands while more books are turned over."""
        walk, finding = self.walk, self.walk.finding
        if finding is None:
            return None
        elsewhere = f"Go on to the book in which the {shown(finding.led)} was led."
        is_open = finding.verdict is Verdict.UNDECIDED
        link = Link("Hold it or close it" if is_open else "See the verdict", walk.query(verdict=1))
        return finding.turn_next if walk.challenged_book else elsewhere, link

    def ruling_on(self, row: FaultRow) -> Query:
        """The page on which a fault is ruled on, and to which letting it go is sent."""
        walk, play = self.walk, row.play
        if not play.is_challenge:
            return walk.query(fault=row.place, who=None)
        about = tuple(filter(None, (play.led, play.played)))
        is_another = (row.fault.seat, row.fault.book) != (walk.accused, walk.challenged_book)
        pending = (
            (walk.accused, walk.pointed_at) if walk.accused is not None and is_another else None
        )
        later = walk.later if play.seat == walk.accused else ()
        return replace(
            walk,
            accused=play.seat,
            pointed_at=about,
            later=later,
            who=None,
            waiting=walk.waiting or pending,
        ).query(verdict=1)

    @property
    def after_ruling(self) -> Query:
        """Ruling on an offence leaves the challenge as it was."""
        return self.walk.query(who=None) if self.offence else self.walk.without_challenge()

    def other_hand_named(self, answer: str) -> int | None:
        """The hand's number, if the table says that this is an incident of another hand."""
        earlier = self.placing.named(answer) if self.placing else None
        return earlier.hand.number if earlier and earlier.hand is not self.walk.table.hand else None

    def can_act_on(self, row: FaultRow) -> bool:
        """Whether a fault gets buttons. The one being ruled on has its form above instead."""
        walk, fault = self.walk, row.fault
        is_challenged = (fault.seat, fault.book) == (walk.accused, walk.challenged_book)
        is_shown = self.stage is WalkStage.VERDICT and row.play.is_challenge and is_challenged
        return bool(walk.table.hand and row.action) and not (is_shown or row is self.offence)

    @property
    def can_send_counts(self) -> bool:
        score, hand = self.walk.table.score, self.walk.table.hand
        can_be_scored = bool(score and hand and (hand.hand.finished or not score.outcome))
        return self.walk.is_complete and can_be_scored and not self.open_faults

    @property
    def holds_up_counts(self) -> FaultRow | None:
        """The first fault that must be dealt with, unless one is being."""
        is_waiting = self.stage is WalkStage.WHOLE and self.walk.table.hand
        return next(iter(self.open_faults), None) if is_waiting else None

    def priced(self, row: FaultRow, price: Adjustment) -> Incident:
        """An offence at the table's price. With none, it is let go."""
        play = row.play
        is_cut = play.kind is IncidentKind.EARLY_SPADE and play.played != play.led
        why = "cutting the first book" if is_cut else OFFENCE_NAMES[play.kind]
        incident = play.decided_at(replace(price, why=why))
        return incident.pinned(self.walk.table.seating)

    @property
    def _order(self) -> list[str]:
        seating = self.walk.table.seating
        return [seating.names[seat] for seat in seating.clockwise_from(self.walk.next_leader)]
