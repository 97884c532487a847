"""The misdeal screen: each player's count of cards, the verdict, and what the table does next."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from referee.engine.misdeal import (
    DealFinding,
    DealVerdict,
    Weakness,
    grounds_for_a_redeal,
    judge_deal,
)
from referee.errors import ImpossibleError
from referee.record.incident import Decision, Incident, IncidentKind
from referee.rules.ids import Rule
from referee.rules.seating import Seating
from referee.scoring.replay import HandScore
from referee.screens.rulings import RulingRow, lost_with_the_cards, rows_of
from referee.screens.table import Table
from referee.steps.rulings import PassDeal, RuleOn

_HEADINGS = {
    DealVerdict.GOOD: "A good deal",
    DealVerdict.WRONG_DECK: "The deck is wrong",
    DealVerdict.TABLE_CHOICE: "Draw, or deal again",
    DealVerdict.REDEAL: "Deal again",
}
_PLAYING_ON = {DealVerdict.TABLE_CHOICE: Decision.DREW, DealVerdict.WRONG_DECK: Decision.PLAYED_ON}
_NEAR = 3


@dataclass(frozen=True)
class MisdealScreen:
    table: Table
    counts: tuple[int, ...]
    is_counted: bool
    counted_deal: str | None = None
    """The `deal` of the page on which the cards were counted."""

    @property
    def in_play(self) -> HandScore | None:
        """The hand that a decision would go on."""
        score = self.table.score
        return score.in_play if score and not score.outcome else None

    @property
    def seating(self) -> Seating:
        return self.table.score.in_play.seating if self.table.score else self.table.seating

    @property
    def earlier(self) -> list[RulingRow]:
        rows = rows_of(self.in_play) if self.in_play else []
        return [row for row in rows if row.incident.is_about_the_deal]

    @property
    def deal(self) -> str:
        """It changes with each hand, and each time that the table settles a deal."""
        return f"{self.in_play.number}-{len(self.earlier)}" if self.in_play else ""

    @property
    def is_settled(self) -> bool:
        """Whether these counts are of a deal that the table has dealt with."""
        if not (self.is_counted and self.in_play):
            return False
        if self.counted_deal is None:
            return any(row.incident.counts == self.counts for row in self.earlier[-1:])
        return self.counted_deal != self.deal

    @cached_property
    def finding(self) -> DealFinding | None:
        if not self.is_counted or self.is_settled:
            return None
        dealer = self.in_play.dealer if self.in_play else None
        return judge_deal(self.table.deck, self.seating, self.counts, dealer)

    @property
    def heading(self) -> str:
        return _HEADINGS[self.finding.verdict] if self.finding else ""

    @property
    def is_good(self) -> bool:
        return bool(self.finding and self.finding.verdict is DealVerdict.GOOD)

    @property
    def can_play_on(self) -> bool:
        return bool(self.in_play and self.finding and self.finding.verdict in _PLAYING_ON)

    @property
    def can_pass(self) -> bool:
        return bool(self.in_play and self.finding and not self.is_good)

    @property
    def weaknesses(self) -> dict[Weakness, str]:
        """Those for which a player can have the deal passed."""
        is_open = self.in_play and not self.is_settled
        return grounds_for_a_redeal(self.table.rules) if is_open else {}

    @property
    def losses(self) -> list[str]:
        """What passing the deal would drop."""
        if not (self.in_play and (self.can_pass or self.weaknesses)):
            return []
        rulings = [f"this ruling: {text}" for text in lost_with_the_cards(self.in_play)]
        lost = ["the bids that have been made."] * self.in_play.hand.has_bids + rulings
        return [f"Passing the deal drops {each}" for each in lost]

    @property
    def possible_counts(self) -> range:
        return range(self.table.deck.books * 2 + 1)

    @property
    def usual_counts(self) -> range:
        books = self.table.deck.books
        return range(max(books - _NEAR, 0), books + _NEAR + 1)

    @property
    def has_unusual_count(self) -> bool:
        return any(each not in self.usual_counts for each in self.counts)

    def step(self, plays_on: bool, weak_seats: Mapping[Weakness, int | None]) -> PassDeal | RuleOn:
        for weakness in self.weaknesses:
            if (seat := weak_seats.get(weakness)) is not None:
                return PassDeal(Incident(IncidentKind(weakness), seat))
        if not (
            self.in_play and self.finding and (self.can_play_on if plays_on else self.can_pass)
        ):
            raise ImpossibleError("There is no misdeal to settle that way.", Rule.MISDEAL)
        counts = self.counts
        misdeal = Incident(IncidentKind.MISDEAL, self.in_play.dealer, counts=counts)
        if not plays_on:
            return PassDeal(misdeal)
        if self.finding.verdict is DealVerdict.TABLE_CHOICE:
            misdeal = replace(misdeal, seat=counts.index(min(counts)), by=counts.index(max(counts)))
        return RuleOn(
            self.in_play.index, replace(misdeal, decision=_PLAYING_ON[self.finding.verdict])
        )
