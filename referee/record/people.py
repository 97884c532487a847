"""The people of a game. A seat can have several, one after another."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from referee.rules.seating import Seating


@dataclass(frozen=True, slots=True)
class Person:
    seat: int
    name: str
    """As entered, so empty for an unnamed player."""

    def seated(self, seating: Seating) -> Seating:
        """The table with this person in their seat."""
        players = (self.name if seat == self.seat else n for seat, n in enumerate(seating.players))
        return replace(seating, players=tuple(players))

    def name_at(self, seating: Seating) -> str:
        """Their name, to put in a sentence."""
        return self.seated(seating).names[self.seat]


def people_of(players: Iterable[str]) -> list[Person]:
    return [Person(seat, name) for seat, name in enumerate(players)]


@dataclass(frozen=True, slots=True)
class NameChange:
    """A seat's name before and after a renaming, or a substitution."""

    seat: int
    was: str
    now: str


class Renaming:
    """From each person's earlier name to their present one."""

    def __init__(self, changes: Iterable[NameChange] = ()) -> None:
        self._names = {Person(each.seat, each.was): each.now for each in changes}

    def of(self, seat: int, name: str) -> str:
        return self._names.get(Person(seat, name), name)

    def of_lineup(self, players: Iterable[str]) -> tuple[str, ...]:
        return tuple(self.of(seat, name) for seat, name in enumerate(players))

    def after(self, changes: Iterable[NameChange]) -> "Renaming":
        """This renaming, for names as they were before `changes` too."""
        earlier = Renaming(replace(each, now=self.of(each.seat, each.now)) for each in changes)
        earlier._names = self._names | earlier._names
        return earlier
