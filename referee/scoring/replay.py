"""The one pure function from a game record to its score."""

from dataclasses import dataclass, replace

from referee.errors import NotFoundError
from referee.record.game import Hand, Record, Standing
from referee.rules.ids import Rule
from referee.rules.seating import Seating
from referee.scoring.breaches import Breach, find_breaches
from referee.scoring.ending import EndedBy, Outcome, Tied, called_outcome, ending_after
from referee.scoring.hand import Line, Mark, SideScore, score_hand


@dataclass(frozen=True)
class HandScore:
    index: int
    hand: Hand
    seating: Seating
    dealer: int
    breaches: tuple[Breach, ...] = ()
    sides: tuple[SideScore, ...] = ()
    """Empty for the hand in play, and for hands after the end."""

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
    tie_break: bool

    @property
    def totals(self) -> list[int]:
        return [standing.total for standing in self.standings]

    @property
    def seating(self) -> Seating:
        """Who is at the table now, or was when the game ended."""
        return self.counted[-1].seating if self.outcome and self.counted else self.in_play.seating

    @property
    def hands(self) -> tuple[HandScore, ...]:
        """Every hand by index, ending with the one in play."""
        return (*self.counted, *self.uncounted, self.in_play)

    def hand_at(self, index: int) -> HandScore:
        hands = self.hands
        if not 0 <= index < len(hands):
            raise NotFoundError(f"There is no hand {index + 1}.")
        return hands[index]


def opening_standings(record: Record) -> tuple[Standing, ...]:
    return record.start or (Standing(),) * len(record.seating.sides)


def replay(record: Record) -> GameScore:
    """Score a record that `check_record` accepts."""
    rules, seating, dealer = record.rules, record.seating, record.first_dealer
    standings = opening_standings(record)
    counted: list[HandScore] = []
    rest: list[HandScore] = []
    outcome: Outcome | None = None
    tie_break = False
    for index in range(record.open_index + 1):
        hand = record.hand(index)
        seating = Seating(hand.players, rules.partners) if hand.players else seating
        dealer = dealer if hand.dealer is None else hand.dealer
        breaches = () if outcome else find_breaches(rules, seating, hand.sides, standings)
        if outcome or not hand.finished:
            rest.append(HandScore(index, hand, seating, dealer, breaches))
        else:
            sides = score_hand(rules, seating, hand.sides, standings, record.bids_itself(index))
            ending = ending_after(rules, seating, sides, tie_break)
            tie_break = isinstance(ending, Tied)
            outcome = ending if isinstance(ending, Outcome) else None
            sides = _noting_boston(sides, outcome)
            counted.append(HandScore(index, hand, seating, dealer, breaches, sides))
            standings = tuple(side.after for side in sides)
        dealer = seating.left_of(dealer)
    if outcome is None and record.called:
        outcome = called_outcome(record.called, counted[-1].seating if counted else seating)
    *uncounted, in_play = rest
    return GameScore(
        record, tuple(counted), tuple(uncounted), in_play, standings, outcome, tie_break
    )


def _noting_boston(sides: tuple[SideScore, ...], outcome: Outcome | None) -> tuple[SideScore, ...]:
    if outcome is None or outcome.ended_by is not EndedBy.BOSTON:
        return sides
    line = Line(Rule.BOSTON, 0, "Boston: won every book, and with it the game.", Mark.BOSTON)
    return tuple(
        replace(score, lines=(*score.lines, line)) if side == outcome.winner else score
        for side, score in enumerate(sides)
    )
