"""The layout of a summary on paper, which both the browser's page and the PDF follow.

It takes the roomiest fit that holds the whole game on one page. Lengths are in points. The chart
takes whatever height is left, so it is also the slack for another paper or another font.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, floor

from referee.reports.keepsake_plot import Plot, plot_for
from referee.reports.keepsake_sheet import Sheet, sheet_for
from referee.reports.measuring import LEADING, PAGE_HEIGHT, PAGE_WIDTH, lines_of, width_of
from referee.reports.notes import Note
from referee.reports.summary import Summary
from referee.words import count

MOST_HANDS_ON_A_PAGE = 40
# static/pages/summary.css has a class for each.
TYPE_SIZES = (7, 8, 9, 10, 11, 12, 13, 14, 16, 20, 24, 28, 32, 36, 44, 52, 64)
GAP = 0.6
"""Before each part of the page, in ems of the notes' type."""
NOTE_GAP = 0.25
"""Before each note, in its own ems."""
PLOT_MARGINS = (0.9, 1.7)
"""Over the plot and under it, in ems of its labels."""
_SMALLEST_RESULT = 10
_HEADING_ROOM = PAGE_WIDTH * 0.92  # A browser sets the result in a serif, which can be wider.
_PIXEL = 0.75  # Browsers make each row a whole number of these.
_TALLEST_ROW = 2.3


@dataclass(frozen=True)
class _Fit:
    """The largest type for each part, and the least height of a row in ems and of the plot."""

    result: int
    score: int
    text: int
    figures: int
    notes: int
    fine: int
    row: float
    plot: int


_FITS = (
    _Fit(result=32, score=64, text=13, figures=13, notes=10, fine=8, row=1.7, plot=120),
    _Fit(result=28, score=52, text=12, figures=12, notes=9, fine=8, row=1.55, plot=105),
    _Fit(result=24, score=44, text=11, figures=10, notes=9, fine=7, row=1.45, plot=95),
    _Fit(result=20, score=36, text=10, figures=9, notes=8, fine=7, row=1.35, plot=80),
    _Fit(result=20, score=28, text=9, figures=8, notes=7, fine=7, row=1.3, plot=70),
    _Fit(result=16, score=24, text=8, figures=7, notes=7, fine=7, row=1.25, plot=60),
    _Fit(result=14, score=20, text=7, figures=7, notes=7, fine=7, row=1.25, plot=54),
)
_RUNNING_ON = _FITS[2]


@dataclass(frozen=True)
class Text:
    text: str
    size: int
    is_bold: bool = False
    heading: str = ""
    """In bold, before the text."""

    @property
    def lines(self) -> list[str]:
        indent = width_of(f"{self.heading} ", self.size, is_bold=True) if self.heading else 0
        return lines_of(self.text, self.size, PAGE_WIDTH, self.is_bold, indent) if self.text else []

    @property
    def height(self) -> float:
        gap = NOTE_GAP * bool(self.heading and self.text)
        return (len(self.lines) * LEADING + gap) * self.size


@dataclass(frozen=True)
class PrintedNote:
    note: Note
    kept: int
    """How many of its items the paper has room for. A screen shows them all."""

    def text(self, size: int) -> Text:
        kept = (*self.note.items[: self.kept], self.note.caveat) if self.kept else ()
        return Text(" ".join(kept).strip(), size, heading=f"{self.note.heading}.")


@dataclass(frozen=True)
class Keepsake:
    dateline: Text
    result: Text
    score: Text
    against: Text
    why: Text
    badges: Text
    turn: Text
    """Its size is that of the plot's labels too."""
    plot: Plot | None
    plot_height: float
    """The least that it should have."""
    sheet: Sheet
    row_height: float
    legend: Text
    notes: tuple[PrintedNote, ...]
    notes_size: int
    rules: Text
    prints_rules: bool = True
    runs_on: bool = False
    """Whether it takes more than one page."""

    @property
    def heading(self) -> tuple[Text, ...]:
        return self.dateline, self.result, self.score, self.against, self.why, self.badges

    @property
    def left_off(self) -> Text:
        """What the paper has no room for."""
        more = sum(len(each.note.items) - each.kept for each in self.notes)
        parts = [count(more, "more note")] * bool(more) + ["the rules"] * (not self.prints_rules)
        text = f"See this game's summary in the app for {' and '.join(parts)}." if parts else ""
        return Text(text, self.notes_size, heading="Not on this page.")

    @property
    def printed_notes(self) -> tuple[Text, ...]:
        return *(each.text(self.notes_size) for each in self.notes), self.left_off

    @property
    def gap(self) -> float:
        return GAP * self.notes_size

    @property
    def row_pixels(self) -> int:
        return round(self.row_height / _PIXEL)

    @property
    def height(self) -> float:
        rules = (self.rules,) * self.prints_rules
        texts = (*self.heading, self.turn, self.legend, *self.printed_notes, *rules)
        plot = self.plot_height + sum(PLOT_MARGINS) * self.turn.size if self.plot else 0
        sheet = self.sheet.head_height + len(self.sheet.rows) * self.row_height
        return sum(text.height for text in texts) + plot + sheet + 4 * self.gap


