"""The chart of running totals, in units that each screen and page scales for itself."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.scoring.replay import GameScore, opening_standings
from referee.words import figure

LEFT, RIGHT, TOP, BOTTOM = 46, 480, 10, 170
TEXT_SIZE = 11
# Lines differ by dash and weight, so that they read in black and white: (dash, gap, width).
_STROKES = ((0, 0, 2.0), (8, 4, 2.0), (2, 3, 2.0), (0, 0, 0.7), (14, 4, 0.9))
_MOST_TICKS = 15


@dataclass(frozen=True)
class Series:
    label: str
    label_y: float
    points: tuple[tuple[float, float], ...]
    dash: int
    gap: int
    width: float


@dataclass(frozen=True)
class Chart:
    series: tuple[Series, ...]
    levels: tuple[tuple[float, str], ...]
    """Zero comes first."""
    ticks: tuple[tuple[float, str], ...]
    description: str


def running_totals(score: GameScore) -> list[list[int]]:
    """Each side's total at the start, and after each hand."""
    return [
        [start.total, *(hand.sides[side].after.total for hand in score.counted)]
        for side, start in enumerate(opening_standings(score.record))
    ]


def chart(score: GameScore, label_gap: int = TEXT_SIZE + 3) -> Chart | None:
    hands = len(score.counted)
    if not hands:
        return None
    totals = running_totals(score)
    low, high = min(0, *map(min, totals)), max(1, *map(max, totals))
    target = score.rules.target or high
    high = max(high, target) if target <= 4 * high else high

    def x(hand: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * hand / hands, 1)

    def y(total: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (total - low) / (high - low), 1)

    levels: list[int] = []
    for level in (0, min(target, high), low, high):
        if all(abs(y(level) - y(other)) > TEXT_SIZE for other in levels):
            levels.append(level)
    names, heights = score.seating.side_names, spread([y(run[-1]) for run in totals], label_gap)
    step = -(-hands // _MOST_TICKS)
    return Chart(
        tuple(
            Series(
                name,
                height,
                tuple((x(hand), y(total)) for hand, total in enumerate(run)),
                *stroke,
            )
            for name, height, run, stroke in zip(names, heights, totals, _STROKES, strict=False)
        ),
        tuple((y(level), figure(level)) for level in levels),
        tuple((x(hand), str(hand)) for hand in range(step, hands + 1, step)),
        "Running totals. "
        + " ".join(
            f"{name} went from {figure(run[0])} to {figure(run[-1])}."
            for name, run in zip(names, totals, strict=True)
        ),
    )


def spread(heights: Sequence[float], gap: float) -> list[float]:
    """Move labels apart until none overlaps, keeping them inside the chart."""
    order = sorted(range(len(heights)), key=heights.__getitem__)
    placed, floor = list(heights), float(TOP)
    for rank, index in enumerate(order):
        placed[index] = min(max(heights[index], floor), BOTTOM - gap * (len(order) - 1 - rank))
        floor = placed[index] + gap
    return placed
