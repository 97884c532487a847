"""Whether a hand ends the game, who wins and why."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.record.entry import SideEntry, Standing
from referee.record.game import Called
from referee.record.log import EndedBy
from referee.rules.ids import Rule
from referee.rules.options import Rules
from referee.rules.seating import Seating
from referee.scoring.boston import boston_side
from referee.scoring.lines import SideScore
from referee.words import count, figure

_RULE_OF_ENDING = {
    EndedBy.BOSTON: Rule.BOSTON,
    EndedBy.STUCKS: Rule.STUCK_OUT,
    EndedBy.FLOOR: Rule.FLOOR,
    EndedBy.POINTS: Rule.WINNING,
    EndedBy.CALLED: Rule.CALLED,
    EndedBy.RENEGES: Rule.RENEGE_OUT,
    EndedBy.FIRST_HAND: Rule.FIRST_HAND_MINIMUM,
    EndedBy.HANDS: Rule.LAST_HAND,
    EndedBy.TIME: Rule.LAST_HAND,
}


@dataclass(frozen=True)
class Outcome:
    winner: int | None
    ended_by: EndedBy
    why: str

    @property
    def rule(self) -> Rule:
        return _RULE_OF_ENDING[self.ended_by]


class Tied:
    """The game would be over, but the highest total is shared: everyone plays another hand."""


@dataclass(frozen=True, slots=True)
class Moment:
    """Where a hand comes in its game."""

    number: int
    is_first: bool
    """False for the first one after paper."""
    is_called_last: bool
    is_tie_break: bool
    reneges: tuple[int, ...]
    """Each side's, in the hands before it."""


def limit_reached(rules: Rules, moment: Moment) -> EndedBy | None:
    """What makes this the last hand, whatever the totals."""
    if rules.hand_limit and moment.number >= rules.hand_limit:
        return EndedBy.HANDS
    return EndedBy.TIME if moment.is_called_last else None


def renege_loses(rules: Rules, reneges: int) -> bool:
    """Whether a side's renege puts it out, when it brings its count in the game to this."""
    return rules.reneges_that_lose is not None and reneges >= rules.reneges_that_lose


def is_out_by_renege(rules: Rules, entry: SideEntry, earlier_reneges: int) -> bool:
    return entry.reneges > 0 and renege_loses(rules, earlier_reneges + entry.reneges)


def winner_by_renege(rules: Rules, entries: Sequence[SideEntry], moment: Moment) -> int | None:
    """The side that wins however this hand is played out."""
    out = [is_out_by_renege(rules, *each) for each in zip(entries, moment.reneges, strict=True)]
    return out.index(False) if out.count(True) == 1 else None


def books_to_stay_in(rules: Rules, moment: Moment) -> int:
    """A side that wins fewer in this hand can be out. 0 where there is no such limit."""
    return (rules.first_hand_minimum or 0) if moment.is_first else 0


def stuck_limit_reached(rules: Rules, standing: Standing) -> str | None:
    if rules.stucks_in_a_row and standing.stucks_in_a_row >= rules.stucks_in_a_row:
        return f"{count(standing.stucks_in_a_row, 'stuck')} in a row"
    if rules.stucks_in_a_game and standing.stucks >= rules.stucks_in_a_game:
        return f"{count(standing.stucks, 'stuck')} in the game"
    return None


def ending_after(
    rules: Rules, seating: Seating, scores: Sequence[SideScore], moment: Moment
) -> Outcome | Tied | None:
    if rules.boston and rules.boston.ends_the_game:
        boston = boston_side(rules, seating, [score.entry for score in scores])
        if boston is not None:
            why = f"{seating.side_names[boston]} won every book: a Boston."
            return Outcome(boston, EndedBy.BOSTON, why)

    out = [
        found for side in seating.sides if (found := _put_out(rules, seating, side, scores, moment))
    ]
    for losers in (out, [each for each in out if each.ended_by is EndedBy.RENEGES]):
        if len(losers) == 1:
            return losers[0]

    totals = [score.after.total for score in scores]
    there = sum(rules.target is not None and total >= rules.target for total in totals)
    ended_by = (
        EndedBy.POINTS if out or there or moment.is_tie_break else limit_reached(rules, moment)
    )
    if ended_by is None:
        return None
    if totals.count(max(totals)) > 1:
        return Tied()
    winner = totals.index(max(totals))
    highest = f"{seating.side_names[winner]} had the highest total"
    if out:
        why = f"Both sides are out, so the higher total wins. {out[0].why} {out[1].why}"
    elif moment.is_tie_break:
        why = f"{highest} after the tie-break."
    elif ended_by is EndedBy.HANDS:
        why = f"Hand {moment.number} was the last of the game, and {highest}."
    elif ended_by is EndedBy.TIME:
        why = f"Hand {moment.number} was called as the last, and {highest}."
    elif there > 1:
        why = f"More than one side reached {rules.target}, and {highest}."
    else:
        why = f"{seating.says(winner, 'were', 'was')} first to {rules.target}."
    return Outcome(winner, ended_by, why)


def called_outcome(
    called: Called, rules: Rules, seating: Seating, entries: Sequence[SideEntry], moment: Moment
) -> Outcome:
    """`entries` are those of the hand that was left unfinished."""
    if called.winner is None:
        return Outcome(None, EndedBy.CALLED, "The table stopped early, with no winner.")
    if called.winner == winner_by_renege(rules, entries, moment):
        loser = 1 - called.winner
        why = _lost_by_reneges(seating, loser, entries[loser], moment)
        why += f" Hand {moment.number} was not scored."
    else:
        why = f"The table stopped early and gave the game to {seating.side_names[called.winner]}."
    return Outcome(called.winner, EndedBy.CALLED, why)


def _lost_by_reneges(seating: Seating, side: int, entry: SideEntry, moment: Moment) -> str:
    reneges = count(moment.reneges[side] + entry.reneges, "renege")
    return f"{seating.side_names[side]} had {reneges}, and that loses the game."


def _put_out(
    rules: Rules, seating: Seating, side: int, scores: Sequence[SideScore], moment: Moment
) -> Outcome | None:
    """The other side's win, if this side is out. These limits exist only with two sides."""
    score, entry, name = scores[side], scores[side].entry, seating.side_names[side]
    if is_out_by_renege(rules, entry, moment.reneges[side]):
        return Outcome(1 - side, EndedBy.RENEGES, _lost_by_reneges(seating, side, entry, moment))
    won, least = entry.books or 0, books_to_stay_in(rules, moment)
    if won < least and entry.bid != 0 and not scores[1 - side].entry.is_penalized:
        why = f"{name} won {count(won, 'book')} in the first hand, and under {least} loses."
        return Outcome(1 - side, EndedBy.FIRST_HAND, why)
    if score.stuck and (limit := stuck_limit_reached(rules, score.after)):
        return Outcome(1 - side, EndedBy.STUCKS, f"{name} had {limit}.")
    if rules.floor is not None and score.after.total <= rules.floor:
        why = f"{name} fell to {figure(score.after.total)}, and {figure(rules.floor)} loses."
        return Outcome(1 - side, EndedBy.FLOOR, why)
    return None
