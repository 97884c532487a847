"""What each side needs from the hand in play."""

from flask import Blueprint, url_for
from flask.typing import ResponseReturnValue

from referee.games.dealt_hands import dealt_hand
from referee.screens.needs import needs_screen
from referee.web.access import Role, allow
from referee.web.context import current_game, database, page
from referee.web.state import g

pages = Blueprint("needs", __name__)


@pages.get("/needs")
@allow(Role.WATCHER)
def read() -> ResponseReturnValue:
    game = current_game()
    dealt = dealt_hand(database(), game)
    needs = needs_screen(dealt.score_with_bids if dealt else game.score)
    tab, endpoint, back_to = {
        Role.MEMBER: ("Score", "score.screen", needs.way_back),
        Role.SEATED: ("Cards", "card_table.table", "the cards"),
    }.get(g.role, ("Board", "sharing.board", "the board"))
    return page(
        "score/needs.html", needs=needs, tab=tab, back_url=url_for(endpoint), back_to=back_to
    )
