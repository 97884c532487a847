"""A game in a few words. Its summary, its picture and its text all tell this."""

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
from referee.words import count, figure, listed

_BY_THE_TOTALS = (EndedBy.POINTS, EndedBy.HANDS, EndedBy.TIME)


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
    is_over: bool
    is_plain: bool
    """Whether the figures and the game's goal say why it ended."""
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
    def figures(self) -> str:
        """Such as “354 – 231”, to be set large."""
        points = [each.points for each in self.totals]
        # A dash would run into a minus sign.
        joint = " · " if len(points) > 2 else " to " if min(points) < 0 else " – "
        return joint.join(map(figure, points))

    @property
    def against(self) -> str:
        """Whose the figures are, in their order. Such as “over Bo & Dee, in 6 hands”."""
        names = [each.name for each in self.totals]
        if self.front is None:
            sides = listed(names, "against" if len(names) == 2 else "and")
        else:
            sides = f"{'over' if self.is_over else 'ahead of'} {listed(names[1:])}"
        return ", ".join(filter(None, (sides, self.length)))

    @property
    def dateline(self) -> str:
        return " · ".join(filter(None, (self.day, self.rules)))


def story_of(score: GameScore) -> Story:
    """The day is right only if the score's record has its log."""
    outcome, moment, night = score.outcome, best_moment(score), night_of_game(score.record)
    front = outcome.winner if outcome else _leader(score)
    totals = map(Total, score.seating.sides, score.seating.side_names, score.totals)
    is_told = moment is not None and moment.is_the_ending
    is_plain = _is_plain(score)
    is_begun = outcome or score.counted or score.record.start
    return Story(
        result=result_text(score) if is_begun else "No hands yet",
        front=front,
        totals=tuple(sorted(totals, key=lambda each: (each.side != front, -each.points))),
        length=_length(score),
        is_over=outcome is not None,
        is_plain=is_plain,
        why="" if not outcome or is_told or is_plain else outcome.why,
        who=who_played(score),
        moment=moment,
        day=long_date(night) if night else "",
        rules=f"{rules_title(score.rules)}, {goal_text(score.rules)}",
    )


def _is_plain(score: GameScore) -> bool:
    """A game can also go to the highest total short of its target: both sides are out, say."""
    outcome, rules = score.outcome, score.rules
    if outcome is None or outcome.ended_by not in _BY_THE_TOTALS:
        return False
    if rules.target:
        return max(score.totals) >= rules.target
    return outcome.ended_by is EndedBy.HANDS


def _leader(score: GameScore) -> int | None:
    highest = max(score.totals)
    return score.totals.index(highest) if score.totals.count(highest) == 1 else None


def _length(score: GameScore) -> str:
    hands = count(len(score.counted), "hand")
    if score.record.start:
        return f"{hands} after a start on paper" if score.counted else "from paper"
    is_played_out = score.outcome and not score.is_stopped_early
    return f"{'in' if is_played_out else 'after'} {hands}" if score.counted else ""
