"""The form for a whole hand: a correction, a missed hand, or the counts that the referee sent."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from referee.formats.identity import id_from
from referee.scoring.replay import GameScore, HandScore
from referee.scoring.stacks import books_owed_across
from referee.screens.bid_pads import nil_kinds
from referee.steps.hands import gap_before


class Stage(StrEnum):
    BIDS = auto()
    """Only in a form from an earlier release."""
    BOOKS = auto()
    WHOLE = auto()


@dataclass(frozen=True)
class Draft:
    """Where a browser keeps an unsaved entry, and what each part of that entry rests on.

    A part is put back only while what it rests on is unchanged.
    """

    slot: str
    basis: str
    stacks: str


@dataclass(frozen=True)
class HandForm:
    score: GameScore
    index: int
    stage: Stage
    inserting: bool = False

    @cached_property
    def subject(self) -> HandScore:
        score, index = self.score, self.index
        return gap_before(score, index) if self.inserting else score.hand_at(index)

    @property
    def is_in_play(self) -> bool:
        return self.subject is self.score.in_play

    @property
    def title(self) -> str:
        verb = (
            "Insert a hand before" if self.inserting else "Enter" if self.is_in_play else "Correct"
        )
        return f"{verb} hand {self.subject.number}"

    @property
    def button(self) -> str:
        if self.inserting:
            return "Insert the hand"
        return "Score the hand" if self.is_in_play else "Save the correction"

    @property
    def about(self) -> str:
        """While this is unchanged, an entry in progress is still about the same thing."""
        record = self.score.record
        return id_from(
            self.index,
            self.stage,
            self.inserting,
            record.hand(self.index),
            record.rules_at(self.index),
        )

    @property
    def draft(self) -> Draft:
        hand = self.subject.hand
        entries = [entry.uncharged for entry in hand.sides]
        return Draft(
            f"{self.score.record.id} {'books' if self.is_in_play else 'correction'}",
            basis=id_from(self.index, self.inserting, hand.redeals, entries),
            stacks=id_from([(entry.challenges_lost, entry.wrong_calls) for entry in hand.sides]),
        )

    @property
    def bids_basis(self) -> str:
        return id_from(self.subject.hand.calls)

    @property
    def asks_about_stacks(self) -> bool:
        """Whether the table may have moved penalty books by hand before it counted."""
        hand = self.subject.hand
        return not hand.finished and books_owed_across(self.subject.rules, hand.sides) != 0

    @property
    def bids(self) -> range:
        return range(1, self.subject.deck.books + 1)

    @property
    def usual_bids(self) -> range:
        return range(max(self.subject.rules.board, 1), self.bids.stop)

    @property
    def counts(self) -> range:
        return range(self.bids.stop)

    @property
    def nil_calls(self) -> list[tuple[str, str]]:
        """Each kind of nil that this table plays, with its label."""
        kinds = nil_kinds(self.subject.rules)
        return [("blind", "Blind nil") if blind else ("nil", "Nil") for blind in kinds]

    @property
    def nil_counts(self) -> list[int]:
        """The seats that get a pad for a nil's books. In a whole hand, any could be ticked."""
        seating, bidders = self.subject.seating, self.subject.hand.sides
        seats = {nil.seat for entry in bidders for nil in entry.nils}
        may_bid = seating.seats if seating.partners else ()
        return [seat for seat in may_bid if self.stage is Stage.WHOLE or seat in seats]

    @property
    def insertions(self) -> list[tuple[int, str]]:
        """The number that a missed hand would have, before this one or after it."""
        record, number = self.score.record, self.subject.number
        before = [] if record.bids_itself(self.index) else [(number, "Insert a hand before it")]
        has_next = number < record.open_index or not self.score.outcome
        return before + [(number + 1, "Insert a hand after it")] * has_next
