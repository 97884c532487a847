"""A game in a few words. Its picture and its text for the group chat both tell this."""

from dataclasses import dataclass

from referee.record.log import EndedBy
from referee.reports.best_moment import BestMoment, best_moment
from referee.reports.notes import who_played
from referee.rules.presets import rules_title
from referee.scoring.replay import GameScore
from referee.standings.night import night_of_game
from referee.wording.dates import long_date
from referee.wording.rules import goal_text
from referee.wording.sheet import result_text
from referee.words import count

_PLAIN_ENDINGS = (EndedBy.POINTS, EndedBy.HANDS, EndedBy.TIME)


@dataclass(frozen=True)
class Total:
    side: int
    name: str
    points: int


@dataclass(frozen=True)
class Story:
    result: str
    front: int | None
    """The side that `result` names."""
    totals: tuple[Total, ...]
    """That side's first, and then from the highest down."""
    length: str
    """Such as “in 6 hands”. Empty before the first."""
    is_plain: bool
    """Whether it ended by the highest total, so that the figures say why."""
    why: str
    """Empty if the figures or the moment say it."""
    who: str
    """Empty if the sides' names say it."""
    moment: BestMoment | None
    day: str
    rules: str

    @property
    def is_duel(self) -> bool:
        """Whether two bare figures will do, since it is plain whose each is."""
        return len(self.totals) == 2 and self.front is not None

    @property
    def against(self) -> str:
        """Such as “over Bo & Dee, in 6 hands”, to follow the figures."""
        loser = f"over {self.totals[1].name}" if self.is_duel else ""
        return ", ".join(filter(None, (loser, self.length)))

    @property
    def dateline(self) -> str:
        return " · ".join(filter(None, (self.day, self.rules)))


def story_of(score: GameScore) -> Story:
    """The day is right only if the score's record has its log."""
    outcome, moment, night = score.outcome, best_moment(score), night_of_game(score.record)
    front = outcome.winner if outcome else _leader(score)
    totals = map(Total, score.seating.sides, score.seating.side_names, score.totals)
    is_told = moment is not None and moment.is_the_ending
    is_plain = outcome is not None and outcome.ended_by in _PLAIN_ENDINGS
    is_begun = outcome or score.counted or score.record.start
    return Story(
        result=result_text(score) if is_begun else "No hands yet",
        front=front,
        totals=tuple(sorted(totals, key=lambda each: (each.side != front, -each.points))),
        length=_length(score),
        is_plain=is_plain,
        why="" if not outcome or is_told or is_plain else outcome.why,
        who=who_played(score),
        moment=moment,
        day=long_date(night) if night else "",
        rules=f"{rules_title(score.rules)}, {goal_text(score.rules)}",
    )


def _leader(score: GameScore) -> int | None:
    highest = max(score.totals)
    return score.totals.index(highest) if score.totals.count(highest) == 1 else None


def _length(score: GameScore) -> str:
    hands = count(len(score.counted), "hand")
    if score.record.start:
        return f"{hands} after a start on paper" if score.counted else "from paper"
    is_played_out = score.outcome and not score.is_stopped_early
    return f"{'in' if is_played_out else 'after'} {hands}" if score.counted else ""
