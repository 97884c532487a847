"""How the bids on the table can end the game, for each side."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from referee.record.entry import SideEntry
from referee.record.log import EndedBy
from referee.scoring.ending import stuck_limit_reached
from referee.scoring.hand import SideScore
from referee.scoring.replay import GameScore
from referee.scoring.trials import Entries, Trials


class Win(Enum):
    IF_MADE = auto()
    WITH_BOOKS = auto()
    POSSIBLE = auto()


class Loss(Enum):
    IF_STUCK = auto()
    BARRING_A_BOSTON = auto()
    """A side can fail its nil and still win every book."""
    POSSIBLE_IF_STUCK = auto()
    POSSIBLE = auto()


@dataclass(frozen=True)
class Prospect:
    win: Win | None = None
    books: range = range(0)
    """For `Win.WITH_BOOKS`: the counts that are sure to win, with any nil made."""
    loss: Loss | None = None


def prospects(score: GameScore) -> tuple[Prospect, ...]:
    """For a hand with every bid in. A Boston is a prospect only for a side that bid it."""
    table = _Table(score)
    return tuple(replace(table.win(side), loss=table.loss(side)) for side in table.sides)


def is_on_last_stuck(score: GameScore, side: int) -> bool:
    now = score.standings[side]
    stuck = replace(now, stucks=now.stucks + 1, stucks_in_a_row=now.stucks_in_a_row + 1)
    return stuck_limit_reached(score.record.rules, stuck) is not None


def gets_there(score: GameScore, total: int) -> bool:
    """Whether a total is high enough to win with, if it is the highest."""
    return score.tie_break or total >= score.record.rules.target


class _Table(Trials):
    def __init__(self, score: GameScore) -> None:
        super().__init__(score, score.in_play.hand.sides)

    def win(self, side: int) -> Prospect:
        has_bid_boston = self.bids[side].bid == self.books
        if not (has_bid_boston or side in self._near):
            return Prospect()
        taker = next((each for each in self._near if each != side), 0)
        clean = [self.ways_with(side, books)[0] for books in self.counts(side)]
        scores = [self.scored(side, way, taker) for way in clean]
        enough = [s for s in scores if has_bid_boston or gets_there(self.score, s.after.total)]
        sure = [s.entry for s in enough if not s.stuck and self._is_sure(side, s.entry, taker)]
        # Nobody plays for a Boston that they did not bid, so alone it is no news.
        likely = [way for way in sure if has_bid_boston or way.books != self.books]
        made = [s.entry for s in scores if not s.stuck]
        if likely and self.bids[side].bid is not None and self._covers(side, sure, made):
            return Prospect(Win.IF_MADE)
        if likely:
            return Prospect(Win.WITH_BOOKS, _first_run([way.books or 0 for way in sure]))
        hands = (
            self.hand_for(side, each.entry, rival) for each in enough for rival in self.rivals(side)
        )
        can_win = any(self.winner(hand) == side and not self._is_boston(hand) for hand in hands)
        return Prospect(Win.POSSIBLE if can_win else None)

    def loss(self, side: int) -> Loss | None:
        if len(self.sides) > 2 or not self._may_be_put_out(side):
            return None
        stuck = [way for way in self.ways(side) if self.scored(side, way).stuck]
        hands = (hand for way in stuck for hand in self._against(side, way))
        escapes = (hand for hand in hands if self.winner(hand) != 1 - side)
        loss = Loss.IF_STUCK
        for hand in escapes:
            loss = Loss.BARRING_A_BOSTON if self._is_boston(hand) else Loss.POSSIBLE_IF_STUCK
            if loss is Loss.POSSIBLE_IF_STUCK:
                break
        is_sure = loss is not Loss.POSSIBLE_IF_STUCK and is_on_last_stuck(self.score, side)
        if stuck and (is_sure or any(self._is_put_out(side, way) for way in stuck)):
            return loss
        is_possible = any(self._is_put_out(side, way) for way in self.ways(side))
        return Loss.POSSIBLE if is_possible else None

    def _covers(self, side: int, sure: list[SideEntry], made: list[SideEntry]) -> bool:
        """Whether every way of making the bid is sure to win, a Boston among them."""
        rest = (way for way in made if way not in sure)
        return all(way.books == self.books and self._is_sure(side, way) for way in rest)

    @cached_property
    def _near(self) -> list[int]:
        """The sides that might get there. Most hands have none, and cost one trial a side."""
        if any(_is_under_way(entry) for entry in self.bids):
            return list(self.sides)
        sweeps = [self._sweep(side) for side in self.sides]
        shutouts = [self.scored(side, self.ways_with(side, 0)[0]) for side in self.sides]
        return [
            side
            for side, total in enumerate(self.score.totals)
            if gets_there(self.score, total + max(_gains(sweeps[side]), _gains(shutouts[side])))
        ]

    def _sweep(self, side: int) -> SideScore:
        way = self.ways_with(side, self.books)[0]
        return self.scored(side, self.with_ace_check(way) or way)

    def _may_be_put_out(self, side: int) -> bool:
        floor = self.score.record.rules.floor
        if floor is None or not self.counts(side):
            return is_on_last_stuck(self.score, side)
        counts = self.counts(side)
        worst = (self.ways_with(side, counts[0])[0], self.ways_with(side, counts[-1])[-1])
        # A Boston is spared going over, which a book fewer is not.
        worst_but_one = self.ways_with(side, counts[-2:][0])[0]
        lost = sum(_losses(self.scored(side, way)) for way in (*worst, worst_but_one))
        return is_on_last_stuck(self.score, side) or self.score.totals[side] + lost <= floor

    def _is_sure(self, side: int, way: SideEntry, taker: int = 0) -> bool:
        hands = self._against(side, way) if len(self.sides) == 2 else self._hardest(side, way)
        if self.winner(self.hand_for(side, way, taker)) != side:
            return False
        return all(self.winner(hand) == side for hand in hands)

    def _against(self, side: int, way: SideEntry) -> Iterator[Entries]:
        """Every hand of two sides in which one of them ends this way."""
        for other in self.ways_with(1 - side, self.books - (way.books or 0)):
            yield (other, way) if side else (way, other)
            if checked := self.with_ace_check(other):
                yield (checked, way) if side else (way, checked)

    def _hardest(self, side: int, way: SideEntry) -> Iterator[Entries]:
        """Of the hands in which a side ends this way, the one where a rival gets highest."""
        spare = self.books - (way.books or 0)
        for rival, other in self._best_first:
            is_candidate = rival != side and (other.books or 0) <= spare
            if is_candidate and (hand := self.hand_with({side: way, rival: other})):
                yield hand
                return

    @cached_property
    def _best_first(self) -> list[tuple[int, SideEntry]]:
        ways = [
            (side, self.with_ace_check(way) or way)
            for side in self._near
            for way in self.ways(side)
        ]
        if len(self._near) == 1:
            return []
        return sorted(ways, key=lambda each: -self.scored(*each).after.total)

    def _is_boston(self, hand: Entries) -> bool:
        outcome = self.result(hand).outcome
        return outcome is not None and outcome.ended_by is EndedBy.BOSTON

    def _is_put_out(self, side: int, way: SideEntry) -> bool:
        """Whether it loses by its stucks or the floor, rather than to the other side's points."""
        outcome = self.result(self.hand_for(side, way)).outcome
        if outcome is None or outcome.winner == side or outcome.ended_by is EndedBy.BOSTON:
            return False
        is_last_stuck = self.scored(side, way).stuck and is_on_last_stuck(self.score, side)
        return is_last_stuck or outcome.ended_by is not EndedBy.POINTS


def _is_under_way(entry: SideEntry) -> bool:
    """Whether the side holds something that could keep a sweep from being its best hand."""
    is_counted = any(nil.books is not None for nil in entry.nils)
    return is_counted or entry.ace_check or entry.challenges_lost > 0


def _gains(score: SideScore) -> int:
    return sum(max(line.points, 0) for line in score.lines)


def _losses(score: SideScore) -> int:
    return sum(min(line.points, 0) for line in score.lines)


def _first_run(numbers: list[int]) -> range:
    stop = numbers[0]
    while stop in numbers:
        stop += 1
    return range(numbers[0], stop)
