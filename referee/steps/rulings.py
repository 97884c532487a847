"""Steps that put an incident on a hand, decide it again, or take it off."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from referee.errors import ImpossibleError
from referee.record.charges import with_incidents
from referee.record.entry import SideEntry
from referee.record.game import Record
from referee.record.incident import Decision, Incident
from referee.record.log import Action, Facts
from referee.rules.ids import Rule
from referee.rules.seating import Seating
from referee.scoring.replay import GameScore, HandScore
from referee.steps.differences import Pairs, about, facts_at, ruling_changes
from referee.steps.step import Step, refuse_if_over
from referee.wording.rulings import name_in

_MOST_CARDS_HELD = 99


class RulingStep(Step):
    action: ClassVar = Action.RULING

    def facts(self, before: GameScore, after: GameScore) -> Facts:
        ruled = (
            about(now, rulings=changes, lost_bids=was.hand.has_bids and not now.hand.has_bids)
            for was, now in zip(before.hands, after.hands, strict=True)
            if was.hand != now.hand and (changes := ruling_changes(was, now))
        )
        return facts_at(after, *ruled)


@dataclass(frozen=True)
class RuleOn(RulingStep):
    """A new incident in the hand at `index`, held or settled."""

    index: int
    incident: Incident

    def edited(self, score: GameScore) -> Record:
        hand = score.hand_at(self.index)
        if hand is score.in_play and not score.is_stopped_early:
            refuse_if_over(score)
        _check_counts(self.incident)
        (incident,) = numbered(score, [_priced(self.incident, hand.seating)])
        kept = _outlasting_the_cards(hand) if incident.ends_the_deal else hand.incidents
        return _with(score, hand, [*kept, incident])


@dataclass(frozen=True)
class RuleAgain(RulingStep):
    """Settle an incident, overturn it or give it its cards. It stays on its own hand."""

    id: int
    incident: Incident
    """Whatever this leaves out, such as the cards or the challenger, stays as it was."""

    def edited(self, score: GameScore) -> Record:
        hand, old = score.incident(self.id)
        if old.kind is not self.incident.kind or not old.can_be_withdrawn:
            raise ImpossibleError("That ruling cannot be changed into this one.")
        new = _decided_again(old, _among(hand, self.incident), hand.seating)
        if old.played and not new.played:
            name = name_in(old, hand.seating)
            raise ImpossibleError(
                f"That ruling has cards, and they are about {name}.", Rule.CHALLENGE
            )
        if new == old:
            return score.record
        return _with(score, hand, [new if each is old else each for each in hand.incidents])


@dataclass(frozen=True)
class Withdraw(RulingStep):
    """Take an incident off the sheet, and its price with it."""

    id: int

    def edited(self, score: GameScore) -> Record:
        hand, incident = score.incident(self.id)
        if not incident.can_be_withdrawn:
            raise ImpossibleError("That cannot be withdrawn: the table has acted on it.")
        return _with(score, hand, [each for each in hand.incidents if each is not incident])


@dataclass(frozen=True)
class PassDeal(RulingStep):
    """After a misdeal the next dealer deals again. Bids and faults go with the old cards."""

    incident: Incident

    def edited(self, score: GameScore) -> Record:
        refuse_if_over(score)
        _check_counts(self.incident)
        in_play = score.in_play
        sides = (SideEntry(),) * len(in_play.hand.sides)
        hand = replace(in_play.hand, sides=sides, dealer=in_play.leader, let_stand=())
        incidents = [*_outlasting_the_cards(in_play), *numbered(score, [self.incident])]
        return score.record.with_hand(in_play.index, with_incidents(hand, incidents))

    def other_hands(self, before: GameScore, after: GameScore) -> Pairs:
        return super().other_hands(before, after)[:-1]


def _outlasting_the_cards(hand: HandScore) -> list[Incident]:
    return [each for each in hand.incidents if not each.is_about_the_play]


def numbered(score: GameScore, incidents: Iterable[Incident]) -> list[Incident]:
    """New incidents, each with a number that the game is not using."""
    last = max((each.id or 0 for _, each in score.incidents()), default=0)
    return [replace(each, id=number) for number, each in enumerate(incidents, start=last + 1)]


def _among(hand: HandScore, incident: Incident) -> Incident:
    """Without the name of someone who was not in this hand, such as a later substitute."""
    names = [p.name or hand.seating.stand_in_name(p.seat) for p in hand.people]
    return incident if incident.player in names else replace(incident, player="")


def _decided_again(old: Incident, new: Incident, seating: Seating) -> Incident:
    """What `old` becomes when the table rules `new` on it."""
    new = _priced(_with_what_was_known(old, new, seating), seating)
    is_overturned = reverses(old, new)
    return replace(new, id=old.id, overturned=not new.is_held and (is_overturned or old.overturned))


def would_overturn(hand: HandScore, old: Incident, new: Incident) -> bool:
    try:
        return reverses(old, _decided_again(old, new, hand.seating))
    except ImpossibleError:  # Who challenged is not known yet.
        return old.decision is not new.decision and not old.is_held


def reverses(old: Incident, new: Incident) -> bool:
    """Whether `new` goes against what was settled: another price, decision or player."""
    is_other_price = (old.side, old.points) != (new.side, new.points)
    is_other_decision = old.decision is not new.decision and not old.is_bare
    is_other_player = None not in (old.seat, new.seat) and old.seat != new.seat
    return not old.is_held and (is_other_price or is_other_decision or is_other_player)


def _with_what_was_known(old: Incident, new: Incident, seating: Seating) -> Incident:
    def opposed(seat: int | None, other: int | None) -> bool:
        return seat is None or other is None or seating.side_of(seat) != seating.side_of(other)

    if new.seat is None and opposed(old.seat, new.by):
        new = replace(new, seat=old.seat)
    if new.by is None and opposed(old.by, new.seat):
        new = replace(new, by=old.by)
    if new.by == old.by:
        new = replace(new, by_player=new.by_player or old.by_player)
    if new.seat != old.seat:
        return new
    new = replace(new, player=new.player or old.player)
    if new.played is None:
        new = replace(new, verdict=old.verdict, led=old.led, played=old.played, later=old.later)
    return replace(new, books=new.books or old.books) if new.played == old.played else new


def _priced(incident: Incident, seating: Seating) -> Incident:
    """With the side that pays, which follows from the person and the decision."""
    seating.check_seat(incident.seat, "The player in a ruling")
    seating.check_seat(incident.by, "The challenger")
    seating.check_side(incident.side, "The side that pays")
    if incident.is_about_the_play:
        incident = replace(incident, side=_payer(incident, seating))
    return incident.unpinned(seating)


def _payer(incident: Incident, seating: Seating) -> int | None:
    accused, by = (None if s is None else seating.side_of(s) for s in (incident.seat, incident.by))
    if incident.decision in (Decision.HELD, Decision.DROPPED):
        return None
    if incident.decision is not Decision.NOT_PROVEN:
        if accused is None:
            raise ImpossibleError("Say who did it.", Rule.CHALLENGE)
        return accused
    if by is None and accused is not None and len(seating.sides) == 2:
        return 1 - accused
    if by is None or by == accused:
        raise ImpossibleError("Say who made the challenge.", Rule.CHALLENGE)
    return by


def _check_counts(incident: Incident) -> None:
    if any(held > _MOST_CARDS_HELD for held in incident.counts):
        raise ImpossibleError(f"A count of cards can be at most {_MOST_CARDS_HELD}.", Rule.MISDEAL)


def _with(score: GameScore, hand: HandScore, incidents: Sequence[Incident]) -> Record:
    for changed in (each for each in incidents if each not in hand.incidents):
        if sum(map(changed.is_same_play, incidents)) > 1:
            raise ImpossibleError(
                f"That card has been ruled on already, in hand {hand.number}. "
                "Change that ruling from the sheet.",
                Rule.CHALLENGE,
            )
    return score.record.with_hand(hand.index, with_incidents(hand.hand, incidents))
