"""Names that are one person's. Games keep them as written, and the records add them together."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from referee.errors import ImpossibleError
from referee.record.game import Record
from referee.rules.seating import Seating
from referee.words import MAX_NAME, check_text, person_key, quoted

MAX_MERGES = 1000


@dataclass(frozen=True)
class Merge:
    name: str
    into: str
    """The name that it counts as, which may itself be merged into another."""
    at: datetime | None = None
    """When it was made or undone, so that an old backup cannot overrule a later choice."""
    undone: bool = False

    def check(self) -> None:
        for name in (self.name, self.into):
            check_text(name, "A name", MAX_NAME)
            if not person_key(name):
                raise ImpossibleError("A merge needs two names.")
        if person_key(self.name) == person_key(self.into):
            raise ImpossibleError(f"{quoted(self.name)} cannot be merged with itself.")


class Merges:
    """Those that stand."""

    def __init__(self, merges: Iterable[Merge] = ()) -> None:
        self.by_key = {person_key(each.name): each for each in merges if not each.undone}

    def kept(self, name: str) -> str:
        """The name that this one counts as, at the end of any chain."""
        for _ in self.by_key:  # Not a `while`: damage could make a circle.
            if (merge := self.by_key.get(person_key(name))) is None:
                break
            name = merge.into
        return name

    def person(self, name: str) -> str:
        """The same key for each of a person's names."""
        return person_key(self.kept(name))

    def of_person(self, name: str) -> list[Merge]:
        person = self.person(name)
        return [each for each in self.by_key.values() if self.person(each.name) == person]

    def every_name(self, names: Iterable[str]) -> list[str]:
        """All that these people go by."""
        kept = {self.person(name): self.kept(name) for name in names}
        merged = (each.name for each in self.by_key.values() if self.person(each.name) in kept)
        return [*kept.values(), *merged]

    def in_game(self, record: Record) -> dict[str, str]:
        """What each name in a game counts as.

        Two merged names that both sat in it were two people there, so they stay as written.
        """
        if not self.by_key:
            return {}
        names = {each.name for each in record.people()}
        sitters = Counter(map(self.person, set(map(person_key, names))))
        return {name: self.kept(name) for name in names if sitters[self.person(name)] == 1}

    def seated(self, seating: Seating, record: Record) -> Seating:
        """One of a game's seatings, with the names that they count as."""
        names = self.in_game(record)
        return replace(seating, players=tuple(names.get(each, each) for each in seating.players))


NO_MERGES = Merges()
