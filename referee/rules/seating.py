"""Who sits where, who is on which side, and what to call them."""

from dataclasses import dataclass
from functools import cached_property

from referee.errors import ImpossibleError
from referee.words import LEFT_TO_RIGHT_MARK, MAX_NAME, check_text, is_right_to_left

PLAYER_COUNTS = range(2, 6)
_COMPASS = ("South", "West", "North", "East")


@dataclass(frozen=True)
class Seating:
    players: tuple[str, ...]
    """Names as entered, clockwise. An unnamed player is an empty string."""
    partners: bool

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
        return tuple(name + LEFT_TO_RIGHT_MARK * is_right_to_left(name) for name in names)

    @cached_property
    def side_names(self) -> tuple[str, ...]:
        return tuple(
            " & ".join(self.names[seat] for seat in self.seats_of(side)) for side in self.sides
        )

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
