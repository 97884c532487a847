"""A summary's sheet, in the fullest form that fits across the page."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from math import floor

from referee.reports.measuring import LEADING, PAGE_WIDTH, SMALLEST_TYPE, lines_of, width_of
from referee.reports.summary import Entry, Summary
from referee.scoring.lines import Mark

_PADDING = 0.28
"""On each side of a cell, in ems."""
KEY_HEIGHT = 6
"""For the sample of a side's line in the chart, over its name."""
_LETTERS = {
    Mark.STUCK: "S",
    Mark.NIL: "N",
    Mark.BLIND_NIL: "Z",
    Mark.FAILED_NIL: "F",
    Mark.BLIND: "D",
    Mark.BUBBLE: "U",
    Mark.ACE_CHECK: "A",
    Mark.BOSTON: "B",
    Mark.BAG_PENALTY: "P",
    Mark.LOST_CHALLENGE: "C",
    Mark.ADJUSTED: "J",
}
_LARGEST_SMALL_TYPE = 9
_MOST_SIDES_ON_A_PHONE = 3


class _Form(Enum):
    """Each is narrower than the one before. The last has only bids, books and totals."""

    IN_WORDS = auto()
    IN_LETTERS = auto()
    NO_DEALER = auto()
    NO_POINTS = auto()
    NO_MARKS = auto()


_LEFT_OFF = {
    _Form.NO_DEALER: "Dealers",
    _Form.NO_POINTS: "Dealers and points",
    _Form.NO_MARKS: "Dealers, points and stucks",
}


@dataclass(frozen=True)
class Cell:
    text: str
    mark: str = ""
    """In small type, before the text."""


@dataclass(frozen=True)
class Column:
    heading: tuple[str, ...]
    """Line by line."""
    cells: tuple[Cell, ...]
    role: str = "figure"
    """Or "hand", "dealer", "first" for the first of a side's, or "total"."""
    side: int | None = None

    def least_width(self, size: int, small: int) -> float:
        cells = (
            width_of(cell.text, size, self.role == "total")
            + width_of(cell.mark and f"{cell.mark} ", small)
            for cell in set(self.cells)
        )
        return (
            max((*cells, *(width_of(line, small) for line in self.heading))) + 2 * _PADDING * size
        )


@dataclass(frozen=True)
class Sheet:
    columns: tuple[Column, ...]
    widths: tuple[float, ...]
    size: int
    small: int
    """The size of the marks and the columns' headings."""
    names: tuple[str, ...]
    names_size: int
    legend: str

    @property
    def rows(self) -> list[tuple[Cell, ...]]:
        return list(zip(*(column.cells for column in self.columns), strict=True))

    @property
    def columns_a_side(self) -> int:
        return sum(column.side == 0 for column in self.columns)

    @property
    def padding(self) -> float:
        return _PADDING * self.size

    @property
    def is_wide(self) -> bool:
        """Whether it has to slide sideways on a phone."""
        return len(self.names) > _MOST_SIDES_ON_A_PHONE

    @property
    def shares(self) -> list[float]:
        """Of the sheet's width, in percent."""
        return [round(100 * width / PAGE_WIDTH, 1) for width in self.widths]

    def span_of(self, side: int) -> tuple[float, float]:
        """Where a side's columns begin, and their width."""
        first = [column.side for column in self.columns].index(side)
        return sum(self.widths[:first]), sum(self.widths[first : first + self.columns_a_side])

    def name_room(self, side: int) -> float:
        return self.span_of(side)[1] - 2 * self.padding

    def name_lines(self, side: int) -> list[str]:
        return lines_of(self.names[side], self.names_size, self.name_room(side), is_bold=True)

    @property
    def names_height(self) -> float:
        lines = max(len(self.name_lines(side)) for side in range(len(self.names)))
        return KEY_HEIGHT + lines * self.names_size * LEADING

    @property
    def head_height(self) -> float:
        lines = max(len(column.heading) for column in self.columns)
        return self.names_height + lines * self.small * LEADING + self.padding


