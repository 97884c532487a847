"""The list of players and partnerships, each with its record in a line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from referee.screens.paging import page_of
from referee.standings.appearances import Career, streak_length, streaks
from referee.words import count

_PAGE_SIZE = 50


@dataclass(frozen=True)
class RecordLine:
    party: str
    name: str
    detail: str


@dataclass(frozen=True)
class Records:
    groups: Mapping[str, list[RecordLine]]
    """By heading. A group with nobody on this page is left out."""
    previous: int | None
    next: int | None


def records_screen(careers: Sequence[Career], number: int) -> Records:
    skip = (number - 1) * _PAGE_SIZE
    players, pairs = (
        page_of([each for each in careers if each.is_pair is is_pair][skip:], number, _PAGE_SIZE)
        for is_pair in (False, True)
    )
    groups = {
        heading: [RecordLine(each.party, each.name, _detail(each)) for each in page.entries]
        for heading, page in (("Players", players), ("Partnerships", pairs))
        if page.entries
    }
    return Records(groups, players.previous, players.next or pairs.next)


def _detail(career: Career) -> str:
    results, tallies = career.results, career.tallies
    parts = [
        f"Won {career.wins} of {count(len(results), 'game')}" if results else "No result yet",
        f"made {tallies['bids_made']} of {count(tallies['bids'], 'bid')}",
    ]
    if streak_length(results) > 1:
        _, streak = streaks(results)
        parts.append(f"{streak} in a row")
    return " · ".join(parts)
