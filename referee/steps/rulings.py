"""Steps that put an incident on a hand, decide it again, or take it off."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from referee.errors import ImpossibleError
from referee.record.charges import with_incidents
from referee.record.entry import NOT_COUNTING, SideEntry
from referee.record.game import Called, Record
from referee.record.incident import Incident
from referee.record.log import Action, Facts, Occurrence
from referee.rules.ids import Rule
from referee.scoring.replay import GameScore, HandScore, replay
from referee.steps.deciding import decided, decided_again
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
        is_reopened = before.record.called != after.record.called
        return facts_at(after, *ruled, occurrences=(Occurrence.PLAYED_ON,) * is_reopened)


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
        (incident,) = numbered(score, [decided(self.incident, hand.seating)])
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
        new = decided_again(hand, old, self.incident)
        if old.played and not new.played:
            name = name_in(old, hand.seating)
            raise ImpossibleError(
                f"That ruling has cards, and they are about {name}.", Rule.CHALLENGE
            )
        if new == old:
            return score.record
        return _with(score, hand, [new if each is old else each for each in hand.incidents])


@dataclass(frozen=True)
class MoveRuling(RulingStep):
    """An incident that went on the wrong hand is ruled on afresh, in the hand at `index`."""

    id: int
    index: int
    incident: Incident

    def edited(self, score: GameScore) -> Record:
        hand = score.hand_at(self.index)
        moved = replace(decided(self.incident, hand.seating), id=self.id)
        if score.incident(self.id)[0] is hand:
            raise ImpossibleError(f"That ruling is on hand {hand.number} already.")
        placed = _with(score, hand, [*hand.incidents, moved]).hand(self.index)
        return Withdraw(self.id).edited(score).with_hand(self.index, placed)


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
        hand = replace(in_play.hand, sides=sides, let_stand=(), counting=NOT_COUNTING)
        hand = replace(hand, dealer=in_play.leader)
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


def _check_counts(incident: Incident) -> None:
    if any(held > _MOST_CARDS_HELD for held in incident.counts):
        raise ImpossibleError(f"A count of cards can be at most {_MOST_CARDS_HELD}.", Rule.MISDEAL)


def _with(score: GameScore, hand: HandScore, incidents: Sequence[Incident]) -> Record:
    for changed in (each for each in incidents if each not in hand.incidents):
        # The first release could leave two rulings on one card, and each can still be changed.
        if sum(map(changed.is_same_play, incidents)) > max(
            sum(map(changed.is_same_play, hand.incidents)), 1
        ):
            raise ImpossibleError(
                f"That card has been ruled on already, in hand {hand.number}. "
                "Change that ruling from the sheet.",
                Rule.CHALLENGE,
            )
    record = score.record.with_hand(hand.index, with_incidents(hand.hand, incidents))
    # A game that was left unfinished for a renege goes on if that renege goes.
    winner = score.winner_by_renege
    if winner is not None and record.called == Called(winner):
        return record if replay(record).winner_by_renege == winner else replace(record, called=None)
    return record
