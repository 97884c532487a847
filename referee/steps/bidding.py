"""A side's number, its blind and its nils, each a step of its own."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from referee.record.entry import Nil, SideEntry
from referee.record.game import Hand
from referee.scoring.breaches import find_breaches
from referee.scoring.replay import GameScore
from referee.steps.keys import KeyStep, with_entry


def is_bidding(score: GameScore) -> bool:
    """Whether a bid is missing, or is against the rules and has not been let stand."""
    hand = score.in_play
    has_bids = not score.record.bids_itself(hand.index)
    return has_bids and (not hand.hand.has_every_bid or bool(hand.unwaived))


@dataclass(frozen=True)
class Call(KeyStep):
    """Something that one side bids. Another phone can bid for another side meanwhile."""

    side: int

    @abstractmethod
    def called(self, entry: SideEntry, players: int) -> SideEntry:
        """The side's entry after this call."""

    def pressed(self, score: GameScore) -> Hand:
        in_play, seating = score.in_play, score.in_play.seating
        seating.check_side(self.side, "The side that bids")
        entry = self.called(in_play.hand.sides[self.side], len(seating.seats_of(self.side)))
        hand = with_entry(in_play.hand, self.side, entry)
        # What was let stand is one bid, not whatever takes its place.
        breaches = find_breaches(score.rules, seating, hand.sides, score.standings)
        return replace(hand, let_stand=tuple(b.waiver for b in in_play.let_stand if b in breaches))

    def part_of(self, hand: Hand) -> object:
        return [entry.call for side, entry in enumerate(hand.sides) if side == self.side]


@dataclass(frozen=True)
class Bid(Call):
    number: int

    def called(self, entry: SideEntry, players: int) -> SideEntry:
        return replace(_with_a_bidder(entry, players), bid=self.number)


@dataclass(frozen=True)
class GoBlind(Call):
    blind: bool = True

    def called(self, entry: SideEntry, players: int) -> SideEntry:
        return replace(_with_a_bidder(entry, players) if self.blind else entry, blind=self.blind)


@dataclass(frozen=True)
class CallNil(Call):
    nils: tuple[Nil, ...] = ()
    """All of the side's nils, in place of any that it had."""

    def called(self, entry: SideEntry, players: int) -> SideEntry:
        taken = {nil.seat: nil.books for nil in entry.nils}
        nils = tuple(replace(nil, books=taken.get(nil.seat)) for nil in self.nils)
        if len(nils) == players:
            return replace(entry, bid=0, blind=False, nils=nils)
        return replace(entry, bid=entry.bid or None, nils=nils)


def _with_a_bidder(entry: SideEntry, players: int) -> SideEntry:
    """A side whose every player bid nil gives that up, to bid a number."""
    return replace(entry, bid=None, nils=()) if len(entry.nils) == players else entry


@dataclass(frozen=True)
class LetStand(KeyStep):
    """The table plays on with bids that are against the rules."""

    def pressed(self, score: GameScore) -> Hand:
        in_play = score.in_play
        return replace(in_play.hand, let_stand=tuple(each.waiver for each in in_play.breaches))

    def part_of(self, hand: Hand) -> object:
        return hand.calls, hand.let_stand

    def still_applies(self, drawn: GameScore, now: GameScore) -> bool:
        return super().still_applies(drawn, now) and drawn.in_play.breaches == now.in_play.breaches
