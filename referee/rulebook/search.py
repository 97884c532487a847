"""Finds rules from other tables' words and from plain questions."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from referee.rulebook.entry import Entry
from referee.rulebook.vocabulary import SEARCH_TERMS
from referee.rules.ids import Rule

_MOST_RESULTS = 5
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen"
_SAME = {word: str(number) for number, word in enumerate(_NUMBERS.split())} | {"deuce": "2"}
_PIPS = str.maketrans({"♠": " spade ", "♥": " heart ", "♣": " club ", "♦": " diamond "})
_FILLER = "a an the of is are do does i we you my our it if to in on what when with and or be"
_COMMON = frozenset(("can", "may", "must", "not", "who", "how", "for", "have", "that", "card"))
_OWN_WORD = 4
_IGNORED = frozenset(_FILLER.split())


def search(entries: Iterable[Entry], question: str) -> list[Entry]:
    """The best matches first."""
    known = {entry: _words(" ".join((entry.title, entry.gist, *entry.more))) for entry in entries}
    terms = {
        entry: [_words(term) for term in (*SEARCH_TERMS[entry.rule].split(","), entry.title)]
        for entry in known
    }
    vocabulary = {word for phrases in terms.values() for phrase in phrases for word in phrase}
    spelled = vocabulary.union(*known.values())
    asked = [
        word if word in spelled else next(iter(get_close_matches(word, vocabulary, 1, 0.8)), word)
        for word in _words(question)
    ]
    scores = {entry: _score(asked, terms[entry], known[entry]) for entry in known}
    best = max(scores.values(), default=0)
    found = [entry for entry, score in scores.items() if score and score * 3 >= best]
    # The table's own rules have no vocabulary, and may well overrule the entry that has.
    for entry in (each for each in known if each.rule is Rule.NOTES and each.in_force):
        shared = set(asked).intersection(known[entry])
        if shared - _COMMON:
            scores[entry] = max(scores[entry], _OWN_WORD * len(shared) ** 2)
            found = [*(each for each in found if each is not entry), entry]
    ranked = sorted(found, key=lambda entry: -scores[entry])
    return [
        each
        for place, each in enumerate(ranked)
        if place < _MOST_RESULTS or each.rule is Rule.NOTES
    ]


def _words(text: str) -> list[str]:
    plain = re.sub(r"['’]s\b", "", re.sub(r"n['’]t\b", " not", text.lower()))
    words = re.findall(r"\w+", plain.translate(_PIPS))
    return [_singular(_SAME.get(word, word)) for word in words if word not in _IGNORED]


def _singular(word: str) -> str:
    return word.removesuffix("s") if len(word) > 3 else word


def _score(asked: list[str], terms: list[list[str]], text: list[str]) -> int:
    # A longer phrase says more about what was meant than its words do apart.
    sentence = f" {' '.join(asked)} "
    phrases = {" ".join(term): len(term) for term in terms if term}
    matched = sum(5 * length**2 for phrase, length in phrases.items() if f" {phrase} " in sentence)
    return matched + len(set(asked).intersection(text))
