"""Refuses options that are out of range or cannot work together."""

from referee.cards import shown
from referee.errors import RulesError
from referee.rules.deck import deck_for
from referee.rules.options import OPTIONS, Kind, Rules
from referee.rules.seating import PLAYER_COUNTS
from referee.words import MAX_NAME, check_text, count

_TWO_SIDES_ONLY = ("floor", "stucks_in_a_row", "stucks_in_a_game")


def check_rules(rules: Rules, players: int) -> None:
    if players not in PLAYER_COUNTS:
        raise RulesError(f"Spades takes 2 to 5 players, not {players}.")
    check_text(rules.name, "A rule set's name", MAX_NAME)
    _check_ranges(rules)
    if rules.partners and players != 4:
        raise RulesError(
            f"Partners need four players, not {players}: the jokers rules suit 2 to 5."
        )
    sides = 2 if rules.partners else players
    for name in _TWO_SIDES_ONLY:
        if sides > 2 and getattr(rules, name) is not None:
            raise RulesError(f"{_named(name)} works only with two sides, and there are {sides}.")
    if rules.floor is not None and rules.floor >= rules.target:
        raise RulesError(f"{_named('floor')} must be under the {rules.target} points that win.")
    _check_deck(rules, players)
    books = deck_for(rules, players).books
    for name, most in (
        ("board", books),
        ("blind_minimum", books),
        ("table_minimum", books * sides),
    ):
        if (getattr(rules, name) or 0) > most:
            raise RulesError(
                f"{_named(name)} is more than can be bid with {count(books, 'book')} in a hand."
            )


def without_option_names(message: str) -> str:
    """A refusal for the editor, whose user has never seen the names that files use."""
    for name, option in OPTIONS.items():
        message = message.replace(_named(name), f"“{option.label}”")
    return message


def _named(name: str) -> str:
    return f"“{OPTIONS[name].label}” ({name})"


def _check_ranges(rules: Rules) -> None:
    for name, option in OPTIONS.items():
        value = getattr(rules, name)
        if option.kind is Kind.CARDS:
            for card in value:
                if value.count(card) > 1:
                    raise RulesError(f"{_named(name)} has the {shown(card)} twice.")
        elif option.kind is Kind.NUMBER and value is not None:
            if value < option.least:
                raise RulesError(f"{_named(name)} must be at least {option.least}.")
            if value > option.most:
                raise RulesError(f"{_named(name)} can be at most {option.most}.")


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
