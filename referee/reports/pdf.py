"""A summary as a PDF."""

from fpdf import FontFace
from fpdf.enums import CellBordersLayout, StrokeCapStyle, TableBordersLayout

from referee.reports import chart as layout
from referee.reports.pdf_page import MARGIN, POINTS_PER_MM, Document, Pdf
from referee.reports.summary import Row, Summary

_BOLD, _PLAIN = FontFace(emphasis="BOLD"), FontFace(emphasis="")
_RULED = CellBordersLayout.BOTTOM
_NEW_SIDE = _RULED | CellBordersLayout.LEFT


def render_pdf(summary: Summary, paper: str = "letter") -> Pdf:
    document = _SummaryDocument(paper, summary.headline, summary.dateline)
    document.heading(summary)
    document.sheet(summary)
    if summary.chart:
        document.chart(summary.chart)
    for note in summary.notes:
        document.note(f"{note.heading}.", " ".join(note.items), 8)
    document.note("Rules.", summary.rules, 7.5)
    return document.finished("the summary")


class _SummaryDocument(Document):
    def heading(self, summary: Summary) -> None:
        self.paragraph(f"♠ {summary.headline}", 12 if summary.has_long_headline else 18, "B")
        self.paragraph(f"{summary.why} {summary.who}".rstrip(), 9.5)
        self.paragraph(summary.dateline, 8.5)

    def sheet(self, summary: Summary) -> None:
        sides, columns = len(summary.sides), len(summary.columns)
        size = 7 if summary.is_wide else 8
        widths = (13, 10, 13, 13, 35) if sides == 2 else (12, 13, 10)
        aligns = tuple("LEFT" if column.is_prose else "RIGHT" for column in summary.columns)
        self.set_font("sans", "", size)
        self.set_draw_color(170)
        self.set_line_width(0.15)
        with self.table(
            col_widths=(12, 27 if sides == 2 else 21, *widths * sides),
            text_align=("LEFT", "LEFT", *aligns * sides),
            borders_layout=TableBordersLayout.NONE,
            num_heading_rows=2,
            line_height=size * 0.42,
            padding=(0.8, 0.4 if summary.is_wide else 0.9),
        ) as table:
            names = table.row()
            names.cell("", colspan=2, border=_RULED)
            for name in summary.sides:
                names.cell(self.printable(name), colspan=columns, align="CENTER", border=_NEW_SIDE)
            headings = tuple(column.heading for column in summary.columns)
            for row in (Row("Hand", "Dealer", (headings,) * sides), *summary.rows):
                line = table.row(style=_PLAIN)
                line.cell(row.hand, border=_RULED)
                line.cell(self.printable(row.dealer), border=_RULED)
                for cells in row.sides:
                    for column, cell in zip(summary.columns, cells, strict=True):
                        border = _NEW_SIDE if column.starts_side else _RULED
                        line.cell(cell, style=_BOLD if column.is_total else None, border=border)
        self.ln(1)
        if summary.legend:
            self.paragraph(summary.legend, 7)

    def chart(self, chart: layout.Chart) -> None:
        scale = self.epw / layout.WIDTH
        if self.will_page_break(layout.HEIGHT * scale + 2):
            self.add_page()
        top = self.get_y() + 2

        def at(x: float, y: float) -> tuple[float, float]:
            return MARGIN + x * scale, top + y * scale

        def label(x: float, y: float, text: str, shift: float = 0) -> None:
            left, middle = at(x, y + layout.TEXT_SIZE / 3)
            self.text(left - shift * self.get_string_width(text), middle, text)

        self.set_font("sans", "", layout.TEXT_SIZE * scale * POINTS_PER_MM)
        for y, text in chart.levels:
            self.line(*at(layout.LEFT, y), *at(layout.RIGHT, y))
            label(layout.LEFT - 5, y, text, shift=1)
        for x, text in chart.ticks:
            label(x, layout.BOTTOM + 12, text, shift=0.5)
        self.set_draw_color(0)
        for series in chart.series:
            with self.local_context(stroke_cap_style=StrokeCapStyle.BUTT):
                self.set_line_width(series.width * scale)
                self.set_dash_pattern(series.dash * scale, series.gap * scale)
                self.polyline([at(*point) for point in series.points])
                self.polyline([at(layout.RIGHT + x, series.label_y) for x in (8, 36)])
            name, room = self.printable(series.label), (layout.WIDTH - layout.RIGHT - 40) * scale
            squeeze = min(room / max(self.get_string_width(name), 1), 1)
            with self.local_context(font_size_pt=self.font_size_pt * squeeze):
                label(layout.RIGHT + 40, series.label_y, name)
        self.set_y(top + layout.HEIGHT * scale + 2)
