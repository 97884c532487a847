"""A summary's chart, in percentages, so that it can take whatever height the page has left."""

from dataclasses import dataclass, replace

from referee.reports import chart
from referee.reports.chart import Series
from referee.reports.measuring import width_of
from referee.reports.summary import Summary

_LONGEST_NAME = 9
"""In ems. The sheet's heading is the key to the lines too, so longer names can be left to it."""
_MOST_TICKS = 10
_SHRINKS_TO = 0.85  # If a browser's fonts take more room than was planned.
_LEAST_GAP = 9
"""Between labels, in percent: what they need on a phone."""


@dataclass(frozen=True)
class Line:
    series: Series
    total: str


@dataclass(frozen=True)
class Plot:
    lines: tuple[Line, ...]
    levels: tuple[tuple[float, str], ...]
    ticks: tuple[tuple[float, str], ...]
    turn: tuple[float, float] | None
    description: str
    levels_ems: float
    totals_ems: float
    names_ems: float
    """The room beside the plot for each kind of label. None is kept for names that are too long."""


def plot_for(summary: Summary, size: int, height: float) -> Plot | None:
    """For labels of this size, on a plot of about this height."""
    if (drawn := summary.chart) is None:
        return None
    gap = max(100 * size / (height * _SHRINKS_TO), _LEAST_GAP)
    ends = [each.points[-1][1] for each in drawn.series]
    heights = chart.spread(ends, gap / 100 * (chart.BOTTOM - chart.TOP))
    lines = tuple(
        Line(
            replace(each, label_y=_y(y), points=tuple((_x(x), _y(y)) for x, y in each.points)), end
        )
        for each, y, end in zip(drawn.series, heights, summary.final_totals, strict=True)
    )
    levels: list[tuple[float, str]] = []
    for y, text in drawn.levels[:2]:
        if all(abs(_y(y) - other) >= gap for other, _ in levels):
            levels.append((_y(y), text))
    ticks = drawn.ticks[1::2] if len(drawn.ticks) > _MOST_TICKS else drawn.ticks
    names = max(width_of(name, 1) for name in summary.sides)
    turn = summary.turn
    return Plot(
        lines=lines,
        levels=tuple(levels),
        ticks=tuple((_x(x), text) for x, text in ticks),
        turn=lines[turn.side].series.points[turn.number] if turn else None,
        description=drawn.description,
        levels_ems=round(max(width_of(text, 1) for _, text in levels) + 0.5, 1),
        totals_ems=round(max(width_of(each.total, 1, is_bold=True) for each in lines) + 1.2, 1),
        names_ems=round(names, 1) if names <= _LONGEST_NAME else 0,
    )


def _x(x: float) -> float:
    return round(100 * (x - chart.LEFT) / (chart.RIGHT - chart.LEFT), 1)


def _y(y: float) -> float:
    return round(100 * (y - chart.TOP) / (chart.BOTTOM - chart.TOP), 1)
