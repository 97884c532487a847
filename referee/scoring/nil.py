"""Nils, each on its own or a side's two as one bid."""

from collections.abc import Sequence

from referee.record.entry import Nil, SideEntry
from referee.rules.choices import FailedNilBooks, FailedNilCost
from referee.rules.ids import Rule
from referee.rules.options import Rules
from referee.rules.seating import Seating
from referee.scoring.bags import take_bags
from referee.scoring.lines import Mark
from referee.scoring.tally import Tally
from referee.words import count, listed


def is_double_nil(rules: Rules, entry: SideEntry) -> bool:
    """Whether both partners bid nil at a table where that is one bid."""
    return rules.double_nil_points is not None and len(entry.nils) == 2


def score_nils(tally: Tally, seating: Seating) -> None:
    rules, nils = tally.rules, tally.entry.nils
    if is_double_nil(rules, tally.entry):
        names = listed(seating.names[nil.seat] for nil in nils)
        _score(tally, nils, names, "double nil", rules.double_nil_points or 0)
        return
    for nil in nils:
        kind, worth = (
            ("blind nil", rules.blind_nil_points) if nil.blind else ("nil", rules.nil_points)
        )
        _score(tally, [nil], seating.names[nil.seat], kind, worth or 0)


def _score(tally: Tally, nils: Sequence[Nil], name: str, kind: str, worth: int) -> None:
    rules, entry, is_blind = tally.rules, tally.entry, all(nil.blind for nil in nils)
    rule, taken = Rule.BLIND_NIL if is_blind else Rule.NIL, sum(map(tally.taken_on, nils))
    # With no bid to take a penalty from, it falls on the nils.
    is_forfeit = entry.bid == 0 and entry.is_penalized
    if not (taken or is_forfeit):
        tally.nils_made += [nil.seat for nil in nils]
        spared = ", since the other side reneged" * any(nil.books for nil in nils)
        tally.add(
            rule, worth, f"{name} made {kind}{spared}.", Mark.BLIND_NIL if is_blind else Mark.NIL
        )
        return
    penalty = "lost challenge" if entry.challenges_lost else "penalty"
    cause = f"took {count(taken, 'book')}" if taken else f"falls with the {penalty}"
    if rules.failed_nil_cost is FailedNilCost.NOTHING and not is_forfeit:
        points, cost = 0, "it fails, and costs nothing"
    elif tally.spoiled:
        points, cost = 0, "it costs the bid instead of its own points"
    else:
        points, cost, tally.stuck = -worth, "stuck", True
    tally.add(rule, points, f"{name}'s {kind} {cause}: {cost}.", Mark.FAILED_NIL)
    if rules.failed_nil_books is FailedNilBooks.BAGS:
        take_bags(tally, taken, f"from {name}'s {kind}")
