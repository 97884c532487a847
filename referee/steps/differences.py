"""The facts of what differs between two versions of a game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile, zip_longest
from typing import Any

from referee.record.entry import SideEntry
from referee.record.game import Record
from referee.record.log import (
    DealerChange,
    Effects,
    Ending,
    Facts,
    HandEvent,
    HandFacts,
    Occurrence,
    PaperChange,
    RulesChange,
    RulingChange,
    ShortNameChange,
    TotalsChange,
)
from referee.record.people import NameChange, people_of
from referee.scoring.breaches import Breach
from referee.scoring.replay import GameScore, HandScore, opening_standings

Pairs = Sequence[tuple[HandScore, HandScore]]
"""Hands, each as it was and as it is."""


def facts_at(score: GameScore, *hands: HandFacts, **details: Any) -> Facts:
    """A line's facts, among the people who are at the table in `score`."""
    players = score.seating.players
    return Facts(
        players=players,
        partners=score.seating.partners,
        hands=tuple(replace(h, players=None) if h.players == players else h for h in hands),
        **details,
    )


def about(hand: HandScore, **details: Any) -> HandFacts:
    return HandFacts(number=hand.number, players=hand.seating.players, **details)


def dealer_change(was: HandScore, now: HandScore) -> DealerChange | None:
    is_changed = was.dealer != now.dealer and (was.hand.dealer != now.hand.dealer or not now.index)
    return DealerChange(was.dealer, now.dealer) if is_changed else None


def ruling_changes(was: HandScore, now: HandScore) -> tuple[RulingChange, ...]:
    """Each incident that was added, decided again or withdrawn, with its people named."""
    old, new = ({each.id: each.pinned(h.seating) for each in h.incidents} for h in (was, now))
    every = (RulingChange(old.get(number), new.get(number)) for number in old | new)
    return tuple(each for each in every if each.was != each.now)


def hand_changes(was: HandScore, now: HandScore) -> HandFacts:
    """A hand that was entered, or changed where it stands."""
    old, new = (tuple(entry.uncharged for entry in each.hand.so_far) for each in (was, now))
    facts = about(
        now,
        dealer=dealer_change(was, now),
        last=None if was.hand.last == now.hand.last else now.hand.last,
        let_stand=not set(now.hand.let_stand) <= set(was.hand.let_stand),
    )
    is_progress = now.hand.finished or (now.hand.has_bids and not was.hand.has_bids)
    if is_progress and not was.hand.finished:
        return replace(facts, event=HandEvent.ENTERED, now=now.hand.sides)
    return replace(
        facts,
        was=old if old != new else (),
        now=new if old != new else (),
        rulings=ruling_changes(was, now),
        lost_cards=bool(was.hand.play) and not now.hand.play,
    )


def newly_marked(others: Pairs) -> Iterator[tuple[HandScore, Breach]]:
    """Breaches that a step makes in hands that it is not about."""
    for was, now in others:
        known = [breach.waiver for breach in was.breaches]
        yield from ((now, breach) for breach in now.unwaived if breach.waiver not in known)


def effects_of(before: GameScore, after: GameScore, others: Pairs) -> Effects:
    moved = [now for was, now in others if was.dealer != now.dealer]
    moves_next = after.in_play in moved and not after.outcome
    old, new = (_ending(each) for each in (before, after))
    is_rescored = before.totals != after.totals and len(after.counted) <= len(before.counted)
    totals = TotalsChange(tuple(before.totals), tuple(after.totals))
    return Effects(
        moved_dealers=any(hand.hand.finished for hand in moved),
        next_dealer=after.in_play.dealer if moves_next else None,
        marked=tuple(dict.fromkeys(hand.number for hand, _ in newly_marked(others))),
        totals=totals if is_rescored and len(totals.was) == len(totals.now) else None,
        ended=new if new != old else None,
        reopened=bool(old and not new and before.record.called == after.record.called),
    )


def _ending(score: GameScore) -> Ending | None:
    return Ending(score.outcome.ended_by, score.outcome.winner) if score.outcome else None


def rules_change(before: GameScore, after: GameScore) -> RulesChange | None:
    """The change that starts soonest, if the two versions have different rules for any hand."""
    old, new = before.record, after.record
    amended = (
        index
        for each in (old, new)
        for index, hand in enumerate(each.hands)
        if hand.rules or hand.next_rules
    )
    if old.rules != new.rules:
        return RulesChange(old.rules, new.rules)
    for index in sorted({first for each in amended for first in (each, each + 1)}):
        if (was := old.rules_at(index)) != (now := new.rules_at(index)):
            return RulesChange(was, now, from_hand=index + 1)
    return None


