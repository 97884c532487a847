"""The clock of a timed game. It never scores: the table calls the last hand."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Clock:
    since: datetime
    """When it was last started or paused."""
    seconds_used: int = 0
    """Before that."""
    paused: bool = False

    def used_at(self, moment: datetime) -> int:
        running = 0 if self.paused else int((moment - self.since).total_seconds())
        return self.seconds_used + max(running, 0)  # A game can come from a device that is ahead.
