"""Who might get to the target in the hand in play, and which ways are sure to win."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby

from referee.record.entry import SideEntry
from referee.scoring.ending import is_out_by_renege
from referee.scoring.trials import Entries, Trials


class Race(Trials):
    def gets_there(self, total: int) -> bool:
        """Whether a total is high enough to win with, if it is the highest."""
        target = self.score.rules.target
        return self.score.is_deciding or (target is not None and total >= target)

    def is_out_by_renege(self, side: int) -> bool:
        return is_out_by_renege(
            self.score.rules, self.entries[side], self.score.moment.reneges[side]
        )

    @cached_property
    def has_a_minimum(self) -> bool:
        """Whether too few books lose the game in this hand."""
        return self.score.books_to_stay_in > 0

    def might_get_there(self, side: int, call: SideEntry) -> bool:
        """Never wrongly False: it leaves out what the best hands would lose, as to bags."""
        if self.score.is_deciding or self.is_unusual:
            return True
        best = [self.with_ace_check(self.cleanest(side, call, self.books))]
        best += [self.cleanest(side, call, 0)] if call.nils else []
        gains = (sum(max(line.points, 0) for line in self.scored(side, w).lines) for w in best)
        return self.gets_there(self.score.totals[side] + sum(gains))

    @cached_property
    def near(self) -> list[int]:
        """The sides that might get there. Most hands have none, and cost one trial a side."""
        return [side for side in self.sides if self._hopeful_calls[side]]

    def is_sure(self, side: int, way: SideEntry, taker: int = 0) -> bool:
        """Whether a way wins, whatever the others bid and however their books fall."""
        return self.winner(self.hand_for(side, way, taker)) == side and all(
            self.winner(hand) == side for hand in self._hardest(side, way)
        )

    def against(self, side: int, way: SideEntry, calls: list[SideEntry]) -> Iterator[Entries]:
        """Every hand of two sides in which one ends this way, and the other made such a call."""
        for call in calls:
            for plain in self.ways(1 - side, call, self.books - (way.books or 0)):
                for other in dict.fromkeys((self.with_ace_check(plain), plain)):
                    yield (other, way) if side else (way, other)

    @cached_property
    def is_unusual(self) -> bool:
        """Whether the fewest and the most books may not show the best and worst that can come."""
        rules = self.score.rules
        if self.has_a_minimum or (rules.boston and rules.boston_points is not None):
            return True
        return any(
            entry.ace_check or entry.is_penalized or any(n.books is not None for n in entry.nils)
            for entry in self.entries
        )

    @cached_property
    def _hopeful_calls(self) -> list[list[SideEntry]]:
        return [
            [call for call in self.calls[side] if self.might_get_there(side, call)]
            for side in self.sides
        ]

    def _hardest(self, side: int, way: SideEntry) -> Iterator[Entries]:
        """The hands that could keep a way that gets there from winning."""
        if len(self.sides) == 2:
            # A way that falls short can win too, but only by what becomes of the other side.
            is_there = way.books and self.gets_there(self.scored(side, way).after.total)
            calls = self._hopeful_calls if is_there else self.calls
            yield from self.against(side, way, calls[1 - side])
            return
        rivals = self.rivals(side)
        if not way.books:
            able = (rival for rival in rivals if self.books in self.counts(rival))
            sweeps = ({side: way, rival: self.usual(rival, self.books)} for rival in able)
            yield from filter(None, map(self.hand_with, sweeps))
        if way.books == self.books:  # It is no Boston if they all bid nil.
            yield from filter(
                None,
                [self.hand_with({side: way} | {rival: self._best_nil(rival) for rival in rivals})],
            )
        if any(rival in self.near for rival in rivals):
            pairs = ({side: way, rival: best} for rival, best in self._best_first if rival != side)
            if highest := next(filter(None, map(self.hand_with, pairs)), None):
                yield highest

    def _best_nil(self, side: int) -> SideEntry:
        """For a player with no partner who takes no book. It is a number if they cannot bid nil."""
        nils = [self.cleanest(side, call, 0) for call in self.calls[side] if call.nils]
        return max(nils, key=lambda way: self.scored(side, way).points, default=self.usual(side, 0))

    @cached_property
    def _best_first(self) -> list[tuple[int, SideEntry]]:
        ways = [
            (side, self.with_ace_check(self.cleanest(side, call, books)))
            for side, calls in enumerate(self._hopeful_calls)
            for _, alike in groupby(calls, lambda call: call.call[1:])
            for place, call in enumerate(alike)
            for books in self.counts(side)
            # Falling short of a higher bid never scores more than falling short of the least.
            if books >= (call.bid or 0) or place == 0
        ]
        return sorted(ways, key=lambda each: -self.scored(*each).after.total)
