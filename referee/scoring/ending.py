"""Whether a hand ends the game, who wins and why."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.record.entry import SideEntry, Standing
from referee.record.game import Called
from referee.record.log import EndedBy
from referee.rules.ids import Rule
from referee.rules.options import Boston, Rules
from referee.rules.seating import Seating
from referee.scoring.hand import SideScore, swept
from referee.words import count, figure

_RULE_OF_ENDING = {
    EndedBy.BOSTON: Rule.BOSTON,
    EndedBy.STUCKS: Rule.STUCK_OUT,
    EndedBy.FLOOR: Rule.FLOOR,
    EndedBy.POINTS: Rule.WINNING,
    EndedBy.CALLED: Rule.CALLED,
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


def boston_side(rules: Rules, seating: Seating, sides: Sequence[SideEntry]) -> int | None:
    books = sum(entry.books or 0 for entry in sides)
    for side, entry in enumerate(sides):
        if rules.boston is None or not swept(entry, books):
            continue
        if rules.boston is Boston.WINS_IF_BID and entry.bid != books:
            continue
        opponents = len(seating.seats) - len(seating.seats_of(side))
        if sum(len(other.nils) for other in sides) - len(entry.nils) < opponents:
            return side
    return None


def stuck_limit_reached(rules: Rules, standing: Standing) -> str | None:
    if rules.stucks_in_a_row and standing.stucks_in_a_row >= rules.stucks_in_a_row:
        return f"{count(standing.stucks_in_a_row, 'stuck')} in a row"
    if rules.stucks_in_a_game and standing.stucks >= rules.stucks_in_a_game:
        return f"{count(standing.stucks, 'stuck')} in the game"
    return None


def ending_after(
    rules: Rules, seating: Seating, scores: Sequence[SideScore], tie_break: bool
) -> Outcome | Tied | None:
    boston = boston_side(rules, seating, [score.entry for score in scores])
    if boston is not None:
        why = f"{seating.side_names[boston]} won every book: a Boston."
        return Outcome(boston, EndedBy.BOSTON, why)
    out = [
        outcome
        for side, score in enumerate(scores)
        if (outcome := _put_out(rules, seating, side, score))
    ]
    if len(out) == 1:
        return out[0]
    totals = [score.after.total for score in scores]
    highest = max(totals)
    if not (out or tie_break or highest >= rules.target):
        return None
    if totals.count(highest) > 1:
        return Tied()
    winner = totals.index(highest)
    name = seating.side_names[winner]
    if out:
        why = f"Both sides are out, so the higher total wins. {out[0].why} {out[1].why}"
    elif tie_break:
        why = f"{name} had the highest total after the tie-break."
    elif sum(total >= rules.target for total in totals) > 1:
        why = f"More than one side reached {rules.target}, and {name} had the highest total."
    else:
        why = f"{seating.says(winner, 'were', 'was')} first to {rules.target}."
    return Outcome(winner, EndedBy.POINTS, why)


def called_outcome(called: Called, seating: Seating) -> Outcome:
    if called.winner is None:
        return Outcome(None, EndedBy.CALLED, "The table stopped early, with no winner.")
    why = f"The table stopped early and gave the game to {seating.side_names[called.winner]}."
    return Outcome(called.winner, EndedBy.CALLED, why)


def _put_out(rules: Rules, seating: Seating, side: int, score: SideScore) -> Outcome | None:
    """The other side's win, if this side is out. These limits exist only with two sides."""
    if score.stuck and (limit := stuck_limit_reached(rules, score.after)):
        return Outcome(1 - side, EndedBy.STUCKS, f"{seating.side_names[side]} had {limit}.")
    if rules.floor is not None and score.after.total <= rules.floor:
        why = (
            f"{seating.side_names[side]} fell to {figure(score.after.total)}, "
            f"and {figure(rules.floor)} loses."
        )
        return Outcome(1 - side, EndedBy.FLOOR, why)
    return None
