"""Ways that the hand in play could end, each tried on the real scorer."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from referee.cards import ACES
from referee.record.entry import SideEntry
from referee.scoring.hand import SideScore
from referee.scoring.replay import GameScore, HandResult, if_played

Entries = tuple[SideEntry, ...]


class Trials:
    """The possible ends of one set of bids. It lives for one question, so it is never stale.

    A *way* is one side's entry with its books filled in. What a way scores does not depend on
    how the other sides share the rest, which spares trying the thousand splits of five players.
    """

    def __init__(self, score: GameScore, bids: Sequence[SideEntry]) -> None:
        self.score, self.bids = score, tuple(bids)
        self.sides = score.in_play.seating.sides
        self.books = score.record.deck.books
        self._counts = [self._own_counts(side) for side in self.sides]
        self._ways: dict[tuple[int, int], list[SideEntry]] = {}
        self._results: dict[Entries, HandResult] = {}
        self._scores: dict[tuple[int, SideEntry], SideScore] = {}

    def counts(self, side: int) -> range:
        """How many books a side can still end with."""
        own, others = self._counts[side], [self._counts[each] for each in self.rivals(side)]
        if not all(self._counts):
            return range(0)
        least = max(own[0], self.books - sum(each[-1] for each in others))
        return range(least, min(own[-1], self.books - sum(each[0] for each in others)) + 1)

    def rivals(self, side: int) -> list[int]:
        return [each for each in self.sides if each != side]

    def ways(self, side: int) -> Iterator[SideEntry]:
        for books in self.counts(side):
            yield from self.ways_with(side, books)

    def ways_with(self, side: int, books: int) -> list[SideEntry]:
        """Each way of sharing a side's books with its nil bidders, the cleanest first."""
        if (side, books) not in self._ways:
            self._ways[side, books] = list(self._sharing(side, books))
        return self._ways[side, books]

    def with_ace_check(self, way: SideEntry) -> SideEntry | None:
        """The same way with an ace check, if it could yet have one."""
        is_open = self.score.record.rules.ace_check_bonus is not None and not any(
            each.ace_check for each in self.bids
        )
        return replace(way, ace_check=True) if is_open and (way.books or 0) >= len(ACES) else None

    def hand_with(self, fixed: Mapping[int, SideEntry], taker: int = 0) -> Entries | None:
        """A whole hand with these ways in it, if any. Spare books go to `taker` if they can."""
        free = sorted((side for side in self.sides if side not in fixed), key=lambda s: s != taker)
        spare = self.books - sum(way.books or 0 for way in fixed.values())
        spare -= sum(self._counts[side][0] for side in free)
        if spare < 0:
            return None
        ways = dict(fixed)
        for side in free:
            more = min(spare, len(self._counts[side]) - 1)
            ways[side] = self.ways_with(side, self._counts[side][more])[0]
            spare -= more
        return None if spare else tuple(ways[side] for side in self.sides)

    def hand_for(self, side: int, way: SideEntry, taker: int = 0) -> Entries:
        hand = self.hand_with({side: way}, taker)
        if hand is None:
            raise ValueError(f"Side {side} cannot end with {way.books} books.")
        return hand

    def result(self, hand: Entries) -> HandResult:
        result = self._results.get(hand)
        if result is None:
            result = self._results[hand] = if_played(self.score, hand)
            self._scores.update(zip(enumerate(hand), result.sides, strict=True))
        return result

    def scored(self, side: int, way: SideEntry, taker: int = 0) -> SideScore:
        known = self._scores.get((side, way))
        return known or self.result(self.hand_for(side, way, taker)).sides[side]

    def winner(self, hand: Entries) -> int | None:
        outcome = self.result(hand).outcome
        return outcome.winner if outcome else None

    def _is_all_nil(self, side: int) -> bool:
        return len(self.bids[side].nils) == len(self.score.in_play.seating.seats_of(side))

    def _own_counts(self, side: int) -> range:
        entry = self.bids[side]
        counted = [nil.books for nil in entry.nils if nil.books is not None]
        is_settled = self._is_all_nil(side) and len(counted) == len(entry.nils)
        least = max(sum(counted), len(ACES) if entry.ace_check else 0)
        return range(least, (sum(counted) if is_settled else self.books) + 1)

    def _sharing(self, side: int, books: int) -> Iterator[SideEntry]:
        entry, is_all_nil = self.bids[side], self._is_all_nil(side)
        choices = (range(books + 1) if nil.books is None else (nil.books,) for nil in entry.nils)
        for taken in product(*choices):
            if sum(taken) == books or (sum(taken) < books and not is_all_nil):
                nils = (replace(nil, books=n) for nil, n in zip(entry.nils, taken, strict=True))
                yield replace(entry, books=books, nils=tuple(nils))
