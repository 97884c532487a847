"""Breaks text into lines that will fit, without knowing which font the phone will use.

Widths are those of DejaVu Sans, which is wider than any phone's own font, rounded up.
"""

import re
import unicodedata
from collections.abc import Iterator

_BOLD = 1.15
_EMS = {
    letter: ems
    for letters, ems in (
        (" ijlIJ.,'’·", 0.32),
        ("frt!:;|()[]-/", 0.42),
        ("abcdeghknopqsuvxyz0123456789EFLPSTY–", 0.64),
        ("mMW@%—…жшщюфыæœ", 1.03),
        ("ЖШЩЮЫÆŒ", 1.16),
    )
    for letter in letters
}
_OTHER_EMS, _WIDE_EMS = 0.84, 1.3
_FIRST_WIDE = "\u0900"  # The Indic scripts, and after them the symbols, Chinese and emoji.
# It keeps “Bo & Dee”, “hand 2” and a right-to-left name each in one piece.
_BETWEEN_PHRASES = r"(?<= )(?<![&\u0590-\u08ff] )(?!& |\d)"
_BREAKS = tuple(map(re.compile, (_BETWEEN_PHRASES, r"(?<= )", r"(?<=-)")))
_JOINER = "\u200d"
_MARKS = ("Mn", "Me", "Mc", "Cf")
_SKIN_TONES, _FLAG_HALVES = range(0x1F3FB, 0x1F400), range(0x1F1E6, 0x1F200)


def width_of(text: str, size: float, is_bold: bool = False) -> float:
    return sum(map(_ems, text)) * size * (_BOLD if is_bold else 1)


def lines_of(text: str, size: float, room: float, is_bold: bool = False) -> list[str]:
    """As few as will fit, and of even length, so that no word is left alone on the last."""
    ems = room / size / (_BOLD if is_bold else 1)
    pieces = list(_pieces(text, ems))
    fewest = len(_filled(pieces, ems))
    narrowest_first = (_filled(pieces, ems * (twentieths / 20)) for twentieths in range(10, 21))
    return next(lines for lines in narrowest_first if len(lines) == fewest)


def _pieces(text: str, ems: float, level: int = 0) -> Iterator[str]:
    """Parts that each fit on a line, broken no finer than they must be."""
    if level == len(_BREAKS):
        yield from _letters(text)
        return
    for piece in filter(None, _BREAKS[level].split(text)):
        yield from [piece] if width_of(piece.strip(), 1) <= ems else _pieces(piece, ems, level + 1)


def _filled(pieces: list[str], ems: float) -> list[str]:
    lines: list[str] = []
    for piece in pieces:
        if lines and width_of((lines[-1] + piece).strip(), 1) <= ems:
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


def _ems(character: str) -> float:
    if character in _EMS:
        return _EMS[character]
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    if character >= _FIRST_WIDE:
        return _WIDE_EMS
    return _EMS.get(unicodedata.normalize("NFD", character)[0], _OTHER_EMS)
