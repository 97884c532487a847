"""How much room text takes on paper or in a picture, without opening a font.

The widths are those of the PDF's DejaVu Sans, rounded up. Few browsers' fonts are as wide.
"""

import re
import unicodedata

# What Letter and A4 have in common, inside the PDF's margins.
PAGE_WIDTH, PAGE_HEIGHT = 515, 712
SMALLEST_TYPE = 7
LEADING = 1.2
_EMS = {
    character: ems
    for ems, characters in {
        0.3: "'IJijl",
        0.35: " ,./:;\\f|·’",
        0.4: "!()-[]t",
        0.45: "r",
        0.5: '"*_`–†‡',
        0.55: "?csz“”",
        0.6: "FLPkvxy",
        0.65: "$0123456789ESTYabdeghnopqu{}",
        0.7: "ABCKRVXZ",
        0.75: "HNU",
        0.8: "&DGOQ",
        0.85: "#+<=>^w~−",
        0.9: "M♠♥♦♣",
        1.0: "%@Wm…—жшщюфыæœ",
    }.items()
    for character in characters
}
_BOLD_ADDS = 0.08
_FIRST_WIDE = "\u0900"  # The Indic scripts, and after them the symbols, Chinese and emoji.
_TAKE_NO_ROOM = ("Mn", "Me", "Cf")


def width_of(text: str, size: float, is_bold: bool = False) -> float:
    return size * sum(ems + _BOLD_ADDS * is_bold for ems in map(_ems, text) if ems)


def lines_of(
    text: str, size: float, room: float = PAGE_WIDTH, is_bold: bool = False, indent: float = 0
) -> list[str]:
    """Broken at spaces, and inside a word only if that is longer than a whole line."""
    lines, used = [""], indent
    for word in re.findall(r" ?[^ ]+", text):
        for piece in [word] if width_of(word, size, is_bold) <= room else word:
            width = width_of(piece, size, is_bold)
            if used and used + width > room:
                lines.append(piece.lstrip(" "))
                used = width_of(lines[-1], size, is_bold)
            else:
                lines[-1] += piece
                used += width
    return lines


def _ems(character: str) -> float:
    if known := _EMS.get(character) or _EMS.get(unicodedata.normalize("NFD", character)[0]):
        return known
    if unicodedata.category(character) in _TAKE_NO_ROOM:
        return 0
    if character >= _FIRST_WIDE:
        return 1.3
    return 1.1 if character.isupper() else 0.8
