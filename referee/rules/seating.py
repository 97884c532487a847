"""Who sits where, who is on which side, and what to call them."""

from dataclasses import dataclass
from functools import cached_property

from referee.errors import ImpossibleError
from referee.words import LEFT_TO_RIGHT_MARK, MAX_NAME, check_text, is_right_to_left

PLAYER_COUNTS = range(2, 6)
MAX_SHORT_NAME = 16
_COMPASS = ("South", "West", "North", "East")


@dataclass(frozen=True)
class Seating:
    players: tuple[str, ...]
    """Names as entered, clockwise. An unnamed player is an empty string."""
    partners: bool
    short_names: tuple[str, ...] = ()
    """A name of its own for each side, or an empty string. None at all if no side has one."""

    @cached_property
    def seats(self) -> range:
        return range(len(self.players))

    @cached_property
    def sides(self) -> range:
        return range(2) if self.partners else self.seats

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Names to put in a sentence."""
        names = (name or self.stand_in_name(seat) for seat, name in enumerate(self.players))
        return tuple(map(_for_a_sentence, names))

    @cached_property
    def lineups(self) -> tuple[str, ...]:
        """Each side by its players, such as “Ann & Cy”."""
        return tuple(
            " & ".join(self.names[seat] for seat in self.seats_of(side)) for side in self.sides
        )

    @cached_property
    def side_names(self) -> tuple[str, ...]:
        """What to call each side: its short name, or else its players."""
        own = dict(enumerate(self.short_names))
        return tuple(_for_a_sentence(own.get(s, "")) or self.lineups[s] for s in self.sides)

    @cached_property
    def full_names(self) -> tuple[str, ...]:
        """Each side so that a reader knows who played, such as “Aces (Ann & Cy)”."""
        both = zip(self.side_names, self.lineups, strict=True)
        return tuple(name if name == who else f"{name} ({who})" for name, who in both)

    def stand_in_name(self, seat: int) -> str:
        return _COMPASS[seat] if len(self.players) == len(_COMPASS) else f"Player {seat + 1}"

    def side_of(self, seat: int) -> int:
        return seat % len(self.sides)

    def seats_of(self, side: int) -> range:
        return self.seats[side :: len(self.sides)]

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.players)

    def right_of(self, seat: int) -> int:
        return (seat - 1) % len(self.players)

    def clockwise_from(self, seat: int) -> list[int]:
        return [*self.seats[seat:], *self.seats[:seat]]

    def sides_from(self, seat: int) -> list[int]:
        """Each side once, clockwise from this seat's."""
        return [self.side_of(each) for each in self.clockwise_from(seat)[: len(self.sides)]]

    def says(self, side: int, plural: str, singular: str) -> str:
        """A side's name with the verb that agrees with it."""
        return f"{self.side_names[side]} {plural if self.partners else singular}"

    def check_seat(self, seat: int | None, what: str) -> None:
        if seat is not None and seat not in self.seats:
            raise ImpossibleError(
                f"{what} is seat {seat}, but the seats are 0 to {self.seats[-1]}."
            )

    def check_side(self, side: int | None, what: str) -> None:
        if side is not None and side not in self.sides:
            raise ImpossibleError(
                f"{what} is side {side}, but the sides are 0 to {self.sides[-1]}."
            )

    def check_names(self) -> None:
        for name in self.players:
            check_text(name, "A name", MAX_NAME)
        if self.short_names and len(self.short_names) != len(self.sides):
            raise ImpossibleError(
                f"The short names need one entry for each of the {len(self.sides)} sides."
            )
        for name in self.short_names:
            check_text(name, "A side's short name", MAX_SHORT_NAME)


def _for_a_sentence(name: str) -> str:
    return name + LEFT_TO_RIGHT_MARK * is_right_to_left(name)
