"""The page that takes the score screen's place once a game is over."""

from flask.typing import ResponseReturnValue

from referee.games import writing
from referee.games.game import Game, with_changes
from referee.games.nights import games_of_night
from referee.reports.chat import chat_text
from referee.screens.ending import ending_screen
from referee.standings.night import night_of
from referee.web.context import database, page
from referee.web.next_game import next_game_offer


def ending_page(game: Game) -> ResponseReturnValue:
    db, now = database(), writing.now()
    night = night_of(game.record.started or now)
    scores = [each.score for each in games_of_night(db, night)]
    return page(
        "score/ending.html",
        ending=ending_screen(game.score, scores, is_tonight=night == night_of(now)),
        night=night,
        chat=chat_text(with_changes(db, game)),
        offer=next_game_offer(game),
    )
