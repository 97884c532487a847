"""Steps that enter, correct, insert and delete a hand."""

from dataclasses import dataclass, replace
from typing import ClassVar

from referee.engine.evidence import Book
from referee.errors import ImpossibleError, NotFoundError
from referee.record.charges import with_incidents
from referee.record.checks import check_record
from referee.record.entry import NOT_COUNTING, SideEntry
from referee.record.game import Hand, Record
from referee.record.incident import Incident
from referee.record.log import Action, Facts, HandEvent, RulingChange
from referee.rules.amendment import amendment_of, settings_of
from referee.rules.ids import Rule
from referee.scoring.breaches import Breach, refuse_new_breaches
from referee.scoring.replay import GameScore, HandScore, replay
from referee.steps.differences import Pairs, about, facts_at, hand_changes
from referee.steps.rulings import numbered
from referee.steps.step import Step, refuse_if_over


@dataclass(frozen=True)
class OneHandStep(Step):
    """A step about the hand at `index`."""

    index: int

    def facts(self, before: GameScore, after: GameScore) -> Facts:
        return facts_at(after, hand_changes(before.hands[self.index], after.hands[self.index]))

    def other_hands(self, before: GameScore, after: GameScore) -> Pairs:
        return [pair for pair in super().other_hands(before, after) if pair[0].index != self.index]


@dataclass(frozen=True)
class HandStep(OneHandStep):
    """A hand's bids, or its bids and books, all at once."""

    sides: tuple[SideEntry, ...]
    """Their charges are not read: those follow from the hand's incidents."""
    dealer: int | None = None
    """If it is not who the rotation says."""
    let_stand: bool = False
    added: tuple[Incident, ...] = ()
    withdrawn: tuple[int, ...] = ()
    play: tuple[Book, ...] = ()

    def onto(self, subject: HandScore, score: GameScore) -> Hand:
        """The hand of `subject` with this entry in it."""
        old = subject.hand
        if len(self.sides) != len(old.sides):
            raise ImpossibleError(f"This game has {len(old.sides)} sides, not {len(self.sides)}.")
        sides = tuple(map(SideEntry.charged_as, self.sides, old.sides))
        is_recounted = [entry.books for entry in sides] != [entry.books for entry in old.sides]
        hand = replace(
            old,
            sides=sides,
            dealer=old.dealer if self.dealer is None else self.dealer,
            # Cards that no longer add up to the sheet would tell another story.
            play=self.play if is_recounted else old.play,
            counting=NOT_COUNTING if is_recounted else old.counting,
        )
        if not (self.added or self.withdrawn):
            return hand
        kept = [each for each in subject.incidents if each.id not in self.withdrawn]
        return with_incidents(hand, [*kept, *numbered(score, self.added)])

    def edited(self, score: GameScore) -> Record:
        subject = score.hand_at(self.index)
        record = score.record.with_hand(self.index, self.onto(subject, score))
        return self._with_waivers(record, subject.breaches)

    def _with_waivers(self, record: Record, known: tuple[Breach, ...]) -> Record:
        """Refuse a new breach unless the table lets it stand, and then note that it did."""
        check_record(record)
        entered = replay(record).hands[self.index]
        if not self.let_stand:
            refuse_new_breaches(known, entered.breaches)
        asked = (b for b in entered.breaches if b not in known or b in entered.let_stand)
        waivers = tuple(breach.waiver for breach in asked)
        # A hand after the end shows no breach, but may yet count again.
        kept = waivers if entered.breaches or known else entered.hand.let_stand
        return record.with_hand(self.index, replace(entered.hand, let_stand=kept))


@dataclass(frozen=True)
class EnterHand(HandStep):
    action: ClassVar = Action.HAND

    def edited(self, score: GameScore) -> Record:
        refuse_unless_in_play(score, self.index)
        return super().edited(score)


@dataclass(frozen=True)
class CorrectHand(HandStep):
    action: ClassVar = Action.CORRECTION

    def edited(self, score: GameScore) -> Record:
        _check_scored(score.record, self.index)
        return super().edited(score)


@dataclass(frozen=True)
class InsertHand(HandStep):
    """A hand that was missed, put in before the one at `index`, which may be in play."""

    action: ClassVar = Action.CORRECTION

    def edited(self, score: GameScore) -> Record:
        record, index = score.record, self.index
        if record.bids_itself(index):
            raise ImpossibleError(
                "The first hand bids itself, so no hand can go before it.", Rule.FIRST_HAND
            )
        hand = self.onto(gap_before(score, index), score)
        hands = (*record.hands[:index], hand, *record.hands[index:])
        return self._with_waivers(replace(record, hands=hands), ())

    def facts(self, before: GameScore, after: GameScore) -> Facts:
        hand = after.hands[self.index]
        inserted = about(hand, event=HandEvent.INSERTED, now=hand.hand.sides)
        return facts_at(after, replace(inserted, let_stand=bool(hand.let_stand)))

    def other_hands(self, before: GameScore, after: GameScore) -> Pairs:
        return list(zip(before.hands, _without(after, self.index), strict=False))


@dataclass(frozen=True)
class DeleteHand(Step):
    index: int
    action: ClassVar = Action.CORRECTION

    def edited(self, score: GameScore) -> Record:
        record, index = score.record, self.index
        _check_scored(record, index)
        gone, later = record.hands[index], record.hands[index + 1 :]
        if record.bids_itself(index) and any(hand.has_bids for hand in later):
            raise ImpossibleError(
                "The first hand bids itself, so it can be corrected but not deleted "
                "while later hands exist.",
                Rule.FIRST_HAND,
            )
        edited = replace(record, hands=(*record.hands[:index], *later))
        # Whoever sat in at the deleted hand is still there, and its dealer and its rules hold.
        heir = edited.hand(index)
        dealer = gone.dealer if heir.dealer is None else heir.dealer
        players = heir.players or gone.players
        rules = amendment_of(settings_of(gone.rules) | settings_of(heir.rules))
        return edited.with_hand(index, replace(heir, players=players, dealer=dealer, rules=rules))

    def facts(self, before: GameScore, after: GameScore) -> Facts:
        hand = before.hands[self.index]
        gone = tuple(RulingChange(was=each.pinned(hand.seating)) for each in hand.rulings)
        deleted = about(hand, event=HandEvent.DELETED, now=hand.hand.sides, rulings=gone)
        return facts_at(after, deleted)

    def other_hands(self, before: GameScore, after: GameScore) -> Pairs:
        return list(zip(_without(before, self.index), after.hands, strict=False))


def refuse_unless_in_play(score: GameScore, index: int) -> None:
    if index != score.in_play.index:
        raise NotFoundError(f"Hand {index + 1} is not the hand in play.")
    refuse_if_over(score)


def gap_before(score: GameScore, index: int) -> HandScore:
    """The empty hand that an inserted one starts from."""
    score.hand_at(index)
    earlier = score.hands[index - 1] if index else None
    seating = earlier.seating if earlier else score.record.seating
    dealer = earlier.leader if earlier else score.record.first_dealer
    rules = earlier.rules if earlier else score.record.rules
    return HandScore(index, Hand(sides=(SideEntry(),) * len(seating.sides)), seating, dealer, rules)


def _without(score: GameScore, index: int) -> list[HandScore]:
    return [hand for hand in score.hands if hand.index != index]


def _check_scored(record: Record, index: int) -> None:
    if not 0 <= index < record.open_index:
        raise NotFoundError(f"There is no scored hand {index + 1}.")
