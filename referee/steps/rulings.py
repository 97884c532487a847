"""Edits that put what the table settled onto a hand."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from referee.engine.challenge import Finding
from referee.engine.evidence import Book, PlayedBook
from referee.errors import ImpossibleError
from referee.record.game import Adjustment, Decision, Hand, Record, Ruling, RulingKind, SideEntry
from referee.rules.ids import Rule
from referee.rules.seating import Seating
from referee.scoring.replay import GameScore, HandScore
from referee.steps.edits import still_going, with_hand
from referee.words import MAX_REASON, shortened, signed

_MOST_CARDS_HELD = 99


def add_ruling(
    record: Record, index: int, ruling: Ruling, adjustment: Adjustment | None = None
) -> Record:
    """Keep a ruling with a hand, and charge `ruling.side` for it in the same step."""
    if index == record.open_index:
        still_going(record)
    record.seating.check_side(ruling.side, "The side that pays")
    hand = record.hand(index)
    sides = tuple(
        replace(
            entry,
            challenges_lost=entry.challenges_lost + (ruling.kind is RulingKind.RENEGE),
            adjustments=(*entry.adjustments, adjustment) if adjustment else entry.adjustments,
        )
        if side == ruling.side
        else entry
        for side, entry in enumerate(hand.sides)
    )
    # A challenge that was held gives way to its outcome.
    kept = (each for each in hand.rulings if not _is_held_form_of(each, ruling))
    return with_hand(record, index, replace(hand, sides=sides, rulings=(*kept, ruling)))


def _is_held_form_of(held: Ruling, ruling: Ruling) -> bool:
    same_play = held.led == ruling.led or held.played == ruling.played
    return held.decision is Decision.HELD and held.seat == ruling.seat and same_play


def loser_of_challenge(
    seating: Seating, decision: Decision, accused: int, challenger: int | None
) -> int | None:
    """The side that pays. `challenger` is a side, needed only when there are more than two."""
    if decision is Decision.RENEGE:
        return seating.side_of(accused)
    if decision is not Decision.NOT_PROVEN:
        return None
    if len(seating.sides) == 2:
        return 1 - seating.side_of(accused)
    if challenger is None or challenger == seating.side_of(accused):
        raise ImpossibleError("Say who made the challenge.", Rule.CHALLENGE)
    return challenger


def as_books(played: Iterable[PlayedBook]) -> tuple[Book, ...]:
    return tuple(Book(number=b.number, leader=b.leader, cards=b.cards) for b in played)


def unruled_losers(hand: Hand) -> list[int]:
    """Sides with a lost challenge that was entered by hand, with no ruling behind it."""
    ruled = [each.side for each in hand.rulings if each.kind is RulingKind.RENEGE]
    return [s for s, entry in enumerate(hand.sides) if entry.challenges_lost > ruled.count(s)]


def challenge_ruling(
    seating: Seating,
    finding: Finding,
    decision: Decision,
    accused: int,
    challenger: int | None,
    books: Iterable[PlayedBook],
) -> Ruling:
    return Ruling(
        RulingKind.RENEGE,
        seat=accused,
        side=loser_of_challenge(seating, decision, accused, challenger),
        verdict=finding.verdict,
        decision=decision,
        led=finding.led,
        played=finding.played,
        later=finding.later_evidence,
        books=as_books(books),
    )


def settle_challenge(record: Record, index: int, ruling: Ruling, is_same: bool | None) -> Record:
    """`is_same` says whether it is a challenge that was already entered by hand."""
    hand = record.hand(index)
    for earlier in hand.rulings:
        if earlier.side is not None and (earlier.seat, earlier.played) == (
            ruling.seat,
            ruling.played,
        ):
            raise ImpossibleError(
                f"That challenge is already on the sheet for hand {index + 1}. "
                "To rule again, undo it or remove it from that hand.",
                Rule.CHALLENGE,
            )
    unruled = [] if ruling.decision is Decision.HELD else unruled_losers(hand)
    if unruled and is_same is None:
        raise ImpossibleError(
            f"Hand {index + 1} already has a lost challenge. Say whether this is the same one.",
            Rule.RENEGE,
        )
    if unruled and is_same:
        loser = ruling.side if ruling.side in unruled else unruled[0]
        sides = tuple(
            replace(entry, challenges_lost=entry.challenges_lost - (side == loser))
            for side, entry in enumerate(hand.sides)
        )
        record = with_hand(record, index, replace(hand, sides=sides))
    return add_ruling(record, index, ruling)


def rulings_still_charged(hand: Hand, sides: Sequence[SideEntry]) -> tuple[Ruling, ...]:
    """The hand's rulings, less those whose penalty is no longer in `sides`."""
    kept = list(hand.rulings)
    for side, (was, now) in enumerate(zip(hand.sides, sides, strict=True)):
        reneges = [each for each in kept if each.kind is RulingKind.RENEGE and each.side == side]
        removed = Counter(was.adjustments) - Counter(now.adjustments)
        talk = [_table_talk(side, each) for each in removed.elements()]
        for ruling in (*reneges[max(now.challenges_lost, 0) :], *talk):
            if ruling in kept:
                kept.remove(ruling)
    return tuple(kept)


def held_challenges(score: GameScore) -> Iterator[tuple[HandScore, Ruling]]:
    for hand in score.hands:
        yield from ((hand, each) for each in hand.hand.rulings if each.decision is Decision.HELD)


def pass_deal(record: Record, ruling: Ruling) -> Record:
    """After a misdeal the next dealer deals again. Bids and challenges go with the old cards."""
    in_play = still_going(record).in_play
    if any(held > _MOST_CARDS_HELD for held in ruling.counts):
        raise ImpossibleError(f"A count of cards can be at most {_MOST_CARDS_HELD}.", Rule.MISDEAL)
    sides = tuple(SideEntry(adjustments=entry.adjustments) for entry in in_play.hand.sides)
    kept = (each for each in in_play.hand.rulings if each.kind is not RulingKind.RENEGE)
    hand = replace(in_play.hand, sides=sides, dealer=in_play.leader, rulings=(*kept, ruling))
    return with_hand(record, in_play.index, hand)


def rule_on_table_talk(record: Record, index: int, side: int, cost: Adjustment) -> Record:
    return add_ruling(record, index, _table_talk(side, cost), cost if cost.points else None)


def _table_talk(side: int, cost: Adjustment) -> Ruling:
    price = f"{signed(cost.points)} points" if cost.points else "no penalty"
    note = f"{shortened(cost.why, MAX_REASON - len(price) - 3)} ({price})"
    return Ruling(RulingKind.TABLE_TALK, side=side, note=note)
