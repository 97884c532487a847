"""What every PDF shares: its paper, its fonts, its footer, and the characters it cannot draw."""

from dataclasses import dataclass
from functools import cache

from fpdf import FPDF
from fpdf.enums import StrokeCapStyle, StrokeJoinStyle
from fpdf.fonts import TTFFont

from referee.assets import asset_folder
from referee.errors import RefereeError
from referee.reports.chart import Series
from referee.words import LEFT_TO_RIGHT_MARK, is_right_to_left, quoted

PAPERS = ("letter", "a4")
MISSING_MARK = "□"
MARGIN = 14
POINTS_PER_MM = 72 / 25.4


@dataclass(frozen=True)
class Pdf:
    content: bytes
    has_missing_characters: bool


class Document(FPDF):
    """A PDF with its first page open. Lengths are in millimetres, and the font is "sans"."""

    def __init__(self, paper: str, title: str = "", footer: str = "") -> None:
        """`footer` goes before the page number, from the second page on."""
        if paper not in PAPERS:
            raise RefereeError(f"The paper must be letter or a4, not {quoted(paper)}.")
        super().__init__(format=paper)
        for style, name in (("", "DejaVuSans.ttf"), ("B", "DejaVuSans-Bold.ttf")):
            self.add_font("sans", style, asset_folder("static") / "fonts" / name)
        fonts = [font for font in self.fonts.values() if isinstance(font, TTFFont)]
        self._drawable = set.intersection(*(set(font.cmap) for font in fonts))
        self.has_missing_characters = False
        self._footer = self.printable(footer)
        self.set_title(title)
        self.set_margin(MARGIN)
        # Left on, the page-count alias would replace "{nb}" in a name.
        self.alias_nb_pages(None)  # type: ignore[arg-type]
        self.add_page()

    def footer(self) -> None:
        if self.page_no() > 1:
            self.set_y(-MARGIN + 2)
            self.set_font("sans", "", 7)
            self.cell(0, 4, f"{self._footer} · page {self.page_no()}", align="R")

    def printable(self, text: str) -> str:
        """Right-to-left scripts would come out backwards, so they are marked as missing too."""
        text = text.replace(LEFT_TO_RIGHT_MARK, "")
        kept = "".join(
            character
            if ord(character) in self._drawable and not is_right_to_left(character)
            else MISSING_MARK
            for character in text
        )
        self.has_missing_characters |= kept != text
        return kept

    def stroke(self, series: Series, points: list[tuple[float, float]], scale: float) -> None:
        """A side's line. `scale` is the millimetres to one unit of its weight and its dashes."""
        with self.local_context(
            stroke_cap_style=StrokeCapStyle.BUTT, stroke_join_style=StrokeJoinStyle.ROUND
        ):
            self.set_line_width(series.width * scale)
            self.set_dash_pattern(series.dash * scale, series.gap * scale)
            self.polyline(points)

    def _note(self, heading: str, text: str, size: float) -> None:
        """A paragraph that opens with words in bold."""
        height = size * 0.46
        self.set_font("sans", "B", size)
        self.write(height, f"{self.printable(heading)} ")
        self.set_font("sans", "", size)
        self.write(height, self.printable(text))

    def finished(self, what: str) -> Pdf:
        """Explain any missing characters. `what` is the page to print instead: "the summary"."""
        if self.has_missing_characters:
            advice = f"To see it, print {what} from your browser."
            self._note(
                MISSING_MARK, f"stands for a character that this PDF cannot draw. {advice}", 7
            )
        return Pdf(bytes(self.output()), self.has_missing_characters)


def can_draw(text: str) -> bool:
    return MISSING_MARK not in _sample_document().printable(text)


@cache
def _sample_document() -> Document:
    return Document(PAPERS[0])
