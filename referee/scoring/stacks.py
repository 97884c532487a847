"""Penalty books that a table may have moved between its stacks by hand, before counting."""

from collections.abc import Sequence
from dataclasses import replace

from referee.errors import ImpossibleError
from referee.record.entry import SideEntry
from referee.rules.choices import RenegePenalty, WrongedSide
from referee.rules.ids import Rule
from referee.rules.options import Rules
from referee.scoring.penalty import challenges_costing


def books_owed_across(rules: Rules, sides: Sequence[SideEntry]) -> int:
    """Books that side 0 owes side 1 (negative: the other way), before counting its stack."""
    if len(sides) != 2 or not any(entry.challenges_lost for entry in sides):
        return 0
    gains = rules.wronged_side is WrongedSide.GAINS_BOOKS
    first, second = (
        challenges_costing(RenegePenalty.TRANSFER, rules, entry, 2) + entry.reneges * gains
        for entry in sides
    )
    return rules.renege_books * (first - second)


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
