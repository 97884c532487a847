"""How the bids on the table can end the game, for each side."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from referee.record.entry import SideEntry, Standing
from referee.record.log import EndedBy
from referee.rules.options import Rules
from referee.scoring.ending import stuck_limit_reached
from referee.scoring.race import Race
from referee.scoring.trials import Entries


class Win(Enum):
    IF_MADE = auto()
    WITH_BOOKS = auto()
    POSSIBLE = auto()
    BY_RENEGE = auto()


class Loss(Enum):
    IF_STUCK = auto()
    BARRING_A_BOSTON = auto()
    """A side can fail its nil and still win every book."""
    POSSIBLE_IF_STUCK = auto()
    POSSIBLE = auto()
    BY_RENEGE = auto()
    WITH_TOO_FEW = auto()
    """In the first hand."""


@dataclass(frozen=True)
class Prospect:
    win: Win | None = None
    books: range = range(0)
    """For `Win.WITH_BOOKS`: the counts that are sure to win, with any nil made."""
    loss: Loss | None = None


def prospect(race: Race, side: int) -> Prospect:
    """For a hand with every bid in. A Boston is a prospect only for a side that bid it."""
    return replace(_win(race, side), loss=_loss(race, side))


def is_on_last_stuck(rules: Rules, now: Standing) -> bool:
    stuck = Standing(now.total, now.bags, now.stucks + 1, now.stucks_in_a_row + 1)
    return stuck_limit_reached(rules, stuck) is not None


def first_run(numbers: list[int]) -> range:
    stop = numbers[0]
    while stop in numbers:
        stop += 1
    return range(numbers[0], stop)


def _win(race: Race, side: int) -> Prospect:
    if (winner := race.score.winner_by_renege) is not None:
        return Prospect(Win.BY_RENEGE if side == winner else None)
    bid = race.entries[side].bid
    has_bid_boston = bid == race.books
    if not (has_bid_boston or side in race.near):
        return Prospect()
    # Spare books go to another side that is near, so that one trial scores a way of each.
    taker = next((each for each in race.near if each != side), 0)
    made = list(race.made(side, race.entries[side], taker))
    tried = (s for s in made if race.gets_there(s.after.total) or s.entry.books == race.books)
    sure = [each.entry.books or 0 for each in tried if race.is_sure(side, each.entry, taker)]
    if any(has_bid_boston or books != race.books for books in sure):
        if len(sure) == len(made) and bid is not None:
            return Prospect(Win.IF_MADE)
        return Prospect(Win.WITH_BOOKS, first_run(sure))
    ways = (race.usual(side, books) for books in race.counts(side))
    enough = (way for way in ways if race.gets_there(race.scored(side, way, taker).after.total))
    hands = (race.hand_for(side, way, rival) for way in enough for rival in race.rivals(side))
    can_win = any(race.winner(hand) == side and not _is_boston(race, hand) for hand in hands)
    return Prospect(Win.POSSIBLE if can_win else None)


def _loss(race: Race, side: int) -> Loss | None:
    if len(race.sides) > 2:
        return None
    call, other, counts = race.entries[side], 1 - side, race.counts(side)
    if race.is_out_by_renege(side) or race.is_out_by_renege(other):
        return None if race.is_out_by_renege(other) else Loss.BY_RENEGE
    if race.has_a_minimum:
        fewest = (race.result(race.hand_for(side, race.usual(side, n))).outcome for n in counts)
        if any(
            each and (each.ended_by, each.winner) == (EndedBy.FIRST_HAND, other) for each in fewest
        ):
            return Loss.WITH_TOO_FEW
    if not _might_be_out(race, side):
        return None
    is_last = _is_last(race, side)
    # Unless the other side is out as well, only a Boston saves a side from its last stuck.
    is_plain = is_last and not (race.has_a_minimum or _might_be_out(race, other))
    ways = [
        way
        for books in (sorted({counts[0], counts[-1]}) if is_plain else counts)
        for way in race.ways(side, call, books)
    ]
    stuck = [way for way in ways if race.scored(side, way).stuck]
    if not any(_is_put_out(race, side, way) for way in stuck):
        return Loss.POSSIBLE if any(_is_put_out(race, side, way) for way in ways) else None
    loss = Loss.IF_STUCK
    for way in stuck:
        hands = (
            [race.hand_for(side, way)] if is_plain else race.against(side, way, race.calls[other])
        )
        for hand in (hand for hand in hands if race.winner(hand) != other):
            if not _is_boston(race, hand):
                return Loss.POSSIBLE_IF_STUCK
            loss = Loss.BARRING_A_BOSTON
    return loss


def _is_last(race: Race, side: int) -> bool:
    return is_on_last_stuck(race.score.rules, race.score.standings[side])


def _might_be_out(race: Race, side: int) -> bool:
    """Never wrongly False: it adds up all that the side's worst hands would lose."""
    floor, call, counts = race.score.rules.floor, race.entries[side], race.counts(side)
    if floor is None or _is_last(race, side):
        return _is_last(race, side)
    shared = [list(race.ways(side, call, books)) for books in (counts[0], counts[-1])]
    worst = dict.fromkeys(ways[end] for ways in shared for end in (0, -1))
    lost = sum(min(line.points, 0) for way in worst for line in race.scored(side, way).lines)
    is_narrowed = len(counts) <= race.books
    return is_narrowed or race.is_unusual or race.score.totals[side] + lost <= floor


def _is_boston(race: Race, hand: Entries) -> bool:
    outcome = race.result(hand).outcome
    return outcome is not None and outcome.ended_by is EndedBy.BOSTON


def _is_put_out(race: Race, side: int, way: SideEntry) -> bool:
    """Whether a way loses by its stuck or the floor, and not just to the other side's score."""
    outcome = race.result(race.hand_for(side, way)).outcome
    if outcome is None or outcome.winner == side:
        return False
    is_last_stuck = race.scored(side, way).stuck and _is_last(race, side)
    return is_last_stuck or outcome.ended_by is EndedBy.FLOOR
