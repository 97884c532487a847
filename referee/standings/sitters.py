"""Who sat where in a game, as a few lines of text that the list of games keeps for searching."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from referee.record.game import Record
from referee.words import person_key

# No name can hold a control character.
_BETWEEN_SITTERS, _BETWEEN_PARTS = "\n", "\t"


class Sitter(NamedTuple):
    side: str
    seat: str
    """Empty for a side's short name, which a search finds but never takes for a person."""
    name: str
    """Its key, as it was written."""
    credited: str
    """The key of the person in whose record the game is."""


def sitters_text(record: Record, counted_as: Mapping[str, str]) -> str:
    side_of = record.seating.side_of
    people = (
        (side_of(each.seat), each.seat, each.name, counted_as.get(each.name, each.name))
        for each in record.people()
    )
    sides = ((side, "", name, "") for side, name in enumerate(record.short_names))
    return _BETWEEN_SITTERS.join(
        _BETWEEN_PARTS.join((str(side), str(seat), person_key(name), person_key(credited)))
        for side, seat, name, credited in (*people, *sides)
        if name
    )


def read_sitters(texts: Iterable[str]) -> dict[str, list[Sitter]]:
    """The sitters of each text. People sit in the same seats often, so a line is read once."""
    lines = {text: text.split(_BETWEEN_SITTERS) for text in texts}
    parts = {line: line.split(_BETWEEN_PARTS) for line in set().union(*lines.values())}
    read = {line: Sitter(*each) for line, each in parts.items() if len(each) == len(Sitter._fields)}
    return {text: [read[line] for line in each if line in read] for text, each in lines.items()}
