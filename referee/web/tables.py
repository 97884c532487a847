"""The rule sets on offer, and the table that the referee and the rulebook speak of."""

from dataclasses import dataclass

from flask import request, session

from referee.games.game import readable_game
from referee.rules.options import Rules
from referee.rules.presets import DEFAULT_PRESET
from referee.rules.rule_sets import BUILT_IN, RuleSet, rule_set_of
from referee.rules.seating import Seating
from referee.screens.table import Table, table_of
from referee.storage import rule_sets
from referee.web.context import current_game, database, is_dealt
from referee.web.state import g

SAVED, OF_GAME = "saved:", "game:"


@dataclass(frozen=True)
class Choice:
    """A rule set and a number of players, among those on offer."""

    offered: dict[str, RuleSet]
    labels: dict[str, str]
    """What the new-game form calls each set on offer."""
    key: str
    players: int
    is_saved: bool
    """Whether the chosen set is one that this house saved under a name."""

    @property
    def rule_set(self) -> RuleSet:
        return self.offered[self.key]

    @property
    def rules(self) -> Rules:
        return self.rule_set.for_players(self.players)


def choose(key: str | None, players: int | None) -> Choice:
    """Falls back to what is usual, because a set can be deleted while a page offers it."""
    saved = {SAVED + name: rule_set for name, rule_set in rule_sets.saved(database()).items()}
    offered = BUILT_IN | saved
    labels = {each: rule_set.title for each, rule_set in offered.items()}
    if key and key.startswith(OF_GAME) and (game := readable_game(database(), key[len(OF_GAME) :])):
        offered[key] = rule_set_of(game.record.rules, len(game.record.players))
        labels[key] = "As last game"
    key = key if key and key in offered else DEFAULT_PRESET
    suits = players is not None and players in offered[key].player_counts()
    players = players if players and suits else offered[key].players
    return Choice(offered, labels, key, players, is_saved=key in saved)


@dataclass(frozen=True)
class ChosenTable(Table):
    """A table outside any game, which can pick other rules."""

    choice: Choice | None = None


def current_table() -> Table:
    if g.game_id:
        return table_of(current_game().score, request.args.get("hand", type=int), is_dealt())
    if "rules" in request.args:
        session["table"] = request.args["rules"][:80], request.args.get("players", type=int)
    choice = choose(*session.get("table", (None, None)))
    rules = choice.rules
    return ChosenTable(rules, Seating(("",) * choice.players, rules.partners), choice=choice)
