"""The form for one hand: on the score screen, as a correction, or to be inserted."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from referee.formats.identity import id_from
from referee.scoring.breaches import may_go_blind, points_behind
from referee.scoring.penalty import books_owed_across
from referee.scoring.replay import GameScore, HandScore
from referee.screens.rulings import RulingRow, charged_in
from referee.steps.hands import gap_before


class Stage(StrEnum):
    BIDS = auto()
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
    penalty: str
    outdates: str
    """The slot whose draft this form makes useless."""


@dataclass(frozen=True)
class BlindNotice:
    side: int | None
    """None if several sides may go blind."""
    gaps: list[tuple[str, str]]
    """Each side's name, and how far behind it is. Empty where anyone may go blind."""
    worth: str
    opens: str
    """The id of the control that the offer's button works."""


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
            self.index, self.stage, self.inserting, record.hand(self.index), record.rules
        )

    @property
    def draft(self) -> Draft:
        game, hand = self.score.record.id, self.subject.hand
        bids, books = f"{game} bids", f"{game} books"
        if not self.is_in_play:
            slot, outdates = f"{game} correction", ""
        elif self.stage is Stage.BIDS:
            slot, outdates = bids, "" if hand.has_bids else books
        else:
            slot, outdates = books, bids
        # The counts of the hand in play outlast a fix to its bids.
        entries = None if self.is_in_play else [entry.uncharged for entry in hand.sides]
        return Draft(
            slot,
            basis=id_from(self.index, self.inserting, hand.redeals, entries),
            stacks=id_from([entry.challenges_lost for entry in hand.sides]),
            penalty=id_from([each.id for each in self.subject.incidents if each.is_in_own_words]),
            outdates=outdates,
        )

    @property
    def bids_basis(self) -> str:
        return id_from([entry.call for entry in self.subject.hand.sides])

    @property
    def charges(self) -> list[RulingRow]:
        return charged_in(self.subject)

    @property
    def asks_about_stacks(self) -> bool:
        """Whether the table may have moved penalty books by hand before it counted."""
        hand = self.subject.hand
        return not hand.finished and books_owed_across(self.score.record.rules, hand.sides) != 0

    @property
    def bidding_order(self) -> list[int]:
        seating = self.subject.seating
        seats = seating.clockwise_from(self.subject.leader)[: len(seating.sides)]
        return [seating.side_of(seat) for seat in seats]

    @property
    def bids(self) -> range:
        return range(1, self.score.record.deck.books + 1)

    @property
    def usual_bids(self) -> range:
        return range(max(self.score.record.rules.board, 1), self.bids.stop)

    @property
    def counts(self) -> range:
        return range(self.bids.stop)

    @property
    def nil_calls(self) -> list[tuple[str, str]]:
        """Each kind of nil that this table plays, with its label."""
        rules = self.score.record.rules
        calls = (("nil", "Nil", rules.nil_points), ("blind", "Blind nil", rules.blind_nil_points))
        return [(value, label) for value, label, points in calls if points is not None]

    @property
    def nil_counts(self) -> list[int]:
        """The seats that get a pad for a nil's books. In a whole hand, any could be ticked."""
        seating, bidders = self.subject.seating, self.subject.hand.sides
        seats = {nil.seat for entry in bidders for nil in entry.nils}
        may_bid = seating.seats if seating.partners else ()
        return [seat for seat in may_bid if self.stage is Stage.WHOLE or seat in seats]

    @property
    def blind_offer(self) -> BlindNotice | None:
        rules, standings, seating = (
            self.score.record.rules,
            self.score.standings,
            self.subject.seating,
        )
        sides = [side for side in seating.sides if may_go_blind(rules, standings, side)]
        if not sides or self.subject.hand.has_bids:
            return None
        verb = "are" if seating.partners else "is"
        gaps = [
            (seating.side_names[each], f"{verb} {points_behind(standings, each)} behind.")
            for each in (sides if rules.blind_deficit else ())
        ]
        side = sides[0] if len(sides) == 1 else None
        if not rules.blind_minimum:
            return BlindNotice(side, gaps, f"Blind nil scores {rules.blind_nil_points}", "open-nil")
        opens = "open-blind" if side is None else f"blind-{side}"
        return BlindNotice(side, gaps, "A blind scores double", opens)

    @property
    def insertions(self) -> list[tuple[int, str]]:
        """The number that a missed hand would have, before this one or after it."""
        record, number = self.score.record, self.subject.number
        before = [] if record.bids_itself(self.index) else [(number, "Insert a hand before it")]
        return before + [(number + 1, "Insert a hand after it")] * (number < record.open_index)