def paper_change(before: GameScore, after: GameScore) -> PaperChange | None:
    was, now = opening_standings(before.record), opening_standings(after.record)
    return PaperChange(was, now) if was != now else None


def short_name_changes(before: GameScore, after: GameScore) -> tuple[ShortNameChange, ...]:
    names = zip_longest(before.record.short_names, after.record.short_names, fillvalue="")
    return tuple(ShortNameChange(side, now) for side, (was, now) in enumerate(names) if was != now)


def compare(before: GameScore, after: GameScore, *occurrences: Occurrence) -> Facts:
    """All that differs, for where no step says what was done: an import, or an earlier release."""
    old, new, rules = before.record, after.record, rules_change(before, after)
    if (old.rules.partners, len(old.players)) != (new.rules.partners, len(new.players)):
        return facts_at(after, occurrences=(*occurrences, Occurrence.SIDES_CHANGED), rules=rules)
    if old.called != new.called:
        occurrences += (Occurrence.STOPPED if new.called else Occurrence.PLAYED_ON,)
    if old.clock != new.clock:
        is_paused = new.clock and new.clock.paused
        occurrences += (Occurrence.CLOCK_PAUSED if is_paused else Occurrence.CLOCK_RESUMED,)
    pairs, extra = _aligned(before, after)
    hands = [_compared(was, now) for was, now in pairs if was.hand != now.hand]
    hands = [h for h in hands if h != HandFacts(number=h.number, players=h.players)]
    return facts_at(
        after,
        *sorted((*hands, *extra), key=lambda each: each.number),
        occurrences=occurrences,
        rules=rules,
        renamed=_renamed(old, new),
        short_names=short_name_changes(before, after),
        paper=paper_change(before, after),
        effects=effects_of(before, after, [p for p in pairs if p[0].hand == p[1].hand]),
    )


def _aligned(before: GameScore, after: GameScore) -> tuple[Pairs, list[HandFacts]]:
    """The hands that both versions have, and the facts of those that only one has."""
    old, new = list(before.hands), list(after.hands)
    ends = zip(reversed(old), reversed(new), strict=False)
    alike = list(takewhile(lambda pair: pair[0].hand.sides == pair[1].hand.sides, ends))
    if len(old) == len(new) or not any(was.hand.finished or was.hand.has_bids for was, _ in alike):
        alike = []
    del old[len(old) - len(alike) :], new[len(new) - len(alike) :]
    event = HandEvent.INSERTED if alike else HandEvent.ENTERED
    extra = [
        about(each, event=how, now=each.hand.sides)
        for how, hands in ((event, new[len(old) :]), (HandEvent.DELETED, old[len(new) :]))
        for each in hands
        if any(entry != SideEntry() for entry in each.hand.sides)
    ]
    return [*zip(old, new, strict=False), *alike], extra


def _renamed(old: Record, new: Record) -> tuple[NameChange, ...]:
    was, now = old.people(), new.people()
    if [each.seat for each in was] != [each.seat for each in now]:
        was, now = people_of(old.players), people_of(new.players)
    return tuple(
        NameChange(a.seat, a.name, b.name) for a, b in zip(was, now, strict=True) if a != b
    )


def _compared(was: HandScore, now: HandScore) -> HandFacts:
    is_more = len(now.substitutions) > len(was.substitutions)
    fresh = (each for each in now.substitutions if is_more and each not in was.substitutions)
    return replace(
        hand_changes(was, now), substitutes=tuple(fresh), rulings=_rulings_compared(was, now)
    )


def _rulings_compared(was: HandScore, now: HandScore) -> tuple[RulingChange, ...]:
    """Two copies of a game give out the same ids, so only the cards can pair their incidents."""
    old, new = (Counter(each.anonymous for each in hand.incidents) for hand in (was, now))
    gone, added = (
        [
            next(i for i in hand.incidents if i.anonymous == each).pinned(hand.seating)
            for each in only.elements()
        ]
        for hand, only in ((was, old - new), (now, new - old))
    )
    changes = [RulingChange(next(filter(each.is_same_play, gone), None), each) for each in added]
    paired = [change.was for change in changes]
    return (*(RulingChange(each) for each in gone if each not in paired), *changes)
