"""The one-page card of a table's rules."""

from collections.abc import Mapping
from dataclasses import dataclass

from referee.cards import Card
from referee.rulebook.book import Rulebook
from referee.rulebook.entry import Entry
from referee.rules.ids import Rule

# In characters. A paragraph wastes about this many, at its end and under it.
_A_LINE = 40
# The most that one page holds in each size of type. Past that, it takes both sides of the sheet.
_FILLS = {"": 4600, "full": 5900, "packed": 8300}


@dataclass(frozen=True)
class RuleCard:
    trumps: tuple[Card, ...]
    chapters: Mapping[str, list[tuple[str, str]]]
    """Under each chapter's title, each rule's title and text. The table's own have no titles."""

    @property
    def fill(self) -> str:
        """The more there is to print, the smaller the type that keeps it to one page."""
        length = sum(
            len(title) + len(text) + _A_LINE
            for rules in self.chapters.values()
            for title, text in rules
        )
        return next((style for style, most in _FILLS.items() if length <= most), "full")


def rule_card(book: Rulebook) -> RuleCard:
    chapters = {
        title: [paragraph for entry in entries for paragraph in _paragraphs(entry)]
        for title, entries in book.card().items()
    }
    return RuleCard(book.entries[Rule.TRUMPS].cards, chapters)


def _paragraphs(entry: Entry) -> list[tuple[str, str]]:
    if entry.rule is Rule.NOTES:
        return [("", note) for note in (entry.gist, *entry.more)]
    # The order of the trumps alone does not say that a borrowed card has left its own suit.
    return [
        (entry.title, f"{entry.gist} {entry.more[0]}" if entry.rule is Rule.TRUMPS else entry.gist)
    ]
