"""What the end of a game offers next."""

from typing import Any

from flask import url_for

from referee.games.game import Game
from referee.web.tables import OF_GAME


def next_game_offer(game: Game) -> str | None:
    """The address of New game, with the winners in their seats."""
    outcome, seating = game.score.outcome, game.score.in_play.seating
    if outcome is None or outcome.winner is None:
        return None
    side = outcome.winner
    kept: dict[str, Any] = {f"name{seat}": seating.players[seat] for seat in seating.seats_of(side)}
    if game.record.short_names and game.record.short_names[side]:
        kept[f"short{side}"] = game.record.short_names[side]
    return url_for("home.new_game", rules=OF_GAME + game.id, **kept)
