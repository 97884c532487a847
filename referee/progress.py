"""Telling whoever waits how far a long job has got. Private."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[str], None]
"""Called often, with a phrase such as “Importing game 20 of 500”."""
_SECONDS_BETWEEN_LINES = 1.0


def unwatched(_: str) -> None:
    """Progress that nobody is waiting to see."""


def counting(items: Iterable[T], total: int, doing: str, progress: Progress) -> Iterator[T]:
    for number, item in enumerate(items, start=1):
        progress(f"{doing} {number:,} of {total:,}")
        yield item


def in_terminal() -> Progress:
    """A line a second on standard error, and none for a job that is quicker than that."""
    due: float | None = None

    def show(text: str) -> None:
        nonlocal due
        now = time.monotonic()
        if due is None or now >= due:
            if due is not None:
                print(f"{text}…", file=sys.stderr, flush=True)
            due = now + _SECONDS_BETWEEN_LINES

    return show
