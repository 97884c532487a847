"""Working out the one count of books that nobody needs to give."""

from collections.abc import Sequence

from referee.errors import ImpossibleError
from referee.rules.ids import Rule
from referee.words import count


def counts_needed(sides: int) -> str:
    return f"Tap the books for {'one side' if sides == 2 else 'every player but one'}."


def with_last_count(counts: Sequence[int | None], books: int) -> list[int]:
    """Every side's books, working out one count that was left out."""
    given = [each for each in counts if each is not None]
    if len(given) < len(counts) - 1:
        raise ImpossibleError(counts_needed(len(counts)))
    if len(given) < len(counts) and sum(given) > books:
        raise ImpossibleError(
            f"That is {sum(given)} books already, but a hand has {count(books, 'book')}.",
            Rule.ENTRIES,
        )
    return [books - sum(given) if each is None else each for each in counts]
