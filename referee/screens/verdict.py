"""The verdict on a renege challenge, and what the table can do with it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from referee.cards import Card
from referee.engine.challenge import Finding, Verdict
from referee.engine.evidence import Book, Challenge, Dispute
from referee.engine.judge import judge
from referee.record.incident import Decision, Incident, IncidentKind
from referee.record.people import Person
from referee.rules.ids import Rule
from referee.screens.placing import Placing, placing, placing_in_a_walk
from referee.screens.table import Table
from referee.steps.sameness import ruled_already
from referee.wording.rulings import ruling_text

_HEADINGS = {
    Verdict.PROVEN: "Renege proven",
    Verdict.CLEARED: "Cleared: no renege",
    Verdict.UNDECIDED: "Undecided",
}
_FOLLOWS = {Verdict.PROVEN: Decision.RENEGE, Verdict.CLEARED: Decision.NOT_PROVEN}


@dataclass(frozen=True)
class Offer:
    """A button that decides a challenge."""

    decision: Decision
    label: str


def judge_quickly(table: Table, accused: int, cards: Sequence[Card]) -> Finding | None:
    led, played, *later = cards
    challenge = Challenge(accused, led=led, played=played, later=tuple(later))
    return judge(Dispute(table.rules, table.seating.players, challenge=challenge)).finding


def person_challenged(table: Table, accused: int, cards: Sequence[Card]) -> Person | None:
    """Whom an earlier challenge with these cards named. A substitute may have the seat now."""
    if table.score is None or len(cards) < 2:
        return None
    play = Incident(IncidentKind.RENEGE, accused, led=cards[0], played=cards[1])
    earlier = ruled_already(table.score, table.hands, play)
    person = earlier.incident.person(earlier.hand.seating) if earlier else None
    return person if person and person.seat == accused else None


def decisions_on(table: Table, accused: int) -> list[Offer]:
    """Every way to settle a challenge, each with who pays."""
    seating, side = table.seating, table.seating.side_of(accused)
    return [
        Offer(Decision.RENEGE, f"It was a renege: it costs {seating.side_names[side]}"),
        Offer(Decision.NOT_PROVEN, f"No renege: it costs {_challengers(table, accused)}"),
        Offer(Decision.DROPPED, "Drop it, with no penalty"),
    ]


def possible_challengers(table: Table, accused: int) -> list[tuple[int, str]]:
    """Each seat and name. Empty with two sides, where the one that challenged is known."""
    seats = enumerate(table.seating.names) if len(table.seating.sides) > 2 else ()
    return [(seat, name) for seat, name in seats if seat != accused]


def _challengers(table: Table, accused: int) -> str:
    names = table.seating.side_names
    return names[1 - table.seating.side_of(accused)] if len(names) == 2 else "the challenger"


@dataclass(frozen=True)
class VerdictScreen:
    table: Table
    finding: Finding
    accused: int
    books: tuple[Book, ...] = ()
    must_ask: bool = False
    meant: Decision | None = None
    """A decision that was sent, and waits only for an answer to a question."""
    is_walked: bool = False
    is_doubtful: bool = False
    """Whether the cards may have been entered wrongly, so that no decision is urged."""

    @property
    def name(self) -> str:
        return self.table.seating.names[self.accused]

    @property
    def heading(self) -> str:
        return _HEADINGS[self.finding.verdict]

    @property
    def follows(self) -> Decision | None:
        """The decision that the verdict calls for."""
        return _FOLLOWS.get(self.finding.verdict)

    @property
    def upshot(self) -> str:
        """What happens next, in bold."""
        if self.follows is None:
            return self.finding.turn_next
        if self._settled:
            return ""
        table, side = self.table, self.table.seating.side_of(self.accused)
        if self.follows is Decision.RENEGE:
            return f"It costs {table.seating.side_names[side]} {table.renege_cost(side)}."
        return f"It costs {self._wrong_call}."

    @property
    def advice(self) -> str:
        if self._settled:
            return ""
        if self.follows is None:
            return f"Closed as not proven, it costs {self._wrong_call}."
        return "Leave the stacks as they are: the score applies it." if self.table.score else ""

    @property
    def rule(self) -> Rule:
        return Rule.RENEGE if self.follows else Rule.CHALLENGE

    @cached_property
    def placing(self) -> Placing | None:
        """None outside a game, where there is no sheet."""
        table = self.table
        if table.score is None:
            return None
        who = Person(self.accused, table.seating.players[self.accused])
        incident = self.incident(self.meant or self.follows)
        if self.is_walked:
            return placing_in_a_walk(table.score, table.hands, incident)
        found = placing(table.score, table.hands, incident, self.must_ask)
        played = [hand for hand in found.hands if who in hand.people]
        return replace(found, hands=played, is_a_toss_up=any(h.has_left(who) for h in played[:1]))

    @property
    def on_the_sheet(self) -> str:
        """What the sheet has about these very cards."""
        earlier = self.placing and self.placing.ruled
        if not earlier:
            return ""
        text = ruling_text(earlier.incident, earlier.hand.seating)
        return f"On the sheet already, in hand {earlier.hand.number}: {text}"

    @property
    def may_be_another(self) -> bool:
        if not (self.placing and self.placing.ruled and self.placing.hands):
            return False
        ruled = self.placing.ruled
        return not (ruled.incident.is_held and ruled.hand is self.table.hand)

    @property
    def main(self) -> Offer | None:
        settled, follows = self._settled, self.follows
        is_in_view = follows is None and self.meant in (Decision.HELD, Decision.NOT_PROVEN)
        if self.meant not in (None, follows) and not is_in_view:
            every = decisions_on(self.table, self.accused)
            return next((each for each in every if each.decision is self.meant), None)
        if follows is None or self.is_doubtful:
            return None
        if settled is None:
            return Offer(follows, "Put it on the score sheet")
        if settled.decision is not follows or settled.seat != self.accused:
            return Offer(follows, "Overturn that ruling")
        is_news = settled.verdict is not self.finding.verdict
        return Offer(follows, "Add these cards to that ruling") if is_news else None

    @property
    def offers(self) -> list[Offer]:
        """The buttons that are in view, apart from the main one."""
        if settled := self._settled:
            is_challenged = self.follows not in (None, settled.decision)
            stand = Offer(settled.decision or Decision.DROPPED, "Let that ruling stand")
            return [stand] if is_challenged and settled.seat == self.accused else []
        if self.follows or self.main:
            return []
        close = Offer(Decision.NOT_PROVEN, "Close as not proven")
        return [Offer(Decision.HELD, "Hold until the hand ends")] * self._can_hold + [close]

    @property
    def _can_hold(self) -> bool:
        if self.placing is None or self.placing.ruled is None:
            return bool(self.placing and any(not each.hand.finished for each in self.placing.hands))
        hand, held = self.placing.ruled.hand, self.placing.ruled.incident
        is_news = (held.seat, held.later) != (self.accused, self.finding.later)
        return is_news and not hand.hand.finished

    @property
    def overrulings(self) -> list[Offer]:
        taken: set[Decision | None] = {o.decision for o in filter(None, (self.main, *self.offers))}
        if self._settled and self._settled.seat == self.accused:
            taken.add(self._settled.decision)
        return [o for o in decisions_on(self.table, self.accused) if o.decision not in taken]

    @property
    def challengers(self) -> list[tuple[int, str]]:
        return possible_challengers(self.table, self.accused)

    @property
    def known_challenger(self) -> int | None:
        return self.placing.ruled.incident.by if self.placing and self.placing.ruled else None

    @property
    def asks_who_challenged(self) -> bool:
        """Whether that question is in view, and not left for when the table overrules."""
        in_view: Iterable[Offer] = filter(None, (self.main, *self.offers))
        return any(each.decision is Decision.NOT_PROVEN for each in in_view)

    def incident(self, decision: Decision | None, by: int | None = None) -> Incident:
        finding = self.finding
        incident = Incident(
            IncidentKind.RENEGE,
            self.accused,
            verdict=finding.verdict,
            decision=decision,
            led=finding.led,
            played=finding.played,
            later=finding.later_evidence,
            books=self.books,
        )
        # Named, so that the sheet blames the person whom this page does.
        return replace(incident.pinned(self.table.seating), by=by)

    @property
    def _wrong_call(self) -> str:
        """Who pays for one, and what."""
        cost = self.table.challenge_cost(is_wrong_call=True)
        return f"{_challengers(self.table, self.accused)} {cost}"

    @property
    def _settled(self) -> Incident | None:
        earlier = self.placing and self.placing.ruled
        return earlier.incident if earlier and not earlier.incident.is_held else None
