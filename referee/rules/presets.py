"""The built-in rule sets, and the named choices that tables make on top of them."""

from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import lru_cache

from referee.cards import JOKERS, RANKS, Card, parse_cards
from referee.errors import RulesError
from referee.rules import preset_values
from referee.rules.options import Rules
from referee.words import listed, person_key, quoted

DEFAULT_PRESET = "house"
USUAL_PLAYERS = 4
USUAL_TARGETS = (200, 350, 500)


@dataclass(frozen=True)
class Preset:
    title: str
    rules: Rules


PRESETS = {
    "house": Preset("House rules", preset_values.HOUSE),
    "jokers": Preset("Jokers", preset_values.JOKERS),
    "classic": Preset("Classic", preset_values.CLASSIC),
}

TRUMP_ORDERS = {
    "Joker-Joker-Deuce-Deuce, 2♠ first": preset_values.HOUSE.top_trumps,
    "Joker-Joker-Deuce-Deuce, 2♦ first": parse_cards("BJ LJ 2D 2S"),
    "Joker-Joker-Deuce": parse_cards("BJ LJ 2S"),
    "Joker-Joker-Ace": preset_values.JOKERS.top_trumps,
    "Ace high, no jokers": (),
}

# What an extra book scores. Only at 1 point is it also counted toward a penalty.
EXTRA_BOOK_POINTS = {1: "1, and is a bag", 0: "nothing", 10: "10"}


def preset_key(name: str) -> str:
    key = name.strip().lower()
    if key not in PRESETS:
        nearest = get_close_matches(key[:40], PRESETS, 1)
        advice = f"did you mean “{nearest[0]}”?" if nearest else f"use {listed(PRESETS, 'or')}."
        raise RulesError(f"There is no preset {quoted(name)}: {advice}")
    return key


def preset_rules(name: str = DEFAULT_PRESET, players: int = USUAL_PLAYERS) -> Rules:
    rules = PRESETS[preset_key(name)].rules
    if rules is preset_values.JOKERS:
        return replace(rules, removed=usual_removed(rules.top_trumps, players))
    return rules


def usual_removed(top_trumps: tuple[Card, ...], players: int) -> tuple[Card, ...]:
    """The lowest cards that are not trumps, taken out so that the deck deals evenly."""
    size = 52 + sum(card in JOKERS for card in top_trumps)
    surplus = size - 52 if players == 2 else size % max(players, 1)
    has_top_deuce = any(card not in JOKERS for card in top_trumps)
    suits = "CHDS" if has_top_deuce else "CDHS"
    lowest = (Card(rank + suit) for rank in reversed(RANKS) for suit in suits)
    return tuple(card for card in lowest if card not in top_trumps)[:surplus]


def with_extra_books(rules: Rules, points: int) -> Rules:
    limit = (rules.bag_limit or preset_values.HOUSE.bag_limit) if points == 1 else None
    return replace(rules, bag_points=points, bag_limit=limit)


def extra_books_of(rules: Rules) -> int | None:
    """Which of the three usual choices these rules make, if any."""
    return next((n for n in EXTRA_BOOK_POINTS if with_extra_books(rules, n) == rules), None)


def as_played(rules: Rules, target: int | None, extra_books: int | None) -> Rules:
    """With the two choices that a table makes at each game. None leaves one as it is."""
    if extra_books is not None and extra_books in EXTRA_BOOK_POINTS:
        rules = with_extra_books(rules, extra_books)
    return rules if target is None else replace(rules, target=target)


@lru_cache(maxsize=64)
def rules_title(rules: Rules) -> str:
    """The target and the deuces removed are not a change: they vary from game to game."""
    preset = PRESETS[rules.preset]
    is_changed = replace(preset.rules, target=rules.target, removed=rules.removed) != rules
    return rules.name or (f"{preset.title} (changed)" if is_changed else preset.title)


def is_a_presets_name(name: str) -> bool:
    titles = (title for key, each in PRESETS.items() for title in (key, each.title))
    return person_key(name) in map(person_key, titles)
