"""The picture of a game: who won, the score, the chart and the best moment."""

from referee.reports import chart as units
from referee.reports.best_moment import BestMoment
from referee.reports.chart import Chart, Series, chart
from referee.reports.chat import story_text
from referee.reports.measuring import width_of
from referee.reports.picture import parts
from referee.reports.picture.drawing import (
    EDGE,
    FELT,
    INK,
    MARGIN,
    MIDDLE,
    QUIET,
    ROOM,
    SIDE_COLORS,
    WIDTH,
    Drawing,
)
from referee.reports.story import Story, story_of
from referee.scoring.replay import GameScore
from referee.words import figure

_FIGURES, _CHART_HEIGHT, _SWATCH = 92, 180, 34
_MOST_STRETCH = 1.7
_LABEL_GAP = 22  # In the chart's units.


def game_picture(score: GameScore) -> Drawing:
    story, plot = story_of(score), chart(score, _LABEL_GAP)
    drawing = Drawing(story_text(story))
    color = INK if story.front is None else SIDE_COLORS[story.front]
    parts.top(drawing, story.dateline, story.result, color)
    if story.is_duel:
        _figures(drawing, story)
    else:
        _ranking(drawing, story, plot)
    for remark in filter(None, (story.why, story.who)):
        drawing.y += 6
        drawing.write(remark, parts.SMALL, QUIET)
    if plot:
        drawing.y += 26
        _chart(drawing, story, plot)
    if story.moment:
        drawing.y += 18
        parts.tell(drawing, story.moment)
    return drawing


def _figures(drawing: Drawing, story: Story) -> None:
    drawing.label(story.figures, (MIDDLE, drawing.y + _FIGURES / 2), _FIGURES, is_bold=True)
    drawing.y += _FIGURES + 2
    drawing.write(story.against, parts.BODY)


def _ranking(drawing: Drawing, story: Story, plot: Chart | None) -> None:
    drawing.write(story.length, parts.BODY)
    drawing.y += 10
    for each in story.totals:
        drawing.y += 4
        color, is_front = SIDE_COLORS[each.side], each.side == story.front
        indent = _SWATCH + 12 if plot else 0
        y = parts.row(drawing, each.name, figure(each.points), color, is_front, indent)
        if plot:
            _stroke(drawing, [(MARGIN, y), (MARGIN + _SWATCH, y)], plot.series[each.side], color)


def _chart(drawing: Drawing, story: Story, plot: Chart) -> None:
    widest = max(width_of(figure(each.points), parts.SMALL, True) for each in story.totals)
    top, width = drawing.y, ROOM - widest - 14
    # A game that ended short of its target leaves the top of the chart empty.
    heights = (y for line in plot.series for y in (line.label_y, *(y for _, y in line.points)))
    highest = min(plot.levels[0][0], *heights)
    stretch = min(_CHART_HEIGHT / (units.BOTTOM - highest), _MOST_STRETCH)

    def placed(x: float, y: float) -> tuple[float, float]:
        across = (x - units.LEFT) / (units.RIGHT - units.LEFT)
        return MARGIN + width * across, top + (y - highest) * stretch

    _, zero = placed(0, plot.levels[0][0])
    drawing.add("path", d=f"M{MARGIN} {zero:.1f}h{width:.1f}", stroke=EDGE, opacity=0.6)
    for each in reversed(story.totals):
        series, color = plot.series[each.side], SIDE_COLORS[each.side]
        _stroke(drawing, [placed(*point) for point in series.points], series, color)
        at = MARGIN + width + 14, placed(0, series.label_y)[1]
        drawing.label(figure(each.points), at, parts.SMALL, color, is_bold=True, anchor="start")
    drawing.y = placed(0, units.BOTTOM)[1] + 10
    if (moment := story.moment) and moment.hand:
        _mark(drawing, moment, *placed(*plot.series[moment.side].points[moment.hand]))


def _mark(drawing: Drawing, moment: BestMoment, x: float, y: float) -> None:
    """Its label goes under the chart, where no line can cross it."""
    leader = f"M{x:.1f} {y:.1f}V{drawing.y + 4:.1f}"
    drawing.add("path", d=leader, stroke=QUIET, stroke_width=1.5, stroke_dasharray="2 4")
    drawing.add("circle", cx=x, cy=y, r=7, fill=FELT, stroke=INK, stroke_width=3)
    half = width_of(moment.label, parts.SMALL, is_bold=True) / 2
    drawing.y += 6
    across = min(max(x, MARGIN + half), WIDTH - MARGIN - half)
    drawing.write(moment.label, parts.SMALL, QUIET, is_bold=True, x=across)


def _stroke(drawing: Drawing, points: list[tuple[float, float]], line: Series, color: str) -> None:
    drawing.add(
        "polyline",
        points=" ".join(f"{x:.1f},{y:.1f}" for x, y in points),
        fill="none",
        stroke=color,
        stroke_width=line.width + 1.5,
        stroke_dasharray=f"{line.dash * 1.5} {line.gap * 1.5}" if line.dash else "none",
        stroke_linejoin="round",
    )
