"""Counting a hand, a tap at a time. The count that leaves nothing unknown scores it."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace

from referee.errors import ImpossibleError
from referee.record.checks import check_hand
from referee.record.entry import NOT_COUNTING, Nil, SideEntry, with_lone_nil_counted
from referee.record.game import Hand
from referee.record.log import Facts, Occurrence
from referee.rules.ids import Rule
from referee.scoring.replay import GameScore
from referee.scoring.stacks import as_really_won, books_owed_across
from referee.steps.bidding import is_bidding
from referee.steps.keys import KeyStep, with_entry
from referee.words import count


def counts_needed(sides: int) -> str:
    return "Tap the books won." if sides == 2 else "Tap the books for every player but one."


def with_last_count(counts: Sequence[int | None], books: int) -> list[int]:
    """Every side's books, working out one count that was left out."""
    given = [each for each in counts if each is not None]
    if len(given) < len(counts) - 1:
        raise ImpossibleError(counts_needed(len(counts)))
    if len(given) < len(counts) and sum(given) > books:
        raise ImpossibleError(
            f"That is {sum(given)} books already, but a hand has {count(books, 'book')}.",
            Rule.ENTRIES,
        )
    return [books - sum(given) if each is None else each for each in counts]


def uncounted_nils(score: GameScore) -> list[Nil]:
    """Those that need a count of their own. A player with no partner is a whole side."""
    nils = (nil for entry in score.in_play.hand.sides for nil in entry.nils)
    return [nil for nil in nils if nil.books is None and score.rules.partners]


def books_owed(score: GameScore) -> int:
    """Those that could be in the wrong stack. The counts of a double nil need no stack."""
    sides = score.in_play.hand.sides
    has_double_nil = any(len(entry.nils) > 1 for entry in sides)
    return 0 if has_double_nil else books_owed_across(score.rules, sides)


def stacks_were_moved(score: GameScore) -> bool | None:
    """None until the table says. An answer about another number of books no longer holds."""
    owed, counting = books_owed(score), score.in_play.hand.counting
    if not owed:
        return False
    return counting.moved if counting.owed == owed else None


@dataclass(frozen=True)
class CountingStep(KeyStep):
    @abstractmethod
    def counted(self, score: GameScore) -> Hand:
        """The hand in play, whose bids are in, after this tap."""

    def pressed(self, score: GameScore) -> Hand:
        if is_bidding(score):
            raise ImpossibleError("The bids come before the books.", Rule.BIDDING)
        return self.counted(score)

    def part_of(self, hand: Hand) -> object:
        return hand.sides, hand.counting

    def still_applies(self, drawn: GameScore, now: GameScore) -> bool:
        # What a key showed must be what it scores, and that rests on the totals too.
        return super().still_applies(drawn, now) and drawn.standings == now.standings

    def can_follow(self, before: GameScore, after: GameScore) -> bool:
        has_same_bids = before.in_play.hand.calls == after.in_play.hand.calls
        return has_same_bids and super().can_follow(before, after)


@dataclass(frozen=True)
class MarkAces(CountingStep):
    side: int | None = None
    """The side with the ace check, if any."""

    def counted(self, score: GameScore) -> Hand:
        score.in_play.seating.check_side(self.side, "The ace check")
        hand = score.in_play.hand
        return replace(hand, sides=with_ace_check(hand.sides, self.side))


def with_ace_check(sides: Sequence[SideEntry], holder: int | None) -> tuple[SideEntry, ...]:
    return tuple(replace(entry, ace_check=side == holder) for side, entry in enumerate(sides))


@dataclass(frozen=True)
class CountNil(CountingStep):
    seat: int
    books: int | None = None
    """None to count again."""

    def counted(self, score: GameScore) -> Hand:
        hand, seating = score.in_play.hand, score.in_play.seating
        seating.check_seat(self.seat, "The nil bidder")
        side = seating.side_of(self.seat)
        entry = hand.sides[side]
        nils = (replace(n, books=self.books) if n.seat == self.seat else n for n in entry.nils)
        return with_entry(hand, side, replace(entry, nils=tuple(nils)))


@dataclass(frozen=True)
class AnswerStacks(CountingStep):
    moved: bool
    """Whether the table has handed the penalty books across, so that the stacks include them."""

    def counted(self, score: GameScore) -> Hand:
        hand, owed = score.in_play.hand, books_owed(score)
        answered = replace(hand.counting, owed=owed, moved=self.moved)
        return replace(hand, counting=answered) if owed else hand

    def facts(self, before: GameScore, after: GameScore) -> Facts:
        said = Occurrence.STACKS_MOVED if self.moved else Occurrence.STACKS_AS_WON
        return replace(super().facts(before, after), occurrences=(said,))


@dataclass(frozen=True)
class CountBooks(CountingStep):
    side: int
    books: int | None = None
    """In the side's stack, as it lies. None to count again."""

    def counted(self, score: GameScore) -> Hand:
        hand, counts = score.in_play.hand, self._counts(score)
        whole = hand if self.books is None else self.played_out(score)
        if self.is_last(score):
            return whole
        kept = tuple(counts) if any(each is not None for each in counts) else ()
        return replace(hand, counting=replace(hand.counting, books=kept))

    def is_last(self, score: GameScore) -> bool:
        """Whether every other count follows from this one."""
        counts = self._counts(score)
        has_all = sum(filter(None, counts)) == score.deck.books
        return self.books is not None and (counts.count(None) <= 1 or has_all)

    def played_out(self, score: GameScore) -> Hand:
        """The finished hand. Before the last count, it is one way that the rest could fall."""
        record, in_play, counts = score.record, score.in_play, self._counts(score)
        entries, moved = in_play.hand.sides, stacks_were_moved(score)
        if moved is None:
            raise ImpossibleError("Say first whether the penalty books were moved.", Rule.RENEGE)
        # An ace check needs books, so its side is the one to be left the rest.
        unknown = [side for side, each in enumerate(counts) if each is None]
        for side in sorted(unknown, key=lambda side: entries[side].ace_check)[:-1]:
            counts[side] = 0
        stacks = zip(entries, with_last_count(counts, in_play.deck.books), strict=True)
        sides = tuple(replace(entry, books=books) for entry, books in stacks)
        sides = as_really_won(in_play.rules, sides) if moved else sides
        if not in_play.seating.partners:
            bids_alone = (replace(entry, nils=entry.call[2]) for entry in sides)
            sides = tuple(with_lone_nil_counted(entry, partners=False) for entry in bids_alone)
        hand = replace(in_play.hand, sides=sides, counting=NOT_COUNTING)
        check_hand(record, in_play.index, hand, in_play.seating, in_play.rules)
        return hand

    def _counts(self, score: GameScore) -> list[int | None]:
        score.in_play.seating.check_side(self.side, "The side that was counted")
        counts = list(score.in_play.hand.counts)
        counts[self.side] = self.books
        return counts
