"""Reading “Ann and Cy vs Bo” as people and sides, and telling which games have them."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import dropwhile, pairwise

from referee.rules.seating import PLAYER_COUNTS
from referee.standings.appearances import PAIR_JOIN
from referee.standings.merges import Merges
from referee.standings.sitters import Sitter
from referee.words import search_key


class _Joint(Enum):
    SPACE = auto()
    AND = auto()
    ALSO = auto()
    AGAINST = auto()


_JOINTS = {
    **dict.fromkeys(("and", "&", "+", "/", "with"), _Joint.AND),
    **dict.fromkeys((",", "、"), _Joint.ALSO),
    **dict.fromkeys(("v", "v.", "vs", "vs.", "versus", "against"), _Joint.AGAINST),
}
_SIGNS = "&+/,、"
_WORDS = re.compile(rf"[{_SIGNS}]|vs\.|[^\s{_SIGNS}]+")
# A phone's keyboard curls an apostrophe, and a computer's does not.
_STRAIGHTENED = str.maketrans("’‘ʼ`", "''''")


@dataclass(frozen=True)
class _Term:
    sitters: frozenset[Sitter]
    """Everyone whom the name may mean."""
    camp: int
    """Those in different camps are on different sides."""
    is_partner: bool = False
    """Whether they play with the one before."""
    may_repeat: bool = False
    """Whether it may be more of an earlier name, as in “Unc Ray”."""


@dataclass(frozen=True)
class Wanted:
    terms: tuple[_Term, ...]

    @property
    def partnerships(self) -> list["Wanted"]:
        """Each on its own, whoever it played."""
        return [
            Wanted((replace(first, is_partner=False), second))
            for first, second in pairwise(self.terms)
            if second.is_partner
        ]

    @property
    def partners_or_not(self) -> "Wanted":
        return Wanted(tuple(replace(term, is_partner=False) for term in self.terms))

    def is_in(self, game: Sequence[Sitter]) -> bool:
        if any(term.sitters.isdisjoint(game) for term in self.terms):
            return False
        # More names than a table has seats could take very long to try in every order.
        return len(self.terms) > max(PLAYER_COUNTS) or self._can_seat(game, ())

    def _can_seat(self, game: Sequence[Sitter], found: tuple[Sitter, ...]) -> bool:
        """Whether the game has a different sitter for each term after those `found`."""
        if len(found) == len(self.terms):
            return True
        term = self.terms[len(found)]
        for each in term.sitters.intersection(game):
            if self._fits(term, each, found) and self._can_seat(game, (*found, each)):
                return True
        return False

    def _fits(self, term: _Term, sitter: Sitter, found: tuple[Sitter, ...]) -> bool:
        if term.is_partner and (sitter.side != found[-1].side or sitter.seat == found[-1].seat):
            return False
        return all(
            (term.may_repeat or sitter != other)
            and (term.camp == earlier.camp or sitter.side != other.side)
            for earlier, other in zip(self.terms, found, strict=False)
        )


def wanted_party(party: str, everyone: Collection[Sitter]) -> Wanted:
    """The games in the record of a player, or of a partnership."""
    keys = [key for key in party.split(PAIR_JOIN)[:2] if key]
    return Wanted(
        tuple(
            _Term(frozenset(each for each in everyone if each.credited == key), 0, place > 0)
            for place, key in enumerate(keys)
        )
    )


def wanted_by(search: str, everyone: Collection[Sitter], merges: Merges) -> Wanted:
    """What someone typed. Any one of a person's names finds them under all of their names."""
    people: dict[str, set[Sitter]] = {}
    for each in everyone:
        people.setdefault(merges.person(each.name) if each.seat else each.name, set()).add(each)
    names: dict[str, set[Sitter]] = {}
    for name in {*people, *merges.by_key}:
        sitters = people.get(name, set()) | people.get(merges.person(name), set())
        names.setdefault(" ".join(_words(name)), set()).update(sitters)
    camps: list[list[tuple[_Joint, frozenset[Sitter]]]] = [[]]
    words = _without_leading_joints(_words(search), names)
    for joint, meant in _named(words, names):
        if joint is _Joint.AGAINST:
            camps.append([])
        camps[-1].append((joint, meant))
    # Three names with “and” between them cannot be partners, so they only shared a table.
    return Wanted(
        tuple(
            _Term(meant, number, len(camp) == 2 and joint is _Joint.AND, joint is _Joint.SPACE)
            for number, camp in enumerate(camps)
            for joint, meant in camp
        )
    )


def _words(text: str) -> list[str]:
    return _WORDS.findall(search_key(text).translate(_STRAIGHTENED))


def _without_leading_joints(words: list[str], names: Collection[str]) -> list[str]:
    """“vs Bo” means Bo. A joining word stays if a name starts so, as “V” does Vee."""

    def is_spare(word: str) -> bool:
        if word in _SIGNS:
            return word not in names
        return word in _JOINTS and len(words) > 1 and not _first_name([word], names)[1]

    return [*dropwhile(is_spare, words)]


def _named(
    words: list[str], names: Mapping[str, set[Sitter]]
) -> Iterator[tuple[_Joint, frozenset[Sitter]]]:
    """Whom each name may mean, with what joins it to the one before.

    “And” or “V” is a name wherever a name is due.
    """
    joint = _Joint.ALSO
    while words:
        length, meant = _first_name(words, names)
        yield joint, frozenset(each for name in meant for each in names[name])
        words, joint = words[length:], _Joint.SPACE
        while words and words[0] in _JOINTS and joint in (_Joint.SPACE, _Joint.ALSO):
            if words[0] in names and len(words) == 1:
                break
            joint, words = _JOINTS[words[0]], words[1:]


def _first_name(words: list[str], names: Collection[str]) -> tuple[int, list[str]]:
    """The most words that are a name or start one, and the names. A whole name beats a start."""
    for length in range(len(words), 0, -1):
        typed = " ".join(words[:length])
        if typed in names:
            return length, [typed]
        # A joining word parts two names, unless it is the last: “Ann V” may be Ann Vega.
        is_one_name = not any(word in _JOINTS for word in words[1:-1][: length - 1])
        if is_one_name and (meant := [name for name in names if _starts_a_word(typed, name)]):
            return length, meant
    return 1, []


def _starts_a_word(typed: str, name: str) -> bool:
    """Scripts that run their words together have no capitals, and there a word starts anywhere."""
    starts = (place for place in range(len(name)) if name.startswith(typed, place))
    return typed in name and any(not name[:place][-1:].islower() for place in starts)
