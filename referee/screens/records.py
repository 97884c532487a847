"""The list of players and partnerships, each with its record in a line."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from referee.screens.paging import page_of
from referee.standings.appearances import Career, streak_length, streaks
from referee.standings.merges import Merges
from referee.words import count, search_key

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


def other_players(
    careers: Sequence[Career], party: str, merges: Merges, sat_with: Collection[str]
) -> list[RecordLine]:
    """Everyone who might be this player under another name, the most alike first."""

    def likeness(other: Career) -> float:
        return SequenceMatcher(None, search_key(party), search_key(other.party)).ratio()

    ruled_out = {*sat_with, *merges.by_key}
    others = (c for c in careers if not (c.is_pair or c.party in ruled_out))
    ranked = sorted(others, key=lambda each: (-likeness(each), each.party))
    return [RecordLine(each.party, each.name, _results(each)) for each in ranked]


def _results(career: Career) -> str:
    games = len(career.results)
    return f"Won {career.wins} of {count(games, 'game')}" if games else "No result yet"


def _detail(career: Career) -> str:
    results, tallies = career.results, career.tallies
    parts = [_results(career), f"made {tallies['bids_made']} of {count(tallies['bids'], 'bid')}"]
    if streak_length(results) > 1:
        _, streak = streaks(results)
        parts.append(f"{streak} in a row")
    return " · ".join(parts)
