"""One side's hand while it is being added up."""

from dataclasses import dataclass, field

from referee.record.entry import Nil, SideEntry, Standing
from referee.rules.ids import Rule
from referee.rules.options import Rules
from referee.scoring.lines import Line, Mark, SideScore


@dataclass(frozen=True, slots=True)
class Penalties:
    """What a hand's challenges and adjustments come to, for one side."""

    shift: int = 0
    """The books that it gains or loses."""
    lost: int = 0
    gained: int = 0
    """Through challenges alone, and before the shift is held to what the hand allows."""
    stuck_for: str = ""
    """What makes it count as short, whatever it won."""
    is_protected: bool = False
    """Whether it makes its bid and its nils, because the other side reneged."""


@dataclass(slots=True)
class Tally:
    rules: Rules
    entry: SideEntry
    before: Standing
    penalties: Penalties
    books_in_hand: int
    lines: list[Line] = field(default_factory=list)
    nils_made: list[int] = field(default_factory=list)
    stuck: bool = False
    made_bid: bool = False
    spoiled: bool = False
    """Whether a failed nil cost the bid, instead of its own points."""
    over_by: int = 0
    bags_taken: int = 0
    bags_cleared: int = 0

    def add(
        self, rule: Rule, points: int, text: str, mark: Mark | None = None, option: str = ""
    ) -> None:
        self.lines.append(Line(rule, points, text, mark, option))

    def taken_on(self, nil: Nil) -> int:
        """The books that count against a nil."""
        return 0 if self.penalties.is_protected else nil.books or 0

    @property
    def has_broken_nil(self) -> bool:
        return any(map(self.taken_on, self.entry.nils))

    def result(self) -> SideScore:
        points, before = sum(line.points for line in self.lines), self.before
        after = Standing(
            total=before.total + points,
            bags=before.bags + self.bags_taken - self.bags_cleared,
            stucks=before.stucks + self.stuck,
            stucks_in_a_row=before.stucks_in_a_row + 1 if self.stuck else 0,
        )
        return SideScore(
            self.entry,
            tuple(self.lines),
            points,
            self.stuck,
            self.made_bid,
            self.bags_taken,
            tuple(self.nils_made),
            after,
            self.over_by,
        )
