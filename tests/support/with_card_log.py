"""`referee`, logging the cards in every response beside those that other seats still hold."""

import hashlib
import json

from flask import g, request

from referee.cli import main
from referee.games.dealt_hands import dealt_hand
from referee.games.game import load_game
from referee.hosting import server
from referee.storage import dealt_hands
from tests.support.dealt import cards_in

real_create_app = server.create_app


def create_logging_app(db, network):
    app = real_create_app(db, network)

    # The last one registered runs first, so this sees a page before it is compressed.
    @app.after_request
    def log_cards(response):
        if g.game_id and (hand := dealt_hand(db, load_game(db, g.game_id))):
            device = hashlib.sha256(request.cookies.get("referee_device", "").encode()).hexdigest()
            mine, sent = (
                dealt_hands.seats_held(db, g.game_id, device),
                cards_in(response.get_data(True)),
            )
            held = {
                seat: sorted(sent.intersection(hand.cards_of(seat))) for seat in hand.seating.seats
            }
            with (db.path.parent / "cards.jsonl").open("a") as log:
                log.write(json.dumps({"to": mine, "cards_of": held}) + "\n")
        return response

    return app


server.create_app = create_logging_app
main()
