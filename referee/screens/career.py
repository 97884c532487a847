"""The record of one player or partnership."""

from collections.abc import Callable
from dataclasses import dataclass

from referee.standings.appearances import PAIR_JOIN, Career, streaks
from referee.standings.merges import Merges
from referee.words import person_key


@dataclass(frozen=True)
class MergeLine:
    name: str
    into: str
    is_apart_somewhere: bool
    """Whether a game has two of the person's names, and so gives this one a record of its own."""


def merge_lines(party: str, merges: Merges, has_record: Callable[[str], object]) -> list[MergeLine]:
    """Each merge that has a part in making this player one person."""
    return [
        MergeLine(each.name, each.into, bool(has_record(person_key(each.name))))
        for each in merges.of_person(party)
        if PAIR_JOIN not in party
    ]


def career_lines(career: Career) -> dict[str, str | int]:
    """Each figure, under its label."""
    tallies = career.tallies
    most_wins, streak = streaks(career.results)
    return {
        "Games won": f"{career.wins} of {len(career.results)}",
        "Streak now": streak or "none",
        "Most wins in a row": most_wins,
        "Hands played": tallies["hands"],
        "Bids made": f"{tallies['bids_made']} of {tallies['bids']}",
        "Nils made": f"{tallies['nils_made']} of {tallies['nils']}",
        "Blinds made": f"{tallies['blinds_made']} of {tallies['blinds']}",
        "Bostons": tallies["bostons"],
        "Reneges ruled": tallies["reneges"],
        "Challenges lost by their side": tallies["challenges_lost"],
    }
