"""The one model of a night, behind its page, its PDF, its picture and its text."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from referee.reports.notes import credit_text, who_played
from referee.rules.presets import rules_title
from referee.scoring.replay import GameScore
from referee.standings.merges import NO_MERGES, Merges
from referee.standings.tally import Tally, night_tallies
from referee.wording.dates import clock_time, long_date
from referee.wording.sheet import headline
from referee.words import count, listed

_MOST_NAMED_LEADERS = 2


@dataclass(frozen=True)
class NightGame:
    score: GameScore
    played: datetime
    """When its cards were last played."""

    @property
    def id(self) -> str:
        return self.score.record.id or ""

    @property
    def headline(self) -> str:
        """Such as “Ann & Cy win, 354 to 231”."""
        return headline(self.score)

    @property
    def why(self) -> str:
        return self.score.outcome.why if self.score.outcome else "Not finished."

    @property
    def who(self) -> str:
        """Empty unless the sides' names do not say who played, or whose win it is."""
        return " ".join(filter(None, (who_played(self.score), credit_text(self.score))))

    @property
    def detail(self) -> str:
        """Such as “9:40 pm · House rules · 6 hands”."""
        rules, hands = rules_title(self.score.record.rules), count(len(self.score.counted), "hand")
        paper = " after paper" if self.score.record.start else ""
        return f"{clock_time(self.played)} · {rules} · {hands}{paper}"


@dataclass(frozen=True)
class Night:
    day: date
    games: tuple[NightGame, ...]
    """In the order that they ended, with any that are not finished."""
    tallies: tuple[Tally, ...]
    """Teams and solo players apart, the busier first. Empty until somebody has won."""

    @property
    def headline(self) -> str:
        """Who won most in the busier tally, such as “Ann & Cy take the night”."""
        if not self.tallies:
            return "No winner yet" if self.games else "No games"
        tally = self.tallies[0]
        names = [line.name for line in tally.leaders]
        if len(names) > _MOST_NAMED_LEADERS:
            return f"{len(names)} {'teams' if tally.of_teams else 'players'} share the night"
        if len(names) > 1:
            return f"{listed(names)} share the night"
        return f"{names[0]} {'take' if tally.of_teams else 'takes'} the night"

    @property
    def dateline(self) -> str:
        """Such as “Friday, December 25, 2026 · 5 games · 31 hands”."""
        hands = sum(len(game.score.counted) for game in self.games)
        counts = (count(len(self.games), "game"), count(hands, "hand")) if self.games else ()
        return " · ".join((long_date(self.day), *counts))


def night_report(day: date, games: Sequence[NightGame], merges: Merges = NO_MERGES) -> Night:
    return Night(day, tuple(games), night_tallies([game.score for game in games], merges))
