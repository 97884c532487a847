"""A summary as a PDF."""

from referee.reports.chart import Series
from referee.reports.keepsake import NOTE_GAP, PLOT_MARGINS, Keepsake, Text, lay_out
from referee.reports.keepsake_plot import Plot
from referee.reports.keepsake_sheet import KEY_HEIGHT, Cell, Sheet
from referee.reports.measuring import LEADING, PAGE_WIDTH, SMALLEST_TYPE
from referee.reports.pdf_page import MARGIN, POINTS_PER_MM, Document, Pdf
from referee.reports.summary import Summary

_BASELINE = 0.35
"""How far under the middle of a line its letters stand, in ems."""
_KEY_LENGTH = 30
_STROKE = 0.75
"""Points to one of the chart's units, which a browser draws as a pixel."""


def render_pdf(summary: Summary, paper: str = "letter") -> Pdf:
    document = Document(paper, summary.headline, summary.dateline)
    _Drawing(document, lay_out(summary)).draw()
    return document.finished("the summary")


class _Drawing:
    """It works in points, across from the text's left edge and down from the top margin."""

    def __init__(self, document: Document, page: Keepsake) -> None:
        self.document, self.page = document, page
        self.left = (document.w * POINTS_PER_MM - PAGE_WIDTH) / 2
        self.bottom = document.eph * POINTS_PER_MM
        self.y = 0.0

    def draw(self) -> None:
        page = self.page
        spare = 0 if page.runs_on else self.bottom - page.height - self._room_for_missing()
        for text in page.heading:
            self._paragraph(text, across=0.5)
        self.y += page.gap
        if page.plot:
            self._paragraph(page.turn, across=page.plot.turn[0] / 100 if page.plot.turn else 0)
            self._plot(page.plot, page.plot_height + spare)
        self.y += page.gap
        self._sheet(page.sheet)
        self._paragraph(page.legend)
        self.y += page.gap
        for text in page.printed_notes:
            self._paragraph(text)
        self.y += page.gap + (0 if page.plot else spare)
        if page.prints_rules:
            self._paragraph(page.rules)
        self.document.set_y(self._at(0, self.y)[1])

    def _room_for_missing(self) -> float:
        """For the line that explains characters which cannot be drawn, if there will be one."""
        page, sheet = self.page, self.page.sheet
        texts = (*page.heading, page.turn, *page.printed_notes, page.rules)
        cells = (cell.text for row in sheet.rows for cell in row)
        self.document.printable("".join((*sheet.names, *cells, *(each.text for each in texts))))
        return 1.5 * SMALLEST_TYPE * self.document.has_missing_characters

    def _paragraph(self, text: Text, across: float = 0) -> None:
        """`across` is 0 for the left, 0.5 for the middle and 1 for the right."""
        step = text.size * LEADING
        for number, line in enumerate(text.lines):
            x, has_heading = PAGE_WIDTH * across, bool(text.heading) and not number
            self.y += NOTE_GAP * text.size * has_heading
            self._turn_the_page_for(step)
            middle = self.y + step / 2
            if has_heading:
                x += self._put(f"{text.heading} ", x, middle, text.size, is_bold=True)
            room = PAGE_WIDTH - x * has_heading
            self._put(line, x, middle, text.size, text.is_bold, across, room)
            self.y += step

    def _plot(self, plot: Plot, height: float) -> None:
        size = self.page.turn.size
        over, under = (ems * size for ems in PLOT_MARGINS)
        left, top = plot.levels_ems * size, self.y + over
        right = PAGE_WIDTH - (plot.totals_ems + plot.names_ems) * size

        def at(x: float, y: float) -> tuple[float, float]:
            return left + (right - left) * x / 100, top + height * y / 100

        for y, text in plot.levels:
            self._rule(at(0, y), at(100, y))
            self._put(text, left - size / 2, at(0, y)[1], size, across=1)
        for x, text in plot.ticks:
            self._put(text, at(x, 0)[0], top + height + size, size, across=0.5)
        for line in plot.lines:
            self._stroke(line.series, [at(*point) for point in line.series.points])
            y = at(0, line.series.label_y)[1]
            self._put(line.total, right + 0.7 * size, y, size, is_bold=True)
            if plot.names_ems:
                x, room = right + plot.totals_ems * size, plot.names_ems * size
                self._put(line.series.label, x, y, size, room=room)
        if plot.turn:
            x, y = at(*plot.turn)
            self._rule((x, self.y), (x, y), grey=90)
            with self.document.local_context(line_width=0.4, fill_color=255):
                self.document.circle(*self._at(x, y), 1.1, style="DF")
        self.y = top + height + under

    def _sheet(self, sheet: Sheet) -> None:
        self._sheet_head(sheet)
        for row in sheet.rows:
            if self._turn_the_page_for(self.page.row_height):
                self._sheet_head(sheet)
            self._row(sheet, row, sheet.size, self.page.row_height)
            self._rule((0, self.y), (PAGE_WIDTH, self.y))

    def _sheet_head(self, sheet: Sheet) -> None:
        top, step = self.y, sheet.names_size * LEADING
        for side in range(len(sheet.names)):
            start, width = sheet.span_of(side)
            middle = start + width / 2
            if self.page.plot:
                ends = [(middle + way * _KEY_LENGTH / 2, top + KEY_HEIGHT / 3) for way in (-1, 1)]
                self._stroke(self.page.plot.lines[side].series, ends)
            for number, line in enumerate(sheet.name_lines(side)):
                y = top + KEY_HEIGHT + (number + 0.5) * step
                self._put(line, middle, y, sheet.names_size, True, 0.5, sheet.name_room(side))
        self.y = top + sheet.names_height
        depth = max(len(column.heading) for column in sheet.columns)
        padded = [("",) * (depth - len(each.heading)) + each.heading for each in sheet.columns]
        for headings in zip(*padded, strict=True):
            self._row(sheet, tuple(map(Cell, headings)), sheet.small, sheet.small * LEADING, True)
        self.y = top + sheet.head_height
        self._rule((0, self.y), (PAGE_WIDTH, self.y), grey=0)

    def _row(
        self, sheet: Sheet, cells: tuple[Cell, ...], size: int, height: float, is_head: bool = False
    ) -> None:
        x, y = 0.0, self.y + height / 2
        for column, width, cell in zip(sheet.columns, sheet.widths, cells, strict=True):
            if column.role == "first" and not is_head:
                self._rule((x, self.y), (x, self.y + height))
            if column.side is None:
                self._put(cell.text, x + sheet.padding, y, size, room=width - 2 * sheet.padding)
            else:
                right, is_bold = x + width - sheet.padding, column.role == "total" and not is_head
                if cell.mark:
                    before = right - self._width(cell.text, size, is_bold)
                    level = y + _BASELINE * (size - sheet.small)
                    self._put(f"{cell.mark} ", before, level, sheet.small, across=1)
                self._put(cell.text, right, y, size, is_bold, across=1)
            x += width
        self.y += height

    def _turn_the_page_for(self, height: float) -> bool:
        is_full = self.page.runs_on and self.y + height > self.bottom
        if is_full:
            self.document.add_page()
            self.y = 0
        return is_full

    def _width(self, text: str, size: float, is_bold: bool) -> float:
        self.document.set_font("sans", "B" * is_bold, size)
        return self.document.get_string_width(text) * POINTS_PER_MM

    def _put(
        self,
        text: str,
        x: float,
        middle: float,
        size: float,
        is_bold: bool = False,
        across: float = 0,
        room: float = PAGE_WIDTH,
    ) -> float:
        """Draw a line of text, and give its width. Rare wide characters are squeezed to fit."""
        if not (text := self.document.printable(text)):
            return 0
        natural = self._width(text, size, is_bold)
        width = min(natural, room)
        self.document.set_stretching(100 * width / natural if natural > room else 100)
        self.document.text(*self._at(x - across * width, middle + _BASELINE * size), text)
        self.document.set_stretching(100)
        return width

    def _rule(self, start: tuple[float, float], end: tuple[float, float], grey: int = 185) -> None:
        with self.document.local_context(draw_color=grey, line_width=0.18):
            self.document.line(*self._at(*start), *self._at(*end))

    def _stroke(self, series: Series, points: list[tuple[float, float]]) -> None:
        placed = [self._at(*point) for point in points]
        self.document.stroke(series, placed, _STROKE / POINTS_PER_MM)

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return (self.left + x) / POINTS_PER_MM, MARGIN + y / POINTS_PER_MM
