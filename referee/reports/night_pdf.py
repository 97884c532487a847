"""A night as a PDF. Its charts take up whatever room the words leave on the page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar, cast

from referee.reports.chart import Chart
from referee.reports.night_keepsake import Card, NightKeepsake, Standing, Standings
from referee.reports.pdf_page import MARGIN, POINTS_PER_MM, Document, Pdf

_Item = TypeVar("_Item")
_LEADING = 1.22 / POINTS_PER_MM
"""A line's height in millimetres, for each point of its type."""
_GAP, _PADDING, _KEY_LENGTH, _NARROW_TALLY = 3.5, 2.5, 7, 120
_LEAST_CHART, _USUAL_CHART = 5, 10
_FOR_THE_LAST_NOTE = 5
_STROKE = 0.22
"""Millimetres to one of the chart's units."""
_TYPE_BY_COLUMNS = {1: 12, 2: 9, 3: 7.5, 4: 7}


@dataclass(frozen=True)
class _Words:
    text: str
    size: float
    style: str = ""


def render_night_pdf(page: NightKeepsake, paper: str = "letter") -> Pdf:
    document = _NightDocument(paper, page)
    document.heading()
    for standings in page.standings:
        document.standings(standings)
    if page.moment:
        document.centered(_Words(page.moment_heading, 10, "B"), _Words(page.moment, 10))
    document.games()
    return document.finished("the night's page")


