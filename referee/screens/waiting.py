"""Who is next: the waiting list's page, and its line on other screens."""

from collections.abc import Iterable
from dataclasses import dataclass

from referee.standings.waiting import Party, WaitingList, names_in
from referee.words import listed, person_key

_MOST_NAMED = 3
_MOST_PAIRS = 4
_MOST_NAMES = 8


@dataclass(frozen=True)
class NextUp:
    first: str
    rest: str
    """Such as “then Ty & Rex, Lu and 4 more”."""


def next_up(
    line: WaitingList, most_named: int = _MOST_NAMED, for_partners: bool = False
) -> NextUp | None:
    if not line:
        return None
    if for_partners and len(names_in(line)) == 1:
        return NextUp(line[0].label, "who needs a partner")
    first, *rest = (party.label for party in line[:most_named])
    rest += [f"{len(line) - most_named} more"] if len(line) > most_named else []
    return NextUp(first, f"then {listed(rest)}" if rest else "")


def parties_on_offer(
    line: WaitingList,
    recent_names: Iterable[str],
    recent_pairs: Iterable[tuple[str, str]],
    playing: Iterable[str],
) -> list[Party]:
    """Recent pairs and players who are neither waiting nor at a table."""
    busy = set(map(person_key, (*playing, *names_in(line))))
    pairs = [party for party in map(Party, recent_pairs) if not party.people & busy]
    singles = [Party((name,)) for name in recent_names if person_key(name) not in busy]
    return pairs[:_MOST_PAIRS] + singles[:_MOST_NAMES]
