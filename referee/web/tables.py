"""The rule sets on offer, and the table that the referee and the rulebook speak of."""

from dataclasses import dataclass

from flask import request, session

from referee.errors import ImpossibleError
from referee.games.game import readable_game
from referee.rules.deck import Deck, deck_for
from referee.rules.options import Rules
from referee.rules.presets import DEFAULT_PRESET
from referee.rules.rule_sets import BUILT_IN, RuleSet, rule_set_of
from referee.rules.seating import Seating
from referee.scoring.replay import GameScore, HandScore
from referee.storage import rule_sets
from referee.web.context import current_game, database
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
class Table:
    rules: Rules
    seating: Seating
    hand: HandScore | None = None
    """In a game, the hand that a dispute is about."""
    hands: tuple[HandScore, ...] = ()
    """The hands that it could be about, the likeliest first."""
    choice: Choice | None = None

    @property
    def deck(self) -> Deck:
        return deck_for(self.rules, len(self.seating.players))


def current_table() -> Table:
    if g.game_id:
        return _table_of(current_game().score, request.args.get("hand", type=int))
    if "rules" in request.args:
        session["table"] = request.args["rules"][:80], request.args.get("players", type=int)
    choice = choose(*session.get("table", (None, None)))
    rules = choice.rules
    return Table(rules, Seating(("",) * choice.players, rules.partners), choice=choice)


def _table_of(score: GameScore, number: int | None) -> Table:
    hands = [*score.counted[-1:], *([] if score.outcome and score.counted else [score.in_play])]
    if score.in_play.hand.has_bids:
        hands.reverse()
    if number is not None:
        if not 1 <= number <= len(score.hands):
            raise ImpossibleError(f"There is no hand {number}.")
        named = score.hands[number - 1]
        hands = [named, *(hand for hand in hands if hand is not named)]
    return Table(score.record.rules, hands[0].seating, hands[0], tuple(hands))
