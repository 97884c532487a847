"""The page that takes the score screen's place once a game is over."""

from typing import Any

from flask import url_for
from flask.typing import ResponseReturnValue

from referee.games import writing
from referee.games.game import Game, with_changes
from referee.games.nights import games_of_night
from referee.reports.summary import chat_text, summarize
from referee.screens.ending import ending_screen
from referee.standings.night import night_of
from referee.web.context import database, page
from referee.web.tables import OF_GAME


def ending_page(game: Game) -> ResponseReturnValue:
    db, now = database(), writing.now()
    night = night_of(game.record.started or now)
    scores = [each.score for each in games_of_night(db, night)]
    return page(
        "score/ending.html",
        ending=ending_screen(game.score, scores, is_tonight=night == night_of(now)),
        night=night,
        chat=chat_text(summarize(with_changes(db, game))),
        winners_stay=_winners_stay(game),
    )


def _winners_stay(game: Game) -> str | None:
    """The address of New game, with the winners in their seats."""
    outcome, seating = game.score.outcome, game.score.in_play.seating
    if outcome is None or outcome.winner is None:
        return None
    side = outcome.winner
    kept: dict[str, Any] = {f"name{seat}": seating.players[seat] for seat in seating.seats_of(side)}
    if game.record.short_names and game.record.short_names[side]:
        kept[f"short{side}"] = game.record.short_names[side]
    return url_for("home.new_game", rules=OF_GAME + game.id, **kept)
