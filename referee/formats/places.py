"""Says where in a file something is wrong."""

from referee.errors import FileError
from referee.words import capitalized, ordinal, quoted

Place = tuple[str | int, ...]
"""The keys and list indexes that lead to a value."""

# What to call one item of a list. An item of any other list is an “entry”.
_ITEM_NAMES = {
    "hands": "hand {number}",
    "players": "{ordinal} player",
    "sides": "{ordinal} side",
    "nils": "{ordinal} nil",
    "adjustments": "{ordinal} adjustment",
    "rulings": "{ordinal} ruling",
    "books": "{ordinal} book",
    "notes": "{ordinal} note",
    "counts": "{ordinal} count",
    "changes": "{ordinal} change",
    "warnings": "{ordinal} warning",
}


def refusal(place: Place, cause: str) -> FileError:
    return FileError(f"At {_place_text(place)}: {cause}" if place else capitalized(cause))


def _place_text(place: Place) -> str:
    """Such as: hand 3, second side, “books”."""
    parts: list[str] = []
    for before, step in zip(("", *place), place, strict=False):
        if isinstance(step, str):
            parts.append(quoted(step))
        elif before in _ITEM_NAMES:
            parts[-1] = _ITEM_NAMES[before].format(number=step + 1, ordinal=ordinal(step))
        else:
            parts.append(f"{ordinal(step)} entry")
    return ", ".join(parts)
