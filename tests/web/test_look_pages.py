"""The hand in play on the sheet and the board, the ending's links, and the theme's cookie."""

from dataclasses import replace

import pytest

from referee.record.game import Called
from tests.support.dealt import cards_in
from tests.support.midhand import deal_until
from tests.support.player import Player
from tests.support.stored import store
from tests.support.tables import family_game, game, hand
from tests.support.visitor import app_for, words_of

NIL = {"nils": [{"seat": 2}]}


@pytest.mark.parametrize(
    ("sides", "on_the_sheet", "on_the_board"),
    [
        (((6,), {}), "1 6/– –/– To bid", ["Bid: 6", "To bid"]),
        ((NIL, (7,)), "1 ?+N/– Cy nil, number to come 7/–", ["Bid: Cy nil number to come"]),
        ((NIL | {"bid": 4}, (7,)), "1 4+N/– Cy nil 7/–", ["Bid: 4 + Cy nil", "Bid: 7"]),
    ],
)
def test_some_of_the_bids_are_shown(db, visitor, sides, on_the_sheet, on_the_board):
    path = f"/games/{store(db, game(hand(*sides), rules='classic'))}"
    assert f"Hand 1, in play {on_the_sheet}" in visitor.read(f"{path}/sheet")
    board = visitor.read(f"{path}/board")
    assert [each for each in on_the_board if each not in board] == []


def test_the_sheet_has_a_row_for_a_hand_only_while_there_is_one(db, visitor):
    def sheet(record):
        return visitor.read(f"/games/{store(db, record)}/sheet")

    assert "Hand 1, in play 1 –/– Bids itself" in sheet(game())
    assert "in play" not in sheet(family_game())
    stopped = replace(game(hand(7, 6), hand((6,), {})), called=Called(0))
    assert "Hand 2, not finished 2 6/– –/– No bid" in sheet(stopped)


def test_the_sheet_shows_a_dealt_hands_bids_and_books_and_no_card(db, visitor):
    game_id = store(db, game(hand(7, 6)))
    dealt = deal_until(db, game_id, cards_played=13)
    sheet = visitor.get(f"/games/{game_id}/sheet")
    ours = dealt.books_of(0)
    assert f"Hand 2, in play 2 5/{ours} 5/{3 - ours}" in words_of(sheet)
    assert cards_in(sheet.text) == set()


def test_winners_who_stay_take_their_short_name_and_the_losers_do_not(db):
    game_id = store(db, replace(family_game(), short_names=("Aces", "Kings")))
    player = Player(app_for(db)).open(f"/games/{game_id}").tap("Winners stay")
    asked = player.response.request.args.to_dict()
    del asked["rules"]
    assert asked == {"after": game_id, "name0": "Ann", "name2": "Cy", "short0": "Aces"}


def test_an_unknown_theme_is_refused_and_an_unknown_cookie_ignored(visitor):
    assert visitor.send("/theme", {"theme": "pink"}).status_code == 400
    visitor.client.set_cookie("referee_theme", "pink")
    assert '<html lang="en" class="auto">' in visitor.get("/").text
