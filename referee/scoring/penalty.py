"""The books that lost renege challenges move."""

from collections.abc import Sequence
from dataclasses import replace

from referee.errors import ImpossibleError
from referee.record.entry import SideEntry
from referee.rules.ids import Rule
from referee.rules.options import RenegePenalty, Rules
from referee.words import count


def penalty_in_force(rules: Rules, sides: int, bids_itself: bool = False) -> RenegePenalty:
    """Books cannot go across to several sides, and a hand with no bids cannot be stuck."""
    if rules.renege_penalty is RenegePenalty.TRANSFER and sides > 2:
        return RenegePenalty.DEDUCT
    if rules.renege_penalty is RenegePenalty.STUCK and bids_itself:
        return RenegePenalty.DEDUCT
    return rules.renege_penalty


def penalty_cost(rules: Rules, sides: int, bids_itself: bool = False) -> str:
    if penalty_in_force(rules, sides, bids_itself) is RenegePenalty.STUCK:
        return "a stuck"
    return count(rules.renege_books, "book")


def shifts(rules: Rules, sides: Sequence[SideEntry], bids_itself: bool) -> list[int]:
    """Books gained or lost by each side. They decide only whether its bid is made."""
    penalty = penalty_in_force(rules, len(sides), bids_itself)
    if penalty is RenegePenalty.STUCK:
        return [0] * len(sides)
    lost = [entry.challenges_lost for entry in sides]
    cancelled = min(lost) if penalty is RenegePenalty.TRANSFER else 0
    paid = [
        min(rules.renege_books * (entry.challenges_lost - cancelled), entry.books or 0)
        for entry in sides
    ]
    if penalty is RenegePenalty.TRANSFER:
        return [paid[1] - paid[0], paid[0] - paid[1]]
    return [-books for books in paid]


def asks_about_stacks(rules: Rules, sides: int) -> bool:
    """Whether a table might have moved penalty books by hand before counting."""
    return penalty_in_force(rules, sides) is RenegePenalty.TRANSFER


def books_owed_across(rules: Rules, sides: Sequence[SideEntry]) -> int:
    """Books that side 0 owes side 1 (negative: the other way), before counting its stack."""
    if not asks_about_stacks(rules, len(sides)):
        return 0
    return rules.renege_books * (sides[0].challenges_lost - sides[1].challenges_lost)


def as_really_won(rules: Rules, sides: Sequence[SideEntry]) -> tuple[SideEntry, ...]:
    """Take back penalty books that the table has already moved between the stacks by hand."""
    owed = books_owed_across(rules, sides)
    if not owed:
        return tuple(sides)
    first, second = (entry.books or 0 for entry in sides)
    giver, taker = (first, second) if owed > 0 else (second, first)
    if giver == 0 or taker < abs(owed):
        raise ImpossibleError(
            "These stacks do not tell what each side really won. "
            "Put the moved books back, and count them as they were won.",
            Rule.RENEGE,
        )
    return replace(sides[0], books=first + owed), replace(sides[1], books=second - owed)
