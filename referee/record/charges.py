"""How a hand's incidents and its sides' charges follow from each other.

In a file only the charges score: `challenges_lost`, `wrong_calls` and `adjustments`. So reading
lets them say what each ruling costs, and from then on each step works them out from the incidents.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, count

from referee.errors import ImpossibleError
from referee.record.entry import Adjustment, Counting, SideEntry
from referee.record.game import Hand, Record
from referee.record.incident import Decision, Incident, IncidentKind
from referee.rules.ids import Rule
from referee.words import MAX_REASON, shortened, signed

_HIGHEST_ID = 1_000_000


def with_incidents(hand: Hand, incidents: Sequence[Incident]) -> Hand:
    """The hand with just these incidents, and each side charged for its own."""
    sides = tuple(
        _charged(entry, [each for each in incidents if each.side == side])
        for side, entry in enumerate(hand.sides)
    )
    counting = hand.counting
    if [e.challenges_lost for e in sides] != [e.challenges_lost for e in hand.sides]:
        counting = Counting(counting.books)  # What was said of the stacks was of other books.
    return replace(hand, sides=sides, rulings=tuple(incidents), counting=counting)


def _charged(entry: SideEntry, own: Sequence[Incident]) -> SideEntry:
    return replace(
        entry,
        challenges_lost=sum(each.loses_challenge for each in own),
        wrong_calls=sum(each.is_wrong_call for each in own),
        adjustments=tuple(each.adjustment for each in own if each.adjustment),
    )


def incidents_of(record: Record) -> list[tuple[Incident, ...]]:
    """Each hand's incidents, numbered: every charge has exactly one, and none lacks its charge."""
    found = [_of_hand(hand, len(record.seating.sides)) for hand in record.hands]
    taken = {each.id for incidents in found for each in incidents}
    # Those with none take the lowest free numbers, so that a new incident does not move them.
    free = (number for number in count(1) if number not in taken)
    seen: set[int | None] = set()

    def numbered(incidents: Iterable[Incident]) -> Iterator[Incident]:
        for each in incidents:
            is_usable = each.id not in seen and 0 < (each.id or 0) <= _HIGHEST_ID
            yield each if is_usable else replace(each, id=next(free))
            seen.add(each.id)

    return [tuple(numbered(incidents)) if incidents else () for incidents in found]


def _of_hand(hand: Hand, sides: int) -> list[Incident]:
    if not (hand.rulings or any(e.challenges_lost or e.adjustments for e in hand.sides)):
        return []
    entries = hand.sides or (SideEntry(),) * sides
    lost = [entry.challenges_lost for entry in entries]
    adjustments = [list(entry.adjustments) for entry in entries]
    incidents = []
    for ruling in hand.rulings:
        if ruling.side is None:
            incidents.append(ruling)
        elif ruling.loses_challenge:
            lost[ruling.side] -= 1
            incidents.append(ruling if lost[ruling.side] >= 0 else replace(ruling, side=None))
        else:
            incidents.append(_with_its_price(ruling, adjustments[ruling.side]))
    for side in range(sides):
        ruled = sum(each.is_wrong_call and each.side == side for each in incidents)
        wrong_calls = max(min(entries[side].wrong_calls - ruled, lost[side]), 0)
        incidents += [bare_challenge(side)] * (lost[side] - wrong_calls)
        incidents += [bare_challenge(side, Decision.NOT_PROVEN)] * wrong_calls
        incidents += [priced(IncidentKind.PENALTY, side, each) for each in adjustments[side]]
    return incidents


def bare_challenge(side: int, decision: Decision = Decision.RENEGE) -> Incident:
    """A lost challenge of which nothing is known but the side that lost it."""
    return Incident(IncidentKind.RENEGE, side=side, decision=decision)


def check_wrong_calls(record: Record) -> None:
    """For a file: refuse a ruling and a charge that differ on whether it was a wrong call.

    Earlier releases wrote no `wrong_calls`, so that is let pass unless a rule tells the two apart.
    """
    rules = [
        record.rules_at(index) for index, hand in enumerate(record.hands) if not index or hand.rules
    ]
    matters = any(
        each.reneges_that_lose
        or each.wrong_call_penalty
        or each.wronged_side
        or each.penalty_lowers_extra_books
        for each in rules
    )
    for number, (hand, incidents) in enumerate(
        zip(record.hands, incidents_of(record), strict=True), 1
    ):
        for side, entry in enumerate(hand.sides if hand.rulings else ()):
            ruled = sum(each.is_wrong_call and each.side == side for each in incidents)
            if ruled != entry.wrong_calls and (matters or entry.wrong_calls):
                raise ImpossibleError(
                    f"Hand {number}, {record.seating.side_names[side]}: by the rulings, "
                    f"“wrong_calls” is {ruled}, not {entry.wrong_calls}.",
                    Rule.RENEGE,
                )


def with_wrong_calls_counted(record: Record) -> Record:
    """Earlier releases kept a wrong call only as a ruling, when no rule told it from a renege."""

    def counted(hand: Hand, incidents: Sequence[Incident]) -> Hand:
        calls = [each.side for each in incidents if each.is_wrong_call]
        sides = (
            replace(entry, wrong_calls=max(calls.count(side), entry.wrong_calls))
            for side, entry in enumerate(hand.sides)
        )
        return replace(hand, sides=tuple(sides))

    return replace(record, hands=tuple(map(counted, record.hands, incidents_of(record))))


def priced(kind: IncidentKind, side: int, price: Adjustment) -> Incident:
    """An incident that changes a side's score by the price that the table names."""
    return Incident(kind, side=side).costing(price)


def _with_its_price(ruling: Incident, unclaimed: list[Adjustment]) -> Incident:
    """Take the ruling's own adjustment out of `unclaimed`. If it has gone, so has the price."""
    exact = (a for a in unclaimed if a == ruling.adjustment or _is_first_release_pair(ruling, a))
    repriced = (a for a in unclaimed if ruling.adjustment and a.why == ruling.note)
    if own := next(chain(exact, repriced), None):
        unclaimed.remove(own)
        return ruling.costing(own)
    return ruling.decided_at(Adjustment(0, ruling.note)) if ruling.adjustment else ruling


def _is_first_release_pair(ruling: Incident, adjustment: Adjustment) -> bool:
    """Whether the first release would have written this very ruling beside this adjustment."""
    price = f"{signed(adjustment.points)} points"
    note = f"{shortened(adjustment.why, MAX_REASON - len(price) - 3)} ({price})"
    written = Incident(IncidentKind.TABLE_TALK, side=ruling.side, note=note)
    return ruling == written
