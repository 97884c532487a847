"""Everything that a side could still bid in the hand in play."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations_with_replacement, product

from referee.record.entry import Nil, SideEntry
from referee.scoring.breaches import find_breaches, may_go_blind
from referee.scoring.replay import GameScore


def has_no_more_to_bid(score: GameScore, side: int) -> bool:
    hand = score.in_play
    return hand.hand.sides[side].bid is not None or score.record.bids_itself(hand.index)


def open_calls(score: GameScore, side: int) -> list[SideEntry]:
    """The side's bid, or else each one within the rules: plain ones first, and the least first."""
    if has_no_more_to_bid(score, side):
        return [score.in_play.hand.sides[side]]
    calls = list(_possible(score, side))
    # The other bids can leave no way to reach the table minimum, and then any may be let stand.
    return [call for call in calls if _is_within_the_rules(score, side, call)] or calls


def _possible(score: GameScore, side: int) -> Iterator[SideEntry]:
    rules, entry = score.rules, score.in_play.hand.sides[side]
    is_behind = may_go_blind(rules, score.standings, side)
    seats = score.in_play.seating.seats_of(side)
    free = [seat for seat in seats if all(nil.seat != seat for nil in entry.nils)]
    nil_kinds = [False] * (rules.nil_points is not None)
    nil_kinds += [True] * (is_behind and rules.blind_nil_points is not None)
    blinds = sorted({entry.blind, entry.blind or (is_behind and rules.blind_minimum is not None)})
    for more, blind in product(range(len(free) + 1), blinds):
        for kinds in combinations_with_replacement(nil_kinds, more):
            added = (Nil(seat, blind=kind) for seat, kind in zip(free, kinds, strict=False))
            call = replace(entry, blind=blind, nils=(*entry.nils, *added))
            if more < len(free):
                yield from (replace(call, bid=n) for n in range(1, score.deck.books + 1))
            elif not blind:
                yield replace(call, bid=0)


def _is_within_the_rules(score: GameScore, side: int, call: SideEntry) -> bool:
    hand = score.in_play
    sides = [call if each == side else entry for each, entry in enumerate(hand.hand.sides)]
    breaches = find_breaches(score.rules, hand.seating, sides, score.standings)
    return all(breach in hand.breaches for breach in breaches)
