"""What the end of a game offers next, and where the next one opens."""

from dataclasses import dataclass
from typing import Any

from flask import url_for
from flask.typing import ResponseReturnValue

from referee.games.dealt_hands import without_a_phone
from referee.games.game import Game, readable_game
from referee.games.waiting import is_tonights, tonights
from referee.screens.waiting import NextUp, next_up
from referee.standings.waiting import Changeover, called_first, changeover
from referee.storage import dealt_hands, merges, tables
from referee.web.context import database, go
from referee.web.tables import OF_GAME


@dataclass(frozen=True)
class Offer:
    later_game: str | None
    """The id of the table's latest game, if it has moved on from this one."""
    waiting: NextUp | None
    changeover: Changeover | None
    has_winner: bool
    new_game: str
    """The address of New game for this table, with any winners in their seats."""

    @property
    def is_only_a_rematch(self) -> bool:
        return not (self.later_game or self.has_winner or self.waiting)


def next_game_offer(game: Game) -> Offer:
    db, outcome = database(), game.score.outcome
    winner = outcome.winner if outcome else None
    line = tonights(db).line if is_tonights(game.record.updated) else ()
    change = changeover(game.score, line, merges.standing(db))
    if change:  # A single player with no partner yet lets a pair by.
        line = called_first(line, change.sitting_down)
    kept = {} if winner is None else _seats_of(game, winner)
    return Offer(
        later_game=next(iter(tables.view_from(db, game.id).later), None),
        waiting=next_up(line, most_named=2, for_partners=game.score.seating.partners),
        changeover=change,
        has_winner=winner is not None,
        new_game=url_for("home.new_game", rules=OF_GAME + game.id, after=game.id, **kept),
    )


def go_to_new_game(game: Game) -> ResponseReturnValue:
    """A table that had no deck for its last hand has none now."""
    db = database()
    before_id = tables.game_before(db, game.id) if dealt_hands.seats(db, game.id) else None
    before = readable_game(db, before_id) if before_id else None
    if not (before and before.score.counted and before.score.counted[-1].hand.play):
        return go("score.screen", game_id=game.id)
    has_empty_seats = bool(without_a_phone(db, game))
    return go("card_table.seats" if has_empty_seats else "card_table.table", game_id=game.id)


def _seats_of(game: Game, side: int) -> dict[str, Any]:
    seating = game.score.in_play.seating
    kept = {f"name{seat}": seating.players[seat] for seat in seating.seats_of(side)}
    if game.record.short_names and game.record.short_names[side]:
        kept[f"short{side}"] = game.record.short_names[side]
    return kept
