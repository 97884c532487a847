"""Rule sets that a table can choose before it knows how many will play."""

from contextlib import suppress
from dataclasses import dataclass, replace

from referee.errors import RulesError
from referee.rules.conflicts import check_rules
from referee.rules.deck import Deck, deck_for
from referee.rules.options import Rules
from referee.rules.presets import (
    DEFAULT_PRESET,
    PRESETS,
    USUAL_PLAYERS,
    preset_key,
    rules_title,
    usual_removed,
)
from referee.rules.seating import PLAYER_COUNTS, Seating

MAX_RULE_SETS = 1000


@dataclass(frozen=True)
class RuleSet:
    rules: Rules
    removes_by_players: bool = False
    """Whether `rules.removed` is left to the number of players."""
    players: int = USUAL_PLAYERS
    """The number that a new game offers first."""

    @property
    def title(self) -> str:
        return rules_title(self.rules)

    def for_players(self, players: int) -> Rules:
        rules = self.rules
        if self.removes_by_players:
            rules = replace(rules, removed=usual_removed(rules.top_trumps, players))
        check_rules(rules, players)
        return rules

    def gives(self, other: "RuleSet") -> bool:
        """Whether these are exactly `other`'s rules, at a table of its size."""
        if replace(self.rules, removed=()) != replace(other.rules, removed=()):
            return False
        with suppress(RulesError):
            own, others = (each.for_players(other.players) for each in (self, other))
            return set(own.removed) == set(others.removed)
        return False

    def player_counts(self) -> list[int]:
        """The numbers of players that these rules work for."""
        counts = []
        for players in PLAYER_COUNTS:
            with suppress(RulesError):
                self.for_players(players)
                counts.append(players)
        return counts


def rule_set_of(rules: Rules, players: int) -> RuleSet:
    return RuleSet(
        rules, set(rules.removed) == set(usual_removed(rules.top_trumps, players)), players
    )


BUILT_IN = {key: RuleSet(preset.rules, removes_by_players=True) for key, preset in PRESETS.items()}


def plain_table(preset: str | None, players: int) -> tuple[Deck, Seating]:
    """A table of unnamed players. With no preset: `house` for four, `jokers` otherwise."""
    if preset is None:
        preset = DEFAULT_PRESET if players == USUAL_PLAYERS else "jokers"
    rules = BUILT_IN[preset_key(preset)].for_players(players)
    names = tuple(f"Player {seat + 1}" for seat in range(players))
    return deck_for(rules, players), Seating(names, rules.partners)
