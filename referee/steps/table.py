"""Steps that change who deals, who plays, or whether the game goes on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from referee.engine.shuffle import DrawRound
from referee.errors import ImpossibleError
from referee.record.entry import Standing
from referee.record.game import Called, Hand, Record
from referee.record.log import Action, Facts, Occurrence
from referee.record.people import NameChange, Person, Renaming
from referee.rules.ids import Rule
from referee.rules.seating import Seating
from referee.scoring.ending import stuck_limit_reached
from referee.scoring.replay import GameScore
from referee.steps.differences import (
    Pairs,
    about,
    dealer_change,
    facts_at,
    paper_change,
    short_name_changes,
)
from referee.steps.step import Step, refuse_if_over
from referee.words import person_key, quoted


@dataclass(frozen=True)
class SetDealer(Step):
    """Who deals the hand in play, as the table says or as the cards in `draw` fell."""

    seat: int
    draw: tuple[DrawRound, ...] = ()
    action: ClassVar = Action.TABLE

    def edited(self, score: GameScore) -> Record:
        record, index = score.record, score.in_play.index
        if self.draw and record.hands:
            raise ImpossibleError("Cards are drawn only before the first hand.", Rule.FIRST_DEALER)
        if self.seat == score.in_play.dealer and not self.draw:
            return record
        if index == 0 and record.hand(0).dealer is None:
            return replace(record, first_dealer=self.seat, draw=self.draw)
        return record.with_hand(index, replace(record.hand(index), dealer=self.seat))

    def facts(self, before: GameScore, after: GameScore) -> Facts:
        hand = about(after.in_play, dealer=dealer_change(before.in_play, after.in_play))
        return facts_at(after, hand, occurrences=(Occurrence.DREW_FOR_DEAL,) * bool(self.draw))

    def other_hands(self, before: GameScore, after: GameScore) -> Pairs:
        return super().other_hands(before, after)[:-1]


@dataclass(frozen=True)
class SitIn(Step):
    """A substitute takes a seat, from the hand in play."""

    seat: int
    name: str
    action: ClassVar = Action.TABLE

    def edited(self, score: GameScore) -> Record:
        refuse_if_over(score)
        in_play = score.in_play
        in_play.seating.check_seat(self.seat, "The place")
        seating = Person(self.seat, self.name).seated(in_play.seating)
        if seating == in_play.seating:
            raise ImpossibleError(f"{seating.names[self.seat]} has that seat already.")
        check_distinct(seating.players)
        rulings = tuple(r.pinned(in_play.seating).unpinned(seating) for r in in_play.hand.rulings)
        hand = replace(in_play.hand, players=seating.players, rulings=rulings)
        if any(each.seat == self.seat for each in in_play.substitutions):
            leaver = Person(self.seat, in_play.seating.players[self.seat])
            hand = replace(hand, came_and_went=(*hand.came_and_went, leaver))
        return score.record.with_hand(in_play.index, hand)

    def facts(self, before: GameScore, after: GameScore) -> Facts:
        change = NameChange(self.seat, before.in_play.seating.players[self.seat], self.name)
        return facts_at(after, about(after.in_play, substitutes=(change,)))


@dataclass(frozen=True)
class Rename(Step):
    """Names are put right, in every hand and ruling."""

    changes: tuple[NameChange, ...]
    short_names: tuple[str, ...] | None = None
    """One for each side. None leaves them as they are."""
    action: ClassVar = Action.NAMES

    def edited(self, score: GameScore) -> Record:
        record, renaming = score.record, Renaming(self.changes)

        def lineup(players: tuple[str, ...]) -> tuple[str, ...]:
            check_distinct(renamed := renaming.of_lineup(players))
            return renamed

        def renamed(hand: Hand) -> Hand:
            rulings = tuple(each.renamed(renaming, record.seating) for each in hand.rulings)
            went = tuple(Person(p.seat, renaming.of(p.seat, p.name)) for p in hand.came_and_went)
            players = hand.players and lineup(hand.players)
            return replace(hand, players=players, came_and_went=went, rulings=rulings)

        return with_short_names(
            replace(
                record, players=lineup(record.players), hands=tuple(map(renamed, record.hands))
            ),
            record.short_names if self.short_names is None else self.short_names,
        )

    def facts(self, before: GameScore, after: GameScore) -> Facts:
        return facts_at(after, renamed=self.changes, short_names=short_name_changes(before, after))


@dataclass(frozen=True)
class StopEarly(Step):
    winner: int | None
    action: ClassVar = Action.TABLE

    def edited(self, score: GameScore) -> Record:
        refuse_if_over(score)
        return replace(score.record, called=Called(self.winner))

    def facts(self, before: GameScore, after: GameScore) -> Facts:
        return facts_at(after, occurrences=(Occurrence.STOPPED,))


@dataclass(frozen=True)
class PlayOn(Step):
    """A game that was stopped early is taken up again."""

    action: ClassVar = Action.TABLE

    def edited(self, score: GameScore) -> Record:
        return replace(score.record, called=None)

    def facts(self, before: GameScore, after: GameScore) -> Facts:
        return facts_at(after, occurrences=(Occurrence.PLAYED_ON,))


@dataclass(frozen=True)
class CorrectPaper(Step):
    """The figures that were taken over from paper are put right."""

    start: tuple[Standing, ...]
    action: ClassVar = Action.CORRECTION

    def edited(self, score: GameScore) -> Record:
        return carried_on_from(score.record, self.start)

    def facts(self, before: GameScore, after: GameScore) -> Facts:
        return facts_at(after, paper=paper_change(before, after))


def check_distinct(players: Sequence[str]) -> None:
    """Refuse two players of one name, who could not be told apart on the sheet or the records."""
    keys = [person_key(name) for name in Seating(tuple(players), partners=False).names]
    for name, key in zip(players, keys, strict=True):
        if name and keys.count(key) > 1:
            raise ImpossibleError(f"Two players are called {quoted(name)}. Add an initial to one.")


def with_short_names(record: Record, names: Sequence[str]) -> Record:
    """Set the sides' short names, refusing two sides that could not be told apart."""
    record = replace(record, short_names=tuple(names) if any(names) else ())
    called = record.seating.side_names
    keys = [person_key(name) for name in called]
    for name, key, own in zip(called, keys, record.short_names, strict=False):
        if own and keys.count(key) > 1:
            raise ImpossibleError(f"Two sides are called {quoted(name)}. Give one another name.")
    return record


def carried_on_from(record: Record, start: Sequence[Standing]) -> Record:
    """Set the figures taken over from paper, refusing those that a running game cannot have."""
    rules, totals = record.rules_at(0), [standing.total for standing in start]
    for name, standing in zip(record.seating.side_names, start, strict=True):
        if standing.stucks_in_a_row > standing.stucks:
            raise ImpossibleError(f"{name} cannot have more stucks in a row than stucks.")
        if rules.bag_limit and standing.bags >= rules.bag_limit:
            raise ImpossibleError(
                f"{name}: give only the bags since the last penalty, under {rules.bag_limit}.",
                Rule.BAGS,
            )
        if limit := stuck_limit_reached(rules, standing):
            raise ImpossibleError(f"With {limit}, {name} would already be out.", Rule.STUCK_OUT)
        is_there = rules.target is not None and standing.total >= rules.target
        if is_there and totals.count(max(totals)) == 1:
            raise ImpossibleError(
                f"With {standing.total}, {name} would already have reached {rules.target}. "
                "Check the total, or play to more.",
                Rule.WINNING,
            )
    return replace(record, start=tuple(start))
