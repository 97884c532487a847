"""The one-page card of a table's rules."""

from collections.abc import Mapping
from dataclasses import dataclass

from referee.cards import Card
from referee.rulebook.book import Rulebook
from referee.rulebook.entry import Entry
from referee.rules.ids import Rule


@dataclass(frozen=True)
class RuleCard:
    trumps: tuple[Card, ...]
    chapters: Mapping[str, list[tuple[str, str]]]
    """Under each chapter's title, each rule's title and text."""


def rule_card(book: Rulebook) -> RuleCard:
    chapters = {
        title: [(entry.title, _text(entry)) for entry in entries]
        for title, entries in book.card().items()
    }
    return RuleCard(book.entries[Rule.TRUMPS].cards, chapters)


def _text(entry: Entry) -> str:
    # The order of the trumps alone does not say that a borrowed card has left its own suit.
    return f"{entry.gist} {entry.more[0]}" if entry.rule is Rule.TRUMPS else entry.gist