def lay_out(summary: Summary) -> Keepsake:
    for fit in _FITS:
        page = _in_fit(summary, fit)
        if page.height <= PAGE_HEIGHT:
            return _filled(page, summary)
    if summary.hands > MOST_HANDS_ON_A_PAGE:
        return replace(_in_fit(summary, _RUNNING_ON), runs_on=True)
    return _with_the_notes_that_fit(page)


def _in_fit(summary: Summary, fit: _Fit) -> Keepsake:
    sheet, turn = sheet_for(summary, fit.figures), summary.turn
    # The winners' names stay larger than the losers', however long.
    smallest = max(fit.text + 1, _SMALLEST_RESULT)
    return Keepsake(
        dateline=Text(summary.dateline, fit.notes),
        result=_on_a_line(f"♠ {summary.result}", fit.result, smallest),
        score=_on_a_line(summary.score, fit.score, smallest),
        against=Text(summary.against, fit.text),
        why=Text(f"{summary.why} {summary.who}".strip(), fit.notes),
        badges=Text(" · ".join(summary.badges), fit.notes, is_bold=True),
        turn=Text(f"Hand {turn.number}: {turn.text}" if turn else "", fit.notes),
        plot=plot_for(summary, fit.notes, fit.plot),
        plot_height=fit.plot,
        sheet=sheet,
        row_height=ceil(fit.row * sheet.size / _PIXEL) * _PIXEL,
        legend=Text(sheet.legend, fit.fine),
        notes=tuple(PrintedNote(note, len(note.items)) for note in summary.notes),
        notes_size=fit.notes,
        rules=Text(summary.rules, fit.fine, heading="Rules."),
    )


def _on_a_line(text: str, largest: int, smallest: int) -> Text:
    """In the largest type that holds it. Only the longest names take two lines."""
    sizes = [size for size in TYPE_SIZES if smallest <= size <= largest]
    fitting = [size for size in sizes if width_of(text, size, is_bold=True) <= _HEADING_ROOM]
    return Text(text, max(fitting, default=smallest), is_bold=True)


def _filled(page: Keepsake, summary: Summary) -> Keepsake:
    """The rows get half of the spare height, and the chart the rest."""
    share = (PAGE_HEIGHT - page.height) / 2 / max(len(page.sheet.rows), 1)
    height = min(page.row_height + share, _TALLEST_ROW * page.sheet.size)
    page = replace(page, row_height=floor(height / _PIXEL) * _PIXEL)
    plot_height = page.plot_height + PAGE_HEIGHT - page.height
    return replace(page, plot=plot_for(summary, page.turn.size, plot_height))


def _with_the_notes_that_fit(whole: Keepsake) -> Keepsake:
    """The rules, then an item of each kind of note in turn, so that none crowds out the rest."""
    page = replace(whole, notes=tuple(replace(each, kept=0) for each in whole.notes))
    page = replace(page, prints_rules=page.height <= PAGE_HEIGHT)
    waiting = list(range(len(page.notes)))
    while waiting:
        place = waiting.pop(0)
        fuller = replace(page, notes=_with_one_more(page.notes, place))
        if fuller.height <= PAGE_HEIGHT:
            page, note = fuller, fuller.notes[place]
            waiting += [place] * (note.kept < len(note.note.items))
    return page


def _with_one_more(notes: Sequence[PrintedNote], place: int) -> tuple[PrintedNote, ...]:
    return tuple(replace(each, kept=each.kept + (n == place)) for n, each in enumerate(notes))
