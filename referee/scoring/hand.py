"""One hand's score, with the reason for every point."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from referee.record.entry import Nil, SideEntry, Standing
from referee.rules.ids import Rule
from referee.rules.options import (
    BOOK_POINTS,
    BUBBLE_BID,
    FailedNilBooks,
    FailedNilCost,
    RenegePenalty,
    Rules,
)
from referee.rules.seating import Seating
from referee.scoring.penalty import penalty_in_force, shifts
from referee.words import count, sentence


class Mark(StrEnum):
    """What makes a side's hand worth remembering."""

    STUCK = "Stuck"
    NIL = "Nil"
    BLIND_NIL = "Blind nil"
    FAILED_NIL = "Failed nil"
    BLIND = "Blind"
    BUBBLE = "Bubble"
    ACE_CHECK = "Ace check"
    BOSTON = "Boston"
    BAG_PENALTY = "Bag penalty"
    LOST_CHALLENGE = "Lost challenge"
    ADJUSTED = "Adjusted"


@dataclass(frozen=True)
class Line:
    rule: Rule
    points: int
    text: str
    mark: Mark | None = None


@dataclass(frozen=True)
class SideScore:
    entry: SideEntry
    lines: tuple[Line, ...]
    points: int
    stuck: bool
    made_bid: bool
    bags_taken: int
    nils_made: tuple[int, ...]
    """The seats whose nil was made."""
    after: Standing

    @property
    def marks(self) -> tuple[Mark, ...]:
        marked = {line.mark for line in self.lines} | ({Mark.STUCK} if self.stuck else set())
        return tuple(mark for mark in Mark if mark in marked)


def swept(entry: SideEntry, books_in_hand: int) -> bool:
    """Won every book, and lost no challenge."""
    return entry.books == books_in_hand and not entry.challenges_lost


def own_books(rules: Rules, entry: SideEntry) -> int:
    """The books that count toward a side's bid."""
    nil_helps = rules.failed_nil_books is FailedNilBooks.PARTNER
    return (entry.books or 0) - (0 if nil_helps else sum(nil.books or 0 for nil in entry.nils))


def over_from(rules: Rules, entry: SideEntry) -> int | None:
    """The fewest books of its own at which a side is over, unless it sweeps the hand."""
    if rules.over_limit is None or not entry.bid:
        return None
    if entry.blind and rules.over_limit_spares_blinds:
        return None
    return entry.bid + rules.over_limit


def score_hand(
    rules: Rules,
    seating: Seating,
    sides: Sequence[SideEntry],
    before: Sequence[Standing],
    bids_itself: bool = False,
) -> tuple[SideScore, ...]:
    books_in_hand = sum(entry.books or 0 for entry in sides)
    penalty = penalty_in_force(rules, len(sides), bids_itself)
    scores = []
    for entry, shift, standing in zip(
        sides, shifts(rules, sides, bids_itself), before, strict=True
    ):
        tally = _Tally(rules, entry, shift, penalty, standing)
        if bids_itself:
            tally.first_hand()
        else:
            tally.bid(swept(entry, books_in_hand))
            for nil in entry.nils:
                tally.nil(nil, seating.names[nil.seat])
            tally.bag_penalties()
        tally.ace_check()
        tally.adjustments()
        scores.append(tally.result())
    return tuple(scores)


