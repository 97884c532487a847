"""Ways that the hand in play could end, each tried on the real scorer."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product

from referee.cards import ACES
from referee.record.entry import Nil, SideEntry
from referee.scoring.calls import open_calls
from referee.scoring.lines import SideScore
from referee.scoring.replay import GameScore, HandResult, if_played

Entries = tuple[SideEntry, ...]


class Trials:
    """The possible ends of the hand in play. It lives for one question, so it is never stale.

    A *call* is what one side bids, and a *way* is a call with its books filled in. What a way
    scores does not depend on the other sides' bids, or on how they share the rest of the books.
    That spares trying the thousand splits of five players. A sweep alone is always tried afresh.
    """

    def __init__(self, score: GameScore) -> None:
        self.score, self.entries = score, score.in_play.hand.sides
        self.sides = score.in_play.seating.sides
        self.books = score.deck.books
        self.calls = [open_calls(score, side) for side in self.sides]
        self._own_counts = [self._counts_left_to(side) for side in self.sides]
        self._fillers: dict[tuple[int, int], SideEntry] = {}
        self._results: dict[Entries, HandResult] = {}
        self._scores: dict[tuple[int, SideEntry], SideScore] = {}

    @property
    def is_playable(self) -> bool:
        """False if the counts and the ace check that the hand holds fit no end of it."""
        return all(self._own_counts) and all(map(self.counts, self.sides))

    def rivals(self, side: int) -> list[int]:
        return [each for each in self.sides if each != side]

    def counts(self, side: int) -> range:
        """How many books a side can still end with."""
        own, others = self._own_counts[side], [self._own_counts[each] for each in self.rivals(side)]
        least = max(own[0], self.books - sum(each[-1] for each in others))
        return range(least, min(own[-1], self.books - sum(each[0] for each in others)) + 1)

    def ways(self, side: int, call: SideEntry, books: int) -> Iterator[SideEntry]:
        """Each way of sharing a side's books with its nil bidders, the cleanest first."""
        is_all_nil = self._is_all_nil(side, call)
        choices = (range(books + 1) if nil.books is None else (nil.books,) for nil in call.nils)
        for taken in product(*choices):
            if sum(taken) == books or (sum(taken) < books and not is_all_nil):
                nils = (Nil(n.seat, won, n.blind) for n, won in zip(call.nils, taken, strict=True))
                yield replace(call, books=books, nils=tuple(nils))

    def cleanest(self, side: int, call: SideEntry, books: int) -> SideEntry:
        return next(self.ways(side, call, books)) if call.nils else replace(call, books=books)

    def usual(self, side: int, books: int) -> SideEntry:
        """The way to take some books with the side's bid, or else with the bid nearest to them."""
        if (side, books) not in self._fillers:
            # A number if it can, since there is no Boston against nils alone.
            calls = [call for call in self.calls[side] if call.bid] or self.calls[side]
            call = min(calls, key=lambda call: abs((call.bid or 0) - books))
            self._fillers[side, books] = self.cleanest(side, call, books)
        return self._fillers[side, books]

    def with_ace_check(self, way: SideEntry) -> SideEntry:
        """The same way, with an ace check if it could yet have one."""
        if self.score.rules.ace_check_bonus is None or (way.books or 0) < len(ACES):
            return way
        return way if any(each.ace_check for each in self.entries) else replace(way, ace_check=True)

    def hand_with(self, fixed: Mapping[int, SideEntry], taker: int = 0) -> Entries | None:
        """A whole hand with these ways in it, if any. Spare books go to `taker` if they can."""
        free = sorted((side for side in self.sides if side not in fixed), key=lambda s: s != taker)
        spare = self.books - sum(way.books or 0 for way in fixed.values())
        spare -= sum(self._own_counts[side][0] for side in free)
        if spare < 0:
            return None
        ways = dict(fixed)
        for side in free:
            more = min(spare, len(self._own_counts[side]) - 1)
            ways[side] = self.usual(side, self._own_counts[side][more])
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
            scores = zip(enumerate(hand), result.sides, strict=True)
            self._scores.update(each for each in scores if each[1].entry.books != self.books)
        return result

    def scored(self, side: int, way: SideEntry, taker: int = 0) -> SideScore:
        known = self._scores.get((side, way))
        return known or self.result(self.hand_for(side, way, taker)).sides[side]

    def made(self, side: int, call: SideEntry, taker: int = 0) -> Iterator[SideScore]:
        """The ways of making a call and its nils, from the fewest books up."""
        has_penalty_books = any(
            entry.challenges_lost or entry.adjustments for entry in self.entries
        )
        for books in self.counts(side):
            if has_penalty_books or books >= (call.bid or 0):
                scored = self.scored(side, self.cleanest(side, call, books), taker)
                if self.is_made(side, scored):
                    yield scored

    def is_made(self, side: int, scored: SideScore) -> bool:
        """Not stuck, and with no book on a nil that is still open: that may not be a stuck."""
        counted = {nil.seat for nil in self.entries[side].nils if nil.books is not None}
        return not (
            scored.stuck or any(nil.books for nil in scored.entry.nils if nil.seat not in counted)
        )

    def winner(self, hand: Entries) -> int | None:
        outcome = self.result(hand).outcome
        return outcome.winner if outcome else None

    def _is_all_nil(self, side: int, call: SideEntry) -> bool:
        return len(call.nils) == len(self.score.in_play.seating.seats_of(side))

    def _counts_left_to(self, side: int) -> range:
        entry = self.entries[side]
        counted = [nil.books for nil in entry.nils if nil.books is not None]
        is_settled = self._is_all_nil(side, entry) and len(counted) == len(entry.nils)
        least = max(sum(counted), len(ACES) if entry.ace_check else 0)
        return range(least, (sum(counted) if is_settled else self.books) + 1)
