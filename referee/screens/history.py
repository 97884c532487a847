"""The lists of games, and what they are narrowed to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Narrowing:
    """Every link and form of the page keeps these, but for the one that it changes."""

    show: str = ""
    """The one list that is shown, or nothing for the usual ones."""
    player: str = ""
    """What was searched for."""
    of: str = ""
    """The key of the player or partnership whose games these are."""

    def query(self, **changes: str | int) -> dict[str, str | int]:
        return {name: value for name, value in (vars(self) | changes).items() if value}


def games_of(name: str) -> str:
    return f"{name}'s games"
