"""The page that takes the score screen's place once a game is over."""

from flask.typing import ResponseReturnValue

from referee.games import writing
from referee.games.game import Game, with_changes
from referee.games.nights import load_night
from referee.screens.ending import ending_screen
from referee.standings.night import night_of_game
from referee.storage import merges
from referee.web.context import database, page
from referee.web.next_game import next_game_offer


def ending_page(game: Game) -> ResponseReturnValue:
    db, tonight = database(), writing.tonight()
    night = night_of_game(with_changes(db, game)) or tonight
    scores = [each.score for each in load_night(db, night).games]
    return page(
        "score/ending.html",
        ending=ending_screen(game.score, scores, night == tonight, merges.standing(db)),
        night=night,
        offer=next_game_offer(game),
    )
