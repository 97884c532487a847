"""Everything that the referee refuses, each with a sentence that a player can read."""


class RefereeError(ValueError):
    """Input that cannot be used. `rule` is the id of the rulebook entry behind it, if any."""

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.rule = rule


class CardError(RefereeError):
    """Text that names no card."""


class RulesError(RefereeError):
    """Options that are out of range or cannot work together."""


class ImpossibleError(RefereeError):
    """Something that cannot have happened at a table."""


class UnansweredError(ImpossibleError):
    """Something was left out. `field` lets the page bring its control into view."""

    def __init__(self, message: str, field: str, rule: str | None = None) -> None:
        super().__init__(message, rule)
        self.field = field


class FileError(RefereeError):
    """A file that cannot be read as what it should be."""


class StaleError(RefereeError):
    """A step made from a page that is behind the game."""


class UnwarnedError(Exception):
    """A step that does more than was asked. It is saved once the table has been told."""

    def __init__(self, warnings: tuple[str, ...]) -> None:
        super().__init__(" ".join(warnings))
        self.warnings = warnings


class NotFoundError(RefereeError):
    """A game, hand or rule set that is not there."""


class StorageError(RefereeError):
    """The database cannot be read or written just now."""


class DamagedStoreError(StorageError):
    """The database file has been wiped or damaged."""


class NewerStoreError(StorageError):
    """A database whose schema is later than any that this release knows."""

    def __init__(self, path: object) -> None:
        super().__init__(
            f"{path} was written by a newer Spades Referee, and has not been touched. "
            "Update Spades Referee to open it."
        )


class DamagedGameError(RefereeError):
    """A stored game with no version that can be read."""
