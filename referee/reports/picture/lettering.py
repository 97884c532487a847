"""Breaks text into lines that will fit, without knowing which font the phone will use."""

import re
import unicodedata
from collections.abc import Callable, Iterator

from referee.reports.measuring import width_of

# It keeps “Bo & Dee”, “hand 2” and a right-to-left name each in one piece.
_BETWEEN_PHRASES = r"(?<= )(?<![&\u0590-\u08ff] )(?!& |\d)"
_BREAKS = tuple(map(re.compile, (_BETWEEN_PHRASES, r"(?<= )", r"(?<=-)")))
_JOINER = "\u200d"
_MARKS = ("Mn", "Me", "Mc", "Cf")
_SKIN_TONES, _FLAG_HALVES = range(0x1F3FB, 0x1F400), range(0x1F1E6, 0x1F200)


def lines_of(text: str, size: float, room: float, is_bold: bool = False) -> list[str]:
    """As few as will fit, and of even length, so that no word is left alone on the last."""

    def within(most: float) -> Callable[[str], bool]:
        return lambda line: width_of(line.strip(), size, is_bold) <= most

    pieces = list(_pieces(text, within(room)))
    fewest = len(_filled(pieces, within(room)))
    narrowest_first = (_filled(pieces, within(room * (part / 20))) for part in range(10, 21))
    return next(lines for lines in narrowest_first if len(lines) == fewest)


def _pieces(text: str, fits: Callable[[str], bool], level: int = 0) -> Iterator[str]:
    """Parts that each fit on a line, broken no finer than they must be."""
    if level == len(_BREAKS):
        yield from _letters(text)
        return
    for piece in filter(None, _BREAKS[level].split(text)):
        yield from [piece] if fits(piece) else _pieces(piece, fits, level + 1)


def _filled(pieces: list[str], fits: Callable[[str], bool]) -> list[str]:
    lines: list[str] = []
    for piece in pieces:
        if lines and fits(lines[-1] + piece):
            lines[-1] += piece
        else:
            lines.append(piece)
    return [line.strip() for line in lines]


def _letters(word: str) -> Iterator[str]:
    """As a reader sees them: an accent stays with its letter, and an emoji in one piece."""
    letter = ""
    for each in word:
        ends_a_flag = len(letter) == 1 and {ord(letter), ord(each)} <= set(_FLAG_HALVES)
        follows = each == " " or unicodedata.category(each) in _MARKS or ord(each) in _SKIN_TONES
        if letter and not (follows or ends_a_flag or letter.endswith(_JOINER)):
            yield letter
            letter = ""
        letter += each
    yield letter
