"""A picture's shapes, and a pen that sets them down from the top."""

from dataclasses import dataclass, field

from referee.cards import Suit
from referee.reports.measuring import width_of
from referee.reports.picture.lettering import lines_of

WIDTH, MARGIN = 540, 34
MIDDLE, ROOM = WIDTH / 2, WIDTH - 2 * MARGIN
# The dark theme's, from static/base.css. A picture that is sent away can use no stylesheet.
FELT, EDGE = "#10291f", "#6b9381"
INK, QUIET, RED = "#f6f1e3", "#b4c8bd", "#b3122a"
GOLD, BLUE = "#f2c14e", "#8ecbff"
SIDE_COLORS = (GOLD, BLUE, "#f5a3c7", "#a5e08b", "#cdb4ff")
_PIXELS_A_UNIT = 2
_LEADING = 1.3
# Drawn, because a phone may show the characters as emoji. Each is 20 units, about its centre.
_STEM, _LEAF = "M0 1Q0 8-4 10H4Q0 8 0 1Z", "a4.5 4.5 0 0 0 0-9a4.5 4.5 0 0 0 0 9Z"
_PIPS = {
    Suit.SPADES: f"M0-10C-3-5-9-2-9 2.5C-9 7.5-2 8 0 3C2 8 9 7.5 9 2.5C9-2 3-5 0-10Z{_STEM}",
    Suit.HEARTS: "M0 10C-3 5-9.5 1-9.5-4C-9.5-10-2-11 0-5C2-11 9.5-10 9.5-4C9.5 1 3 5 0 10Z",
    Suit.DIAMONDS: "M0-10L8 0L0 10L-8 0Z",
    Suit.CLUBS: f"M0-1{_LEAF}M-5 6.5{_LEAF}M5 6.5{_LEAF}M0-3L-3 2H3Z{_STEM}",
}
# A name can hold these two, and an SVG file cannot.
_NOT_XML = dict.fromkeys((0xFFFE, 0xFFFF), "\ufffd")


@dataclass(frozen=True)
class Shape:
    tag: str
    attributes: dict[str, str | float]
    text: str = ""


@dataclass
class Drawing:
    text: str
    """The same in words, to be copied, or read to someone who cannot see it."""
    shapes: list[Shape] = field(default_factory=list)
    y: float = MARGIN
    """How far down the pen has got."""

    @property
    def frame(self) -> dict[str, str | float]:
        height = round(self.y + MARGIN)
        return {
            "viewBox": f"0 0 {WIDTH} {height}",
            "width": WIDTH * _PIXELS_A_UNIT,
            "height": height * _PIXELS_A_UNIT,
            "aria-label": self.text.translate(_NOT_XML),
        }

    def __post_init__(self) -> None:
        self.add("rect", width="100%", height="100%", fill=FELT)

    def add(self, tag: str, text: str = "", **attributes: str | float) -> None:
        named = {
            name.replace("_", "-"): round(value, 2) if isinstance(value, float) else value
            for name, value in attributes.items()
        }
        self.shapes.append(Shape(tag, named, text.translate(_NOT_XML)))

    def label(
        self,
        text: str,
        at: tuple[float, float],
        size: float,
        color: str = INK,
        is_bold: bool = False,
        anchor: str = "middle",
        room: float = ROOM,
    ) -> None:
        """One line, centred on the height of `at`, and made smaller if it must be."""
        size = min(size, room / (width_of(text, 1, is_bold) or 1))
        self.add(
            "text",
            text,
            x=at[0],
            y=at[1] + 0.36 * size,
            font_size=size,
            font_weight=700 if is_bold else 400,
            fill=color,
            text_anchor=anchor,
            data_room=room,
        )

    def write(
        self,
        text: str,
        size: float,
        color: str = INK,
        is_bold: bool = False,
        anchor: str = "middle",
        x: float = MIDDLE,
        room: float = ROOM,
    ) -> None:
        """As many lines as it takes. Nothing, for no text."""
        for line in lines_of(text, size, room, is_bold):
            self.label(line, (x, self.y + size * _LEADING / 2), size, color, is_bold, anchor, room)
            self.y += size * _LEADING

    def pip(self, suit: Suit, at: tuple[float, float], size: float, color: str) -> None:
        place = f"translate({at[0]:g} {at[1]:g}) scale({size / 20:g})"
        self.add("path", d=_PIPS[suit], transform=place, fill=color)
