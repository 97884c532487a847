"""The one pure function from a game record to its score."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from referee.errors import NotFoundError
from referee.record.charges import incidents_of
from referee.record.entry import SideEntry, Standing
from referee.record.game import Hand, Record
from referee.record.incident import Incident
from referee.record.log import EndedBy
from referee.record.people import NameChange, Person, people_of
from referee.rules.amendment import amended
from referee.rules.deck import Deck, deck_for
from referee.rules.ids import Rule
from referee.rules.options import Rules
from referee.rules.seating import Seating
from referee.scoring.breaches import Breach, find_breaches
from referee.scoring.ending import (
    Moment,
    Outcome,
    Tied,
    books_to_stay_in,
    called_outcome,
    ending_after,
    limit_reached,
    winner_by_renege,
)
from referee.scoring.hand import score_hand
from referee.scoring.lines import Line, Mark, SideScore


@dataclass(frozen=True)
class HandScore:
    index: int
    hand: Hand
    seating: Seating
    dealer: int
    rules: Rules
    """Those in force for it."""
    breaches: tuple[Breach, ...] = ()
    sides: tuple[SideScore, ...] = ()
    """Empty for the hand in play, and for hands after the end."""
    incidents: tuple[Incident, ...] = ()
    substitutions: tuple[NameChange, ...] = ()
    """Made in this hand, or just before it."""

    @property
    def deck(self) -> Deck:
        return deck_for(self.rules, len(self.seating.players))

    @property
    def rulings(self) -> list[Incident]:
        """The incidents that have more to tell than the score does."""
        return [each for each in self.incidents if not each.is_bare]

    @property
    def people(self) -> list[Person]:
        """Everyone who may have played a card in this hand."""
        left = (Person(each.seat, each.was) for each in self.substitutions)
        return list(dict.fromkeys((*people_of(self.seating.players), *left)))

    def has_left(self, person: Person) -> bool:
        return self.seating.players[person.seat] != person.name

    @property
    def let_stand(self) -> list[Breach]:
        return [each for each in self.breaches if each.waiver in self.hand.let_stand]

    @property
    def unwaived(self) -> list[Breach]:
        """Breaches that nobody is known to have let stand, such as those a later change made."""
        return [each for each in self.breaches if each.waiver not in self.hand.let_stand]

    @property
    def number(self) -> int:
        return self.index + 1

    @property
    def cutter(self) -> int:
        return self.seating.right_of(self.dealer)

    @property
    def leader(self) -> int:
        return self.seating.left_of(self.dealer)


@dataclass(frozen=True)
class GameScore:
    record: Record
    counted: tuple[HandScore, ...]
    uncounted: tuple[HandScore, ...]
    in_play: HandScore
    """The hand that is being played or would be played next."""
    standings: tuple[Standing, ...]
    outcome: Outcome | None
    moment: Moment
    """That of the hand in play."""

    @property
    def tie_break(self) -> bool:
        return self.moment.is_tie_break

    @property
    def is_deciding(self) -> bool:
        """Whether the highest total after the hand in play wins, however low it is."""
        return self.tie_break or limit_reached(self.in_play.rules, self.moment) is not None

    @property
    def books_to_stay_in(self) -> int:
        return books_to_stay_in(self.in_play.rules, self.moment)

    @property
    def winner_by_renege(self) -> int | None:
        return winner_by_renege(self.in_play.rules, self.in_play.hand.sides, self.moment)

    @property
    def totals(self) -> list[int]:
        return [standing.total for standing in self.standings]

    @property
    def is_stopped_early(self) -> bool:
        return self.outcome is not None and self.outcome.ended_by is EndedBy.CALLED

    @property
    def seating(self) -> Seating:
        return self.latest.seating

    @property
    def rules(self) -> Rules:
        return self.latest.rules

    @property
    def deck(self) -> Deck:
        return self.latest.deck

    @property
    def latest(self) -> HandScore:
        """The hand in play, or the one that ended the game."""
        is_played_out = self.outcome and not self.is_stopped_early
        return self.counted[-1] if is_played_out else self.in_play

    @property
    def hands(self) -> tuple[HandScore, ...]:
        """Every hand by index, ending with the one in play."""
        return (*self.counted, *self.uncounted, self.in_play)

    def hand_at(self, index: int) -> HandScore:
        hands = self.hands
        if not 0 <= index < len(hands):
            raise NotFoundError(f"There is no hand {index + 1}.")
        return hands[index]

    def incidents(self) -> Iterator[tuple[HandScore, Incident]]:
        return ((hand, each) for hand in self.hands for each in hand.incidents)

    def incident(self, number: int) -> tuple[HandScore, Incident]:
        for hand, each in self.incidents():
            if each.id == number:
                return hand, each
        raise NotFoundError(
            "That ruling is not on the sheet. It may have been withdrawn or undone."
        )


@dataclass(frozen=True)
class HandResult:
    """What one hand scores, and whether the game goes on after it."""

    sides: tuple[SideScore, ...]
    outcome: Outcome | None
    tie_break: bool


def opening_standings(record: Record) -> tuple[Standing, ...]:
    return record.start or (Standing(),) * len(record.seating.sides)


def replay(record: Record) -> GameScore:
    """Score a record that `check_record` accepts."""
    rules, seating, dealer = record.rules, record.seating, record.first_dealer
    standings = opening_standings(record)
    counted: list[HandScore] = []
    rest: list[HandScore] = []
    outcome: Outcome | None = None
    tie_break, reneges = False, (0,) * len(standings)
    incidents = [*incidents_of(record), ()]
    for index in range(record.open_index + 1):
        hand, earlier, counted_bags = record.hand(index), seating, rules.bag_limit
        seating = replace(seating, players=hand.players) if hand.players else seating
        dealer = dealer if hand.dealer is None else hand.dealer
        rules = amended(rules, hand.rules)
        if rules.bag_limit and not counted_bags and not outcome:
            standings = tuple(replace(each, bags=0) for each in standings)
        moment = Moment(index + 1, record.is_first_hand(index), hand.last, tie_break, reneges)
        breaches = () if outcome else find_breaches(rules, seating, hand.sides, standings)
        sides: tuple[SideScore, ...] = ()
        if hand.finished and not outcome:
            result = _result(
                rules, seating, hand.sides, standings, record.bids_itself(index), moment
            )
            sides, outcome, tie_break = result.sides, result.outcome, result.tie_break
            standings = tuple(side.after for side in sides)
            reneges = tuple(n + entry.reneges for n, entry in zip(reneges, hand.sides, strict=True))
        swaps = tuple(_substitutions(earlier, hand)) if hand.players else ()
        scored = HandScore(
            index, hand, seating, dealer, rules, breaches, sides, incidents[index], swaps
        )
        (counted if sides else rest).append(scored)
        dealer = seating.left_of(dealer)

    if outcome is None and record.called:
        outcome = called_outcome(record.called, rules, seating, hand.sides, moment)
    *uncounted, in_play = rest
    return GameScore(record, tuple(counted), tuple(uncounted), in_play, standings, outcome, moment)


def if_played(score: GameScore, sides: Sequence[SideEntry]) -> HandResult:
    """What `replay` would make of the hand in play, if it ended with these bids and books."""
    hand = score.in_play
    bids_itself = score.record.bids_itself(hand.index)
    return _result(hand.rules, hand.seating, sides, score.standings, bids_itself, score.moment)


def _result(
    rules: Rules,
    seating: Seating,
    entries: Sequence[SideEntry],
    before: Sequence[Standing],
    bids_itself: bool,
    moment: Moment,
) -> HandResult:
    sides = score_hand(rules, seating, entries, before, bids_itself)
    ending = ending_after(rules, seating, sides, moment)
    outcome = ending if isinstance(ending, Outcome) else None
    return HandResult(_noting_boston(sides, outcome), outcome, isinstance(ending, Tied))


def _substitutions(earlier: Seating, hand: Hand) -> Iterator[NameChange]:
    for seat, last in enumerate(hand.players or ()):
        between = (each.name for each in hand.came_and_went if each.seat == seat)
        names = (earlier.players[seat], *between, last)
        yield from (NameChange(seat, was, now) for was, now in pairwise(names) if was != now)


def _noting_boston(sides: tuple[SideScore, ...], outcome: Outcome | None) -> tuple[SideScore, ...]:
    if outcome is None or outcome.ended_by is not EndedBy.BOSTON:
        return sides
    line = Line(Rule.BOSTON, 0, "Boston: won every book, and with it the game.", Mark.BOSTON)
    return tuple(
        replace(score, lines=(*score.lines, line)) if side == outcome.winner else score
        for side, score in enumerate(sides)
    )
