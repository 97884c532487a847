"""What each side needs from the hand in play, with the way that each promise rests on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from referee.record.entry import SideEntry
from referee.record.log import EndedBy
from referee.scoring.calls import has_no_more_to_bid
from referee.scoring.lines import Mark, SideScore
from referee.scoring.prospects import Prospect, first_run, prospect
from referee.scoring.race import Race
from referee.scoring.replay import GameScore

_MOST_BAGS_TO_PLAY_FOR = 3


@dataclass(frozen=True)
class Plan:
    """One way for a side's hand to go, and where that leaves it."""

    way: SideEntry
    total: int
    bags: int
    marks: tuple[Mark, ...]
    gets_there: bool


@dataclass(frozen=True, kw_only=True)
class ToBid:
    """What a side that has not given its number could bid."""

    routes: tuple[Plan, ...] = ()
    """The least plain bid that gets there, and the least of each other kind that is lower.
    In a last hand or a tie-break there is no total to reach, and so there are none."""
    sure: Plan | None = None
    """The first route if it is sure to win, or else the least plain bid that is."""
    bags_can_spoil: bool = False
    """Whether more books than `sure` takes could bring a penalty that undoes it."""
    best: Plan | None = None
    """The made bid that brings the most. None if the side is stuck whatever it does."""
    blinds: tuple[Plan, ...] = ()
    stuck: Plan | None = None
    is_stuck_free: bool = False
    """Whether a stuck on any plain bid leaves the total as it is."""
    floored: Plan | None = None
    """The least plain bid whose stuck puts the side on the floor."""


@dataclass(frozen=True, kw_only=True)
class ToPlay:
    """What the bid that a side has made needs, and brings."""

    books: range = range(0)
    """The counts that make it, with any nil made."""
    made: Plan | None = None
    enough: Plan | None = None
    """The fewest books that get there."""
    penalty: Plan | None = None
    """The fewest books that make the bid and bring a bag penalty."""
    stuck_totals: tuple[int, ...] = ()
    prospect: Prospect
    """Empty until every bid is in."""


def needs(score: GameScore) -> tuple[ToBid | ToPlay, ...]:
    """One for each side, or none if the hand cannot be played out."""
    if score.outcome or not (race := Race(score)).is_playable:
        return ()
    return tuple(
        _to_play(race, side) if has_no_more_to_bid(score, side) else _to_bid(race, side)
        for side in race.sides
    )


def _to_play(race: Race, side: int) -> ToPlay:
    call = race.entries[side]
    ways = (way for books in race.counts(side) for way in race.ways(side, call, books))
    scores = [race.scored(side, way) for way in ways]
    made = [_plan(race, each) for each in scores if race.is_made(side, each)]
    is_on = all(has_no_more_to_bid(race.score, each) for each in race.sides)
    return ToPlay(
        books=first_run([_books(plan) for plan in made]) if made else range(0),
        made=_first(made),
        enough=_first(plan for plan in made if plan.gets_there),
        penalty=_first(plan for plan in made if Mark.BAG_PENALTY in plan.marks),
        stuck_totals=tuple(sorted({each.after.total for each in scores if each.stuck})),
        prospect=prospect(race, side) if is_on else Prospect(),
    )


def _to_bid(race: Race, side: int) -> ToBid:
    entry, calls = race.entries[side], race.calls[side]
    exact = [plan for call in calls if (plan := _just_made(race, side, call))]
    plain = [plan for plan in exact if _extras(entry, plan.way) == 0]
    routes = [] if race.score.is_deciding else _routes(race, side, exact)
    hopeful = (plan for plan in (*routes[:1], *plain) if plan.gets_there)
    stucks = [
        plan for call in calls if not _extras(entry, call) and (plan := _short(race, side, call))
    ]
    advised = _short(race, side, _call_of(routes[0])) if routes else None
    sure = _first(plan for plan in hopeful if _is_sure(race, side, plan))
    return ToBid(
        routes=tuple(routes),
        sure=sure,
        bags_can_spoil=sure is not None and _bags_can_spoil(race, side, sure),
        best=max(exact, key=lambda plan: plan.total, default=None),
        blinds=tuple(_blinds(entry, exact)),
        stuck=advised or _first(stucks),
        is_stuck_free={plan.total for plan in stucks} == {race.score.totals[side]},
        floored=_first(plan for plan in stucks if _is_floored(race, side, plan.way)),
    )


