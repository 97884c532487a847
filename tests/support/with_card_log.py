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

real_compress_responses = server.compress_responses


def compress_and_log(app):
    real_compress_responses(app)
    db = app.extensions["database"]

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


server.compress_responses = compress_and_log
main()