def sheet_for(summary: Summary, largest: int) -> Sheet:
    """Type gets smaller before a column is left off."""
    for sheet in _sheets(summary, largest):
        if sum(sheet.widths) <= PAGE_WIDTH:
            break
    sheet = replace(sheet, widths=_widened(sheet.widths))
    return replace(sheet, names_size=_names_size(sheet))


def _names_size(sheet: Sheet) -> int:
    """A name gets smaller before it is broken inside a word, if that is enough."""
    most = min(
        sheet.name_room(side) / width_of(f" {word}", 1, is_bold=True)
        for side, name in enumerate(sheet.names)
        for word in name.split(" ")
    )
    return min(floor(most), sheet.size) if most >= SMALLEST_TYPE else sheet.size


def _sheets(summary: Summary, largest: int) -> Iterator[Sheet]:
    """Each as narrow as it can be, best first."""
    for form in _Form:
        if form is _Form.IN_WORDS and len(summary.sides) > 2:
            continue
        columns, legend = tuple(_columns(summary, form)), _legend(summary, form)
        smallest = max(largest - 2, SMALLEST_TYPE) if form is _Form.IN_WORDS else SMALLEST_TYPE
        for size in range(largest, smallest - 1, -1):
            small = min(max(size - 2, SMALLEST_TYPE), _LARGEST_SMALL_TYPE)
            widths = tuple(column.least_width(size, small) for column in columns)
            yield Sheet(columns, widths, size, small, summary.sides, size, legend)


def _widened(widths: tuple[float, ...]) -> tuple[float, ...]:
    """The narrowest columns get the spare width, until they match the others."""
    room, narrow = float(PAGE_WIDTH), sorted(widths)
    while len(narrow) > 1 and narrow[-1] > room / len(narrow):
        room -= narrow.pop()
    return tuple(max(width, room / len(narrow)) for width in widths)


def _columns(summary: Summary, form: _Form) -> Iterator[Column]:
    yield Column(("Hand",), tuple(Cell(row.hand) for row in summary.rows), "hand")
    if form not in _LEFT_OFF:
        yield Column(("Dealer",), tuple(Cell(row.dealer) for row in summary.rows), "dealer")
    for side in range(len(summary.sides)):
        entries = [row.sides[side] for row in summary.rows]
        points = tuple(Cell(each.points, _marks(each, form)) for each in entries)
        has_points = form not in (_Form.NO_POINTS, _Form.NO_MARKS)
        if form is _Form.IN_WORDS:
            yield Column(("Bid",), tuple(Cell(each.bid) for each in entries), "first", side)
            yield Column(("Won",), tuple(Cell(each.won) for each in entries), side=side)
        else:
            both = (
                Cell(each.bid and f"{each.bid}/{each.won}", "" if has_points else cell.mark)
                for each, cell in zip(entries, points, strict=True)
            )
            yield Column(("Bid/", "won"), tuple(both), "first", side)
        if has_points:
            yield Column(("Points",), points, side=side)
        yield Column(("Total",), tuple(Cell(each.total) for each in entries), "total", side)


def _marks(entry: Entry, form: _Form) -> str:
    if form is _Form.NO_MARKS or not entry.marks:
        return ""
    if form is _Form.IN_WORDS:
        return entry.remark
    # Without brackets, “S 0” reads as 50.
    return f"[{''.join(_LETTERS[mark] for mark in entry.marks)}]"


def _legend(summary: Summary, form: _Form) -> str:
    keys = [summary.legend]
    if form not in (_Form.IN_WORDS, _Form.NO_MARKS):
        used = {mark for row in summary.rows for entry in row.sides for mark in entry.marks}
        keys += [f"[{letter}] {mark.lower()}" for mark, letter in _LETTERS.items() if mark in used]
    if form in _LEFT_OFF:
        keys.append(f"{_LEFT_OFF[form]} are on the sheet in the app")
    return " · ".join(filter(None, keys))