def _routes(race: Race, side: int, exact: list[Plan]) -> list[Plan]:
    entry = race.entries[side]
    calls = [call for call in race.calls[side] if race.might_get_there(side, call)]
    there = [plan for plan in exact if plan.gets_there]
    plain = _first(plan for plan in there if not _extras(entry, plan.way))
    bagged = _first(
        plan
        for call in calls
        if not _extras(entry, call)
        for plan in _made(race, side, call)
        if plan.gets_there and plan.bags <= _MOST_BAGS_TO_PLAY_FOR
    )
    special = (plan for plan in there if _extras(entry, plan.way) == 1)
    others = [bagged, *(next(plans) for _, plans in groupby(special, _kind))]
    lower = [each for each in others if each and (not plain or _bid(each) < _bid(plain))]
    if plain or lower:
        return [plain, *lower] if plain else lower
    long_shots = (plan for call in calls for plan in _made(race, side, call) if plan.gets_there)
    return sorted(long_shots, key=lambda plan: (_books(plan), plan.bags))[:1]


def _blinds(entry: SideEntry, exact: list[Plan]) -> Iterator[Plan]:
    """Each blind, and then a blind nil with the least bid beside it."""
    yield from (plan for plan in exact if plan.way.blind and len(plan.way.nils) == len(entry.nils))
    with_one_extra = (plan for plan in exact if _extras(entry, plan.way) == 1)
    added = (
        plan for plan in with_one_extra if any(n.blind for n in plan.way.nils[len(entry.nils) :])
    )
    if blind_nil := _first(added):
        yield blind_nil


def _made(race: Race, side: int, call: SideEntry) -> Iterator[Plan]:
    return (_plan(race, scored) for scored in race.made(side, call))


def _just_made(race: Race, side: int, call: SideEntry) -> Plan | None:
    """A call made with the fewest books, or with all that it bid if only that gets there."""
    plans = _made(race, side, call)
    fewest = _first(plans)
    if fewest is None or fewest.gets_there or _books(fewest) >= _bid(fewest):
        return fewest
    # Penalty books make a bid, but do not earn its bubble.
    return _first(p for p in plans if p.gets_there and _books(p) == _bid(p)) or fewest


def _and_more(race: Race, side: int, plan: Plan) -> list[Plan]:
    """A plan, and the ways of making its call with more books."""
    return [each for each in _made(race, side, _call_of(plan)) if _books(each) >= _books(plan)]


def _call_of(plan: Plan) -> SideEntry:
    _, _, nils = plan.way.call
    return replace(plan.way, books=None, nils=nils)


def _is_sure(race: Race, side: int, plan: Plan) -> bool:
    return all(race.is_sure(side, p.way) for p in _and_more(race, side, plan) if p.gets_there)


def _bags_can_spoil(race: Race, side: int, plan: Plan) -> bool:
    return not all(p.gets_there or Mark.BOSTON in p.marks for p in _and_more(race, side, plan))


def _short(race: Race, side: int, call: SideEntry) -> Plan | None:
    """The nearest miss of a call."""
    fewer = (books for books in reversed(race.counts(side)) if books < (call.bid or 0))
    scores = (race.scored(side, race.cleanest(side, call, books)) for books in fewer)
    return _first(_plan(race, each) for each in scores if each.stuck)


def _is_floored(race: Race, side: int, way: SideEntry) -> bool:
    outcome = race.result(race.hand_for(side, way)).outcome
    return outcome is not None and outcome.ended_by is EndedBy.FLOOR and outcome.winner != side


def _plan(race: Race, scored: SideScore) -> Plan:
    total = scored.after.total
    return Plan(scored.entry, total, scored.bags_taken, scored.marks, race.gets_there(total))


def _extras(entry: SideEntry, call: SideEntry) -> int:
    """How many blinds and nils a call adds to what the side has said so far."""
    return call.blind - entry.blind + len(call.nils) - len(entry.nils)


def _kind(plan: Plan) -> tuple[object, ...]:
    return plan.way.call[1:]


def _bid(plan: Plan) -> int:
    return plan.way.bid or 0


def _books(plan: Plan) -> int:
    return plan.way.books or 0


def _first(plans: Iterable[Plan]) -> Plan | None:
    return next(iter(plans), None)
