"""The end of a game: its figures, its chart and what the winners can boast of."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.reports import chart as layout
from referee.reports.chart import Chart, Series
from referee.reports.highlights import TurningPoint, badges, turning_point
from referee.reports.notes import bids_made
from referee.scoring.replay import GameScore
from referee.standings.merges import NO_MERGES, Merges
from referee.standings.tally import Tally, night_tallies, wins_of_winner
from referee.wording.sheet import result_text
from referee.words import figure

# In the chart's units. It is drawn lower here than on paper, so labels need more of them.
_LABEL_GAP = 26
_LONG_RESULT = 22
_WIDTH, _HEIGHT = layout.RIGHT - layout.LEFT, layout.BOTTOM - layout.TOP


@dataclass(frozen=True)
class Figure:
    side: int
    name: str
    total: str
    line: Series | None
    label_y: str
    """Where the total stands beside the chart, as a percentage."""


@dataclass(frozen=True)
class Plot:
    view_box: str
    zero_line: str
    description: str
    turn: TurningPoint | None
    turn_at: tuple[str, str] | None
    """Across and down, as percentages."""


@dataclass(frozen=True)
class Ending:
    result: str
    is_long: bool
    figures: tuple[Figure, ...]
    """Two sides keep their columns. More are ranked, with the winner first."""
    digits: int
    joint: str
    """What stands between two sides' totals. A dash would run into a minus sign."""
    plot: Plot | None
    badges: tuple[str, ...]
    bids_made: tuple[str, ...]
    tallies: tuple[Tally, ...]


def ending_screen(
    score: GameScore, night: Sequence[GameScore], is_tonight: bool, merges: Merges = NO_MERGES
) -> Ending:
    """`night` holds the games of this one's night, in the order that they ended."""
    winner = score.outcome.winner if score.outcome else None
    chart, result = layout.chart(score, _LABEL_GAP), result_text(score)
    figures = [_figure(score, chart, side) for side in score.seating.sides]
    if len(figures) > 2:
        figures.sort(key=lambda each: (each.side != winner, -score.totals[each.side]))
    turn = None
    boasts: tuple[str, ...] = ()
    if winner is not None:
        turn = turning_point(score, winner)
        boasts = badges(score, winner, _wins_so_far(score, night, merges), is_tonight)
    return Ending(
        result=result,
        is_long=len(result) > _LONG_RESULT,
        figures=tuple(figures),
        digits=max(len(each.total) for each in figures),
        joint="to" if min(score.totals) < 0 else "–",
        plot=_plot(chart, turn) if chart else None,
        badges=boasts,
        bids_made=tuple(bids_made(score)),
        tallies=night_tallies(night, merges, score),
    )


def _wins_so_far(score: GameScore, night: Sequence[GameScore], merges: Merges) -> int:
    """A later game does not change which win this one was."""
    records = [each.record for each in night]
    place = records.index(score.record) + 1 if score.record in records else 0
    return wins_of_winner(score, night[:place], merges)


def _figure(score: GameScore, chart: Chart | None, side: int) -> Figure:
    line = chart.series[side] if chart else None
    name, total = score.seating.side_names[side], figure(score.totals[side])
    return Figure(side, name, total, line, _down(line.label_y) if line else "")


def _plot(chart: Chart, turn: TurningPoint | None) -> Plot:
    turn_at = None
    if turn:
        x, y = chart.series[turn.side].points[turn.number]
        turn_at = f"{(x - layout.LEFT) / _WIDTH:.1%}", _down(y)
    return Plot(
        view_box=f"{layout.LEFT} {layout.TOP} {_WIDTH} {_HEIGHT}",
        zero_line=f"M{layout.LEFT} {chart.levels[0][0]}h{_WIDTH}",
        description=chart.description,
        turn=turn,
        turn_at=turn_at,
    )


def _down(y: float) -> str:
    return f"{(y - layout.TOP) / _HEIGHT:.1%}"