class _Tally:
    """Adds up one side's hand, a step at a time."""

    def __init__(
        self, rules: Rules, entry: SideEntry, shift: int, penalty: RenegePenalty, before: Standing
    ) -> None:
        self.rules, self.entry, self.shift, self.before = rules, entry, shift, before
        self.books = entry.books or 0
        self.nil_books = sum(nil.books or 0 for nil in entry.nils)
        self.forfeited = penalty is RenegePenalty.STUCK and entry.challenges_lost > 0
        self.lines: list[Line] = []
        self.nils_made: list[int] = []
        self.stuck = self.made_bid = self.spoiled = False
        self.bags_taken = self.bags_cleared = 0
        self._penalty_books()

    def _add(self, rule: Rule, points: int, text: str, mark: Mark | None = None) -> None:
        self.lines.append(Line(rule, points, text, mark))

    def _penalty_books(self) -> None:
        if lost := self.entry.challenges_lost:
            text = "Lost a renege challenge" if lost == 1 else f"Lost {lost} renege challenges"
            if self.shift < 0:
                text += f", which costs {count(-self.shift, 'book')}"
            elif not self.forfeited:
                text += ", but gave up no books for it"
            self._add(Rule.RENEGE, 0, f"{text}.", Mark.LOST_CHALLENGE)
        if self.shift > 0:
            gained = count(self.shift, "book")
            self._add(Rule.RENEGE, 0, f"Gained {gained} as the other side's renege penalty.")

    def first_hand(self) -> None:
        books = self.books + self.shift
        text = f"The first hand bids itself: {count(books, 'book')} at {BOOK_POINTS} each."
        self._add(Rule.FIRST_HAND, BOOK_POINTS * books, text)

    def bid(self, won_everything: bool) -> None:
        rules, bid = self.rules, self.entry.bid or 0
        own = own_books(rules, self.entry)
        extra = max(own - bid, 0)
        if bid == 0:
            self._take_bags(extra, "taken on a bid of 0")
            return
        story = f"{'Went blind for' if self.entry.blind else 'Bid'} {bid} and won {own}"
        story += " apart from the nil" if own != self.books else ""
        limit = over_from(rules, self.entry)
        over = limit is not None and own >= limit and not won_everything
        self.spoiled = rules.failed_nil_cost is FailedNilCost.BID and self.nil_books > 0
        if over:
            self._stick(Rule.OVER, f"{story}: {extra} over is stuck")
        elif self.spoiled:
            self._stick(Rule.NIL, f"{story}, but the failed nil spoils the bid: stuck")
        elif self.forfeited or own + self.shift < bid:
            self._fall_short(story, bid, own)
            if extra:
                self.bags_taken += extra
                text = f"{count(extra, 'book')} over the bid: counted as bags, for no points."
                self._add(Rule.BAGS, 0, text)
        else:
            self._make(story, bid, own)
            self._take_bags(extra, "over the bid")

    def _fall_short(self, story: str, bid: int, own: int) -> None:
        if self.forfeited:
            self._stick(Rule.RENEGE, f"{story}, but a lost challenge is a stuck")
            return
        counted = own + self.shift
        story += f", which the penalty makes {max(counted, 0)}" if self.shift else ""
        self._stick(Rule.STUCK, f"{story}: {bid - max(counted, 0)} short is stuck")

    def _stick(self, rule: Rule, story: str) -> None:
        rules, bid, blind = self.rules, self.entry.bid or 0, self.entry.blind
        self.stuck = True
        cost = rules.stuck_cost * (2 if blind and rules.blind_loss_doubled else 1)
        price = f"at {cost} for each book bid" if cost else "and scores nothing"
        self._add(rule, -cost * bid, f"{story}, {price}.", Mark.STUCK)
        if bid >= BUBBLE_BID and rules.bubble_bonus is not None and rules.bubble_cost:
            self._add(Rule.BUBBLE, -rules.bubble_cost, "Stuck on a bubble bid.", Mark.STUCK)

    def _make(self, story: str, bid: int, own: int) -> None:
        self.made_bid = True
        story += ", and the penalty books make it" if own < bid else ": made"
        if self.entry.blind:
            text = f"{story}, at double points."
            self._add(Rule.BLIND, 2 * BOOK_POINTS * bid, text, Mark.BLIND)
        else:
            self._add(Rule.MADE_BID, BOOK_POINTS * bid, f"{story}.")
        bonus = self.rules.bubble_bonus
        if bonus is not None and min(bid, own) >= BUBBLE_BID and not self.nil_books:
            self._add(Rule.BUBBLE, bonus, "Bubble: bid and won ten or more.", Mark.BUBBLE)

    def nil(self, nil: Nil, name: str) -> None:
        rules = self.rules
        rule, kind = (Rule.BLIND_NIL, "blind nil") if nil.blind else (Rule.NIL, "nil")
        worth = (rules.blind_nil_points if nil.blind else rules.nil_points) or 0
        lost_by_challenge = self.entry.bid == 0 and self.entry.challenges_lost > 0
        if not nil.books and not lost_by_challenge:
            self.nils_made.append(nil.seat)
            self._add(
                rule, worth, f"{name} made {kind}.", Mark.BLIND_NIL if nil.blind else Mark.NIL
            )
            return
        self.stuck = True
        cause = f"took {count(nil.books, 'book')}" if nil.books else "falls with the lost challenge"
        cost = "it costs the bid instead of its own points" if self.spoiled else "stuck"
        text = f"{name}'s {kind} {cause}: {cost}."
        self._add(rule, 0 if self.spoiled else -worth, text, Mark.FAILED_NIL)
        if rules.failed_nil_books is FailedNilBooks.BAGS:
            self._take_bags(nil.books or 0, f"from {name}'s {kind}")

    def _take_bags(self, bags: int, source: str) -> None:
        if not bags:
            return
        self.bags_taken += bags
        each = self.rules.bag_points
        noun = "book" if self.rules.bag_limit is None else "bag"
        worth = "for no points" if not each else f"at {each}{' each' if bags > 1 else ''}"
        self._add(Rule.BAGS, each * bags, f"{count(bags, noun)} {source}, {worth}.")

    def bag_penalties(self) -> None:
        limit, held = self.rules.bag_limit, self.before.bags + self.bags_taken
        if limit is None or held < limit:
            return
        times, left = divmod(held, limit)
        self.bags_cleared = held - left
        penalties = "a penalty" if times == 1 else f"{times} penalties"
        text = f"Reached {count(held, 'bag')}: {penalties}, and the count drops to {left}."
        self._add(Rule.BAGS, -self.rules.bag_penalty * times, text, Mark.BAG_PENALTY)

    def ace_check(self) -> None:
        if self.entry.ace_check and self.stuck:
            self._add(Rule.ACE_CHECK, 0, "The ace check pays nothing to a side that is stuck.")
        elif self.entry.ace_check:
            text = "Ace check: all four aces won books."
            self._add(Rule.ACE_CHECK, self.rules.ace_check_bonus or 0, text, Mark.ACE_CHECK)

    def adjustments(self) -> None:
        for each in self.entry.adjustments:
            self._add(
                Rule.TABLE_TALK,
                each.points,
                sentence(f"The table decided: {each.why}"),
                Mark.ADJUSTED,
            )

    def result(self) -> SideScore:
        points, before = sum(line.points for line in self.lines), self.before
        after = Standing(
            total=before.total + points,
            bags=before.bags + self.bags_taken - self.bags_cleared,
            stucks=before.stucks + self.stuck,
            stucks_in_a_row=before.stucks_in_a_row + 1 if self.stuck else 0,
        )
        return SideScore(
            self.entry,
            tuple(self.lines),
            points,
            self.stuck,
            self.made_bid,
            self.bags_taken,
            tuple(self.nils_made),
            after,
        )
