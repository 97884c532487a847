"""One page of a long list."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

Item = TypeVar("Item")


@dataclass(frozen=True)
class Page(Generic[Item]):
    entries: Sequence[Item]
    previous: int | None
    """The number of the page before, if there is one."""
    next: int | None


def page_of(from_here_on: Sequence[Item], number: int, size: int) -> Page[Item]:
    """Page `number`, from a list that starts on it. One entry too many shows that more follow."""
    return Page(
        entries=from_here_on[:size],
        previous=number - 1 if number > 1 else None,
        next=number + 1 if len(from_here_on) > size else None,
    )
