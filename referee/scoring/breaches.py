"""Bids that break a rule but could happen at a table, which may let them stand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from referee.errors import RefereeError
from referee.record.entry import BreachKind, SideEntry, Standing, Waiver
from referee.rules.ids import Rule
from referee.rules.options import Rules
from referee.rules.seating import Seating
from referee.scoring.nil import is_double_nil


@dataclass(frozen=True)
class Breach:
    kind: BreachKind
    side: int | None
    rule: Rule
    text: str

    @property
    def waiver(self) -> Waiver:
        """What a hand holds if the table let this stand."""
        return Waiver(self.kind, self.side)


class BreachError(RefereeError):
    """An entry that is against the rules, unless the table lets it stand."""

    def __init__(self, breaches: Sequence[Breach]) -> None:
        super().__init__(" ".join(breach.text for breach in breaches), breaches[0].rule)
        self.breaches = tuple(breaches)


def points_behind(standings: Sequence[Standing], side: int) -> int:
    return max(standing.total for standing in standings) - standings[side].total


def may_go_blind(rules: Rules, standings: Sequence[Standing], side: int) -> bool:
    """Whether a side may call a blind or a blind nil before the next deal."""
    plays_blinds = rules.blind_minimum is not None or rules.blind_nil_points is not None
    return plays_blinds and points_behind(standings, side) >= rules.blind_deficit


def find_breaches(
    rules: Rules, seating: Seating, sides: Sequence[SideEntry], before: Sequence[Standing]
) -> tuple[Breach, ...]:
    """The breaches in the bids that have been made so far."""
    found = [
        breach
        for side, entry in enumerate(sides)
        for breach in _of_side(rules, seating, side, entry, before)
    ]
    bids = [entry.bid for entry in sides if entry.bid is not None]
    are_all_in = len(bids) == len(seating.sides)
    if are_all_in and sum(bids) == rules.banned_total:
        text = f"The bids add up to {sum(bids)}, which this table does not allow."
        found.append(Breach(BreachKind.BANNED_TOTAL, None, Rule.BANNED_BIDS, text))
    is_exempt = any(is_double_nil(rules, entry) for entry in sides)
    if are_all_in and sum(bids) < rules.table_minimum and not is_exempt:
        text = f"The bids add up to {sum(bids)}, under the table's {rules.table_minimum}."
        found.append(Breach(BreachKind.TABLE_MINIMUM, None, Rule.TABLE_MINIMUM, text))
    return tuple(sorted(found, key=lambda breach: list(BreachKind).index(breach.kind)))


def refuse_new_breaches(before: Sequence[Breach], after: Sequence[Breach]) -> None:
    if new := [breach for breach in after if breach not in before]:
        raise BreachError(new)


def _of_side(
    rules: Rules, seating: Seating, side: int, entry: SideEntry, before: Sequence[Standing]
) -> Iterator[Breach]:
    name = seating.side_names[side]
    is_exempt = is_double_nil(rules, entry) or (bool(entry.nils) and not rules.partners)
    if entry.bid in rules.banned_bids:
        text = f"{name} bid {entry.bid}, which this table does not allow."
        yield Breach(BreachKind.BANNED_BID, side, Rule.BANNED_BIDS, text)
    if entry.bid is not None and entry.bid < rules.board and not is_exempt:
        text = f"{name} bid {entry.bid}, under the board of {rules.board}."
        yield Breach(BreachKind.BOARD, side, Rule.BOARD, text)
    if entry.blind and entry.bid is not None and entry.bid < (rules.blind_minimum or 0):
        text = (
            f"{name} went blind for {entry.bid}, and a blind must be {rules.blind_minimum} or more."
        )
        yield Breach(BreachKind.BLIND_MINIMUM, side, Rule.BLIND, text)
    went_blind = entry.blind or any(nil.blind for nil in entry.nils)
    if went_blind and not may_go_blind(rules, before, side):
        behind = points_behind(before, side)
        position = f"only {behind} behind" if behind else "level or ahead"
        text = f"{name} went blind when {position}, and must be {rules.blind_deficit} behind."
        rule = Rule.BLIND if entry.blind else Rule.BLIND_NIL
        yield Breach(BreachKind.BLIND_DEFICIT, side, rule, text)
