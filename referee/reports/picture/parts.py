"""What the pictures of a game and of a night share: their top, their rows and their moment."""

from referee.cards import JOKERS, Card, Suit, printed_suit, rank_of
from referee.reports.best_moment import BestMoment
from referee.reports.measuring import width_of
from referee.reports.picture.drawing import (
    FELT,
    INK,
    MARGIN,
    MIDDLE,
    QUIET,
    RED,
    ROOM,
    WIDTH,
    Drawing,
)
from referee.reports.picture.lettering import lines_of

SMALL, BODY = 19, 23
_HEADLINE_SIZES = ((46, 1), (38, 1), (38, 2), (31, 2), (31, 3))
_LEAST_HEADLINE = 25
_ROW_SIZES = (24, 20)
_LEAST_ROW = 17
_CARD_WIDTH, _CARD_HEIGHT, _CARD_STEP = 70, 96, 100


def top(drawing: Drawing, dateline: str, headline: str, color: str) -> None:
    is_one_line = width_of(dateline, SMALL) <= ROOM
    for line in [dateline] if is_one_line else dateline.split(" · ", 1):
        drawing.write(line, SMALL, QUIET)
    drawing.pip(Suit.SPADES, (MIDDLE, drawing.y + 30), 36, color)
    drawing.y += 54
    fitting = (size for size, most in _HEADLINE_SIZES if _fits(headline, size, most))
    drawing.write(headline, next(fitting, _LEAST_HEADLINE), color, is_bold=True)


def _fits(headline: str, size: int, most_lines: int) -> bool:
    lines = lines_of(headline, size, ROOM, is_bold=True)
    return len(lines) <= most_lines and " ".join(lines) == headline


def row(
    drawing: Drawing, name: str, figure: str, color: str, is_bold: bool, indent: float = 0
) -> float:
    """A name on the left and its figure on the right. Returns the height of their middle."""
    figure_room, above = width_of(figure, _ROW_SIZES[0], is_bold), drawing.y
    room = ROOM - indent - figure_room - 14
    size = next((s for s in _ROW_SIZES if width_of(name, s, is_bold) <= room), _LEAST_ROW)
    drawing.write(name, size, color, is_bold, "start", MARGIN + indent, room)
    middle = (above + drawing.y) / 2
    drawing.label(figure, (WIDTH - MARGIN, middle), _ROW_SIZES[0], color, is_bold, "end")
    return middle


def tell(drawing: Drawing, moment: BestMoment) -> None:
    if moment.cards:
        first = MIDDLE - _CARD_STEP * (len(moment.cards) - 1) / 2
        for place, each in enumerate(moment.cards):
            x = first + place * _CARD_STEP
            _card(drawing, each.card, x)
            drawing.label(each.caption, (x, drawing.y + _CARD_HEIGHT + 16), SMALL, QUIET)
        drawing.y += _CARD_HEIGHT + 40
    drawing.write(moment.sentence, BODY)


def _card(drawing: Drawing, card: Card, x: float) -> None:
    y, suit = drawing.y, printed_suit(card)
    left = x - _CARD_WIDTH / 2
    drawing.add("rect", x=left, y=y, width=_CARD_WIDTH, height=_CARD_HEIGHT, rx=8, fill=INK)
    if suit is None:
        for word, down in zip(JOKERS[card].split(), (36, 60), strict=True):
            drawing.label(word, (x, y + down), 17, FELT, is_bold=True)
        return
    color = RED if suit in (Suit.HEARTS, Suit.DIAMONDS) else FELT
    drawing.label(rank_of(card), (x, y + 28), 32, color, is_bold=True)
    drawing.pip(suit, (x, y + 67), 32, color)
