"""Refuses options that are out of range or cannot work together."""

from typing import Any

from referee.cards import shown
from referee.errors import RulesError
from referee.rules.deck import deck_for
from referee.rules.declaration import BidOf, Kind, Option
from referee.rules.options import MAX_POINTS, OPTIONS, Rules
from referee.rules.seating import PLAYER_COUNTS
from referee.words import MAX_NAME, check_text, count


class OptionError(RulesError):
    """A refusal made of words and of the options that it is about.

    As text it is worded for a file, where an option goes by its name.
    """

    def __init__(self, *parts: str | Option) -> None:
        self.parts = parts
        super().__init__(self._worded("“{0.label}” ({0.name})"))

    def for_editor(self) -> RulesError:
        """The same refusal for someone who has seen only the options' labels."""
        return RulesError(self._worded("“{0.label}”"))

    def _worded(self, mention: str) -> str:
        return "".join(p if isinstance(p, str) else mention.format(p) for p in self.parts)


class _FarOutError(OptionError):
    """A number past the bound on all points, which means nothing to a player."""

    def for_editor(self) -> RulesError:
        return OptionError(self.parts[0], " has too many digits.").for_editor()


def check_rules(rules: Rules, players: int) -> None:
    if players not in PLAYER_COUNTS:
        raise RulesError(f"Spades takes 2 to 5 players, not {players}.")
    check_text(rules.name, "A rule set's name", MAX_NAME)
    turned_on = [
        (option, value)
        for option in OPTIONS.values()
        if (value := getattr(rules, option.name)) is not None
    ]
    for option, value in turned_on:
        _check_range(option, value)
    if rules.partners and players != 4:
        raise RulesError(
            f"Partners need four players, not {players}: the jokers rules suit 2 to 5."
        )
    sides = 2 if rules.partners else players
    for option, _ in turned_on:
        if option.two_sides_only and sides > 2:
            raise OptionError(option, f" works only with two sides, and there are {sides}.")
    if rules.floor is not None and rules.floor >= rules.target:
        raise OptionError(OPTIONS["floor"], f" must be under the {rules.target} points that win.")
    _check_deck(rules, players)
    books = deck_for(rules, players).books
    for option, value in turned_on:
        if option.bid_of and value > books * (sides if option.bid_of is BidOf.TABLE else 1):
            raise OptionError(
                option, f" is more than can be bid with {count(books, 'book')} in a hand."
            )


def _check_range(option: Option, value: Any) -> None:
    if option.kind is Kind.CARDS:
        for card in value:
            if value.count(card) > 1:
                raise OptionError(option, f" has the {shown(card)} twice.")
    elif option.kind is Kind.NUMBER:
        if value < option.least:
            raise _out_of_range(option, "must be at least", option.least)
        if value > option.most:
            raise _out_of_range(option, "can be at most", option.most)


def _out_of_range(option: Option, words: str, bound: int) -> OptionError:
    kind = _FarOutError if abs(bound) == MAX_POINTS else OptionError
    return kind(option, f" {words} {bound}.")


def _check_deck(rules: Rules, players: int) -> None:
    for card in rules.top_trumps:
        if card in rules.removed:
            raise RulesError(
                f"The {shown(card)} cannot be a top trump and also be removed from the deck."
            )
    deck = deck_for(rules, players)
    size = len(deck.cards)
    if size < max(deck.books, 1) * players:
        raise RulesError(f"A deck of {count(size, 'card')} is too small for {players} players.")
    if players > 2 and size % players:
        raise RulesError(
            f"A deck of {size} cards does not deal out evenly to {players} players: "
            "change the cards that are removed."
        )
