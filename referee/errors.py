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


class FileError(RefereeError):
    """A file that cannot be read as what it should be."""


class StaleError(RefereeError):
    """A step made from a page that is behind the game."""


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
