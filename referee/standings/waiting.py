"""The waiting list, and who takes the losers' seats."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from referee.errors import ImpossibleError, UnansweredError
from referee.rules.seating import Seating
from referee.scoring.replay import GameScore
from referee.standings.merges import NO_MERGES, Merges
from referee.words import MAX_NAME, check_text, listed, person_key

MOST_WAITING = 40
# A pair is often typed into one box.
_BETWEEN_NAMES = re.compile(r" ?[&+] ?| and ", re.IGNORECASE)


@dataclass(frozen=True)
class Party:
    """One player, or a pair who want to be partners."""

    names: tuple[str, ...]
    short_name: str = ""

    @property
    def people(self) -> frozenset[str]:
        return _keys(self.names)

    @property
    def label(self) -> str:
        return " & ".join(Seating(self.names, partners=False).names)


WaitingList = tuple[Party, ...]


@dataclass(frozen=True)
class Changeover:
    """The table once the next in line have sat down."""

    sitting_down: WaitingList
    players: tuple[str, ...]
    short_names: tuple[str, ...]

    @property
    def newcomers(self) -> list[str]:
        return names_in(self.sitting_down)

    @property
    def text(self) -> str:
        verb = "sits" if len(self.newcomers) == 1 else "sit"
        return f"{listed(party.label for party in self.sitting_down)} {verb} down"


def names_in(line: Iterable[Party]) -> list[str]:
    return [name for party in line for name in party.names]


def joined(line: WaitingList, names: Iterable[str], merges: Merges = NO_MERGES) -> WaitingList:
    """With a party at the back. Someone who finds a partner keeps their place."""
    given = [*filter(None, names)]
    both = _BETWEEN_NAMES.split(given[0]) if len(given) == 1 else []
    party = Party(tuple(both if len(both) == 2 and all(both) else given))
    if not party.names:
        raise UnansweredError("Give a name, or two for a pair.", "first")
    for name in party.names:
        check_text(name, "A name", MAX_NAME)
    if len(party.people) < len(party.names):
        raise UnansweredError(f"Both are called {party.names[0]}. Add an initial.", "second")
    if len(set(map(merges.person, party.names))) < len(party.names):
        raise UnansweredError(f"{party.label} are merged as one person. Add an initial.", "second")
    known = _parties_of(line, merges.every_name(party.names))
    if any(each.people == party.people for each in known):
        return line
    if pair := next((each for each in known if len(each.names) > 1), None):
        raise ImpossibleError(f"{pair.label} are already waiting as a pair. Take them off first.")
    if known and len(party.names) == 1:
        raise ImpossibleError(f"{party.label} is already waiting, as {known[0].label}.")
    if known:
        return tuple(party if each == known[0] else each for each in line if each not in known[1:])
    if len(line) >= MOST_WAITING:
        raise ImpossibleError(f"The waiting list is full: it holds {MOST_WAITING}.")
    return (*line, party)


def without(line: WaitingList, players: Iterable[str]) -> WaitingList:
    """Whoever's partner leaves the list waits on alone."""
    gone = _keys(players)
    rest = (
        Party(tuple(name for name in party.names if person_key(name) not in gone))
        if party.people & gone
        else party
        for party in line
    )
    return tuple(party for party in rest if party.names)


def _parties_of(line: WaitingList, players: Iterable[str]) -> WaitingList:
    people = _keys(players)
    return tuple(party for party in line if party.people & people)


def put_ahead(line: WaitingList, name: str, of: str) -> WaitingList:
    """Both are named, so that the same tap sent twice moves nobody twice."""
    moved, passed = _parties_of(line, [name]), _parties_of(line, [of])
    if not (moved and passed) or line.index(moved[0]) <= line.index(passed[0]):
        return line
    rest, place = [party for party in line if party not in moved], line.index(passed[0])
    return (*rest[:place], *moved, *rest[place:])


def put_back(before: WaitingList, after: WaitingList, since: WaitingList) -> WaitingList:
    """Reverse the change from `before` to `after`, and keep whatever has happened `since`."""
    gone = names_in(without(after, names_in(since)))
    return without(before, gone) + without(since, (*names_in(after), *names_in(before)))


def getting_up(score: GameScore, next_players: Iterable[str]) -> WaitingList:
    """Those of a game who are not in the next, best score first. Nobody can call the unnamed."""
    seating = score.in_play.seating
    sides = (
        Party(
            tuple(filter(None, (seating.players[seat] for seat in seating.seats_of(side)))),
            _short_name(score, side),
        )
        for side in sorted(seating.sides, key=lambda side: -score.totals[side])
    )
    return without(tuple(sides), next_players)


def losers_of(score: GameScore) -> tuple[str, ...]:
    seating, winner = score.in_play.seating, score.outcome.winner if score.outcome else None
    if winner is None:
        return ()
    return tuple(
        names_in(getting_up(score, (seating.players[s] for s in seating.seats_of(winner))))
    )


def changeover(
    score: GameScore, line: WaitingList, merges: Merges = NO_MERGES
) -> Changeover | None:
    """None if the game has no winner, or if too few are waiting to take a losing side's seats."""
    if score.outcome is None or score.outcome.winner is None:
        return None
    seating = score.in_play.seating
    losers = [side for side in seating.sides if side != score.outcome.winner]
    losers.sort(key=lambda side: score.totals[side])
    seats = [seat for side in losers for seat in seating.seats_of(side)]
    free = _free_to_sit(line, seating.players, merges)
    sitting = next_pair(free) if seating.partners else _as_many_as_fit(free, len(seats))
    if not sitting:
        return None
    taken = dict(zip(seats, names_in(sitting), strict=False))
    own = sitting[0].short_name if seating.partners and len(sitting) == 1 else ""
    if person_key(own) == person_key(_short_name(score, score.outcome.winner)):
        own = ""
    changed = {seating.side_of(seat) for seat in taken}
    short = tuple(own if side in changed else _short_name(score, side) for side in seating.sides)
    return Changeover(
        sitting,
        tuple(taken.get(seat, name) for seat, name in enumerate(seating.players)),
        short if any(short) else (),
    )


def called_first(line: WaitingList, called: WaitingList) -> WaitingList:
    return (*called, *(party for party in line if party not in called))


def _free_to_sit(line: WaitingList, seated: Iterable[str], merges: Merges) -> list[Party]:
    """Two names can be merged while both are waiting, and then only the first is called."""
    free, placed = [], set(map(merges.person, seated))
    for party in line:
        people = set(map(merges.person, party.names))
        if not people & placed:
            free.append(party)
            placed |= people
    return free


def next_pair(line: Sequence[Party]) -> WaitingList:
    """A single player at the front is partnered with the next one, or else lets a pair by."""
    singles = [party for party in line if len(party.names) == 1]
    for party in line:
        if party not in singles:
            return (party,)
        if len(singles) > 1:
            return tuple(singles[:2])
    return ()


def _as_many_as_fit(line: Sequence[Party], seats: int) -> WaitingList:
    sitting = []
    for party in line:
        if len(party.names) <= seats:
            sitting.append(party)
            seats -= len(party.names)
    return tuple(sitting)


def _short_name(score: GameScore, side: int) -> str:
    return dict(enumerate(score.record.short_names)).get(side, "")


def _keys(names: Iterable[str]) -> frozenset[str]:
    return frozenset(map(person_key, names))