class _NightDocument(Document):
    def __init__(self, paper: str, keepsake: NightKeepsake) -> None:
        super().__init__(paper, keepsake.night.headline, keepsake.night.dateline)
        self.keepsake, self.c_margin = keepsake, 0
        self.size = _TYPE_BY_COLUMNS[keepsake.columns]

    def heading(self) -> None:
        page = self.keepsake
        self.centered(
            _Words(page.night.dateline, 11),
            _Words(f"♠ {page.night.headline}", 18 if page.has_long_headline else 27, "B"),
            _Words(page.boast, 16),
        )

    def centered(self, *paragraphs: _Words) -> None:
        for words in paragraphs:
            if self.will_page_break(self._height(words, self.epw)):
                self.add_page()
            self._write(words, MARGIN, self.epw, "C")
            self.y += 0.8
        self.y += _GAP - 0.8

    def standings(self, tally: Standings) -> None:
        size = 13 if tally.columns == 1 and self.keepsake.columns <= 2 else 9.5
        whole = _NARROW_TALLY if tally.columns == 1 else self.epw
        left, width = (self.w - whole) / 2, (whole + 2 * _GAP) / tally.columns - 2 * _GAP
        if self.will_page_break(3 * size * _LEADING):
            self.add_page()
        self._write(_Words(f"{tally.heading}: games won", 9), left, whole, "C")
        for row in _in_rows(tally.lines, tally.columns):
            height = max(self._height(*self._name(each, size, width)) for each in row) + 1.4
            if self.will_page_break(height):
                self.add_page()
            top = self.y
            for place, each in enumerate(row):
                x, style = left + place * (width + 2 * _GAP), "B" * each.leads
                name, room = self._name(each, size, width)
                self._write(name, x, room, top=top + 0.7)
                self._write(_Words(_figures(each), size, style), x, width, "R", top + 0.7)
                self._rule(x, top + height, width)
            self.y = top + height
        self.y += _GAP

    def _name(self, standing: Standing, size: float, width: float) -> tuple[_Words, float]:
        """With the room that the figures beside it leave."""
        name = _Words(standing.name, size, "B" * standing.leads)
        return name, width - self._width(_Words(_figures(standing), size, "B")) - 2

    def games(self) -> None:
        rows = _in_rows(self.keepsake.cards, self.keepsake.columns)
        heights = [max(self._words_height(card, self._room(row)) for card in row) for row in rows]
        bottom = self.page_break_trigger - _FOR_THE_LAST_NOTE * self.has_missing_characters
        spare = (bottom - self.y - sum(heights) - 0.1) / max(len(rows), 1) - _GAP
        chart = spare if spare >= _LEAST_CHART else _USUAL_CHART
        for row, words in zip(rows, heights, strict=True):
            if self.will_page_break(words + chart):
                self.add_page()
            top, room = self.y, self._room(row)
            for place, card in enumerate(row):
                left = MARGIN + place * (room + 2 * _PADDING + _GAP)
                self._card(card, left, top, room, words + chart)
            self.set_y(top + words + chart + _GAP)

    def _room(self, row: Sequence[Card]) -> float:
        """Inside each card. The last row's cards widen to fill it."""
        return (self.epw + _GAP) / len(row) - _GAP - 2 * _PADDING

    def _card(self, card: Card, left: float, top: float, room: float, height: float) -> None:
        with self.local_context(draw_color=150, line_width=0.2):
            self.rect(left, top, room + 2 * _PADDING, height, round_corners=True, corner_radius=2)
        x, self.y = left + _PADDING, top + _PADDING
        for words in self._titles(card):
            self._write(words, x, room)
        if card.chart:
            spare = height - self._words_height(card, room)
            self._chart(card.chart, x, self.y + 1.5, room, spare - 3)
            self.y += spare
        for side, (name, total, for_name) in zip(card.sides, self._key(card, room), strict=True):
            if side.line:
                middle = self.y + name.size * _LEADING / 2
                self.stroke(side.line, [(x, middle), (x + _KEY_LENGTH - 1.5, middle)], _STROKE)
            line_top = self.y
            self._write(name, x + _KEY_LENGTH, for_name)
            below = self.y
            self._write(total, x, room, "R", line_top)
            self.y = below
        self._write(_Words(card.story, self.size), x, room, top=self.y + 1)

    def _titles(self, card: Card) -> tuple[_Words, _Words]:
        caption = _Words(card.caption, max(self.size - 1, 7))
        return caption, _Words(card.headline, self.size * 1.25, "B")

    def _key(self, card: Card, room: float) -> list[tuple[_Words, _Words, float]]:
        """Each side's name and total, and the room for the name."""
        lines = []
        for side in card.sides:
            name, total = (
                _Words(t, self.size, "B" * side.has_won) for t in (side.name, side.total)
            )
            lines.append((name, total, room - _KEY_LENGTH - self._width(total) - 1))
        return lines

    def _words_height(self, card: Card, room: float) -> float:
        """Of a card, but for its chart."""
        paragraphs = (*self._titles(card), _Words(card.story, self.size))
        key = sum(self._height(name, for_name) for name, _, for_name in self._key(card, room))
        return sum(self._height(each, room) for each in paragraphs) + key + 2 * _PADDING + 1

    def _chart(self, chart: Chart, x: float, y: float, room: float, height: float) -> None:
        left, top, across, down = self.keepsake.chart_box

        def at(point: tuple[float, float]) -> tuple[float, float]:
            return x + (point[0] - left) / across * room, y + (point[1] - top) / down * height

        self._rule(*at((left, chart.levels[0][0])), room)
        for series in chart.series:
            self.stroke(series, list(map(at, series.points)), _STROKE)

    def _rule(self, x: float, y: float, width: float) -> None:
        with self.local_context(draw_color=190, line_width=0.2):
            self.line(x, y, x + width, y)

    def _write(
        self, words: _Words, x: float, room: float, align: str = "L", top: float | None = None
    ) -> None:
        """From `top`, or else from where the last words ended."""
        self.y = self.y if top is None else top
        for line in self._lines(words, room):
            self.x = x
            self.cell(room, words.size * _LEADING, line, align=align, new_y="NEXT")

    def _height(self, words: _Words, room: float) -> float:
        return len(self._lines(words, room)) * words.size * _LEADING

    def _width(self, words: _Words) -> float:
        self.set_font("sans", words.style, words.size)
        return self.get_string_width(self.printable(words.text))

    def _lines(self, words: _Words, room: float) -> list[str]:
        text = self.printable(words.text)
        if self._width(words) <= room:
            return [text] if text else []
        return cast(list[str], self.multi_cell(room, 0, text, dry_run=True, output="LINES"))


def _figures(standing: Standing) -> str:
    return f"{standing.pips}  {standing.record}".strip()


def _in_rows(items: Sequence[_Item], across: int) -> list[Sequence[_Item]]:
    return [items[start : start + across] for start in range(0, len(items), across)]
