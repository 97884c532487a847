"""The faults that going through a hand finds, each with what the sheet says of it."""

from dataclasses import dataclass

from referee.engine.challenge import Verdict
from referee.engine.judge import Fault, Judgment
from referee.record.incident import Decision, Incident, IncidentKind
from referee.scoring.replay import HandScore
from referee.screens.rulings import RulingRow


@dataclass(frozen=True)
class FaultRow:
    place: int
    fault: Fault
    play: Incident
    """The fault as an incident that has not been decided."""
    ruled: RulingRow | None

    @property
    def is_open(self) -> bool:
        """Whether the table has yet to rule on it, or let it go, knowing that it is proven."""
        if self.ruled is None or self.ruled.incident.is_held or self._blames_another:
            return True
        incident = self.ruled.incident
        is_known = incident.verdict is Verdict.PROVEN or incident.decision is Decision.RENEGE
        return incident.is_challenge and not is_known

    @property
    def is_unpunished(self) -> bool:
        """Whether the sheet has it, but does not charge the player."""
        incident = self.ruled and self.ruled.incident
        is_charged = incident and incident.decision in (Decision.RENEGE, Decision.CHARGED)
        return bool(incident and (self._blames_another or not (is_charged or incident.is_held)))

    @property
    def status(self) -> str:
        if self.ruled is None:
            return ""
        if self._blames_another:
            return f"But the sheet has that card against {self.ruled.name}."
        if self.ruled.incident.is_held:
            return "A challenge about it is being held."
        if not self.is_unpunished:
            return "It is on the sheet."
        if self.ruled.incident.decision is Decision.NOT_PROVEN:
            return "But the sheet charges the challengers."
        return "But the challenge was dropped." if self.is_open else "The table let it go."

    @property
    def action(self) -> str:
        """The label of the link to rule on it, if there is anything to rule."""
        return "Overturn that ruling" if self.is_unpunished else "Rule on it" * self.is_open

    @property
    def can_be_let_go(self) -> bool:
        return self.is_open and not self.is_unpunished

    @property
    def _blames_another(self) -> bool:
        return self.ruled is not None and self.ruled.incident.seat != self.fault.seat


def fault_rows(judgment: Judgment, hand: HandScore | None) -> list[FaultRow]:
    rows = []
    for place, fault in enumerate(judgment.faults):
        book = judgment.books[fault.book - 1]
        kind, played = IncidentKind(fault.kind), book.card_of(fault.seat)
        play = Incident(kind, fault.seat, led=book.cards[0], played=played)
        earlier = next(filter(play.is_same_play, hand.incidents[::-1]), None) if hand else None
        ruled = RulingRow(hand, earlier) if hand and earlier else None
        rows.append(FaultRow(place, fault, play, ruled))
    return rows
