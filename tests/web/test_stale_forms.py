"""Sending a refused form again must not undo what another phone did in between."""

import re

from tests.support.second_hand import AS_WON
from tests.support.tables import hand
from tests.support.underway import BOOKS, started
from tests.support.visitor import hidden_fields, words_of


def as_it_stands(response):
    """What a browser would send from this page, untouched."""
    ticked = re.findall(
        r'name="([^"]+)" value="([^"]*)"(?: maxlength|[^>]* checked)', response.text
    )
    return hidden_fields(response.text) | dict(ticked)


def test_a_ruling_made_meanwhile_survives(db, visitor):
    path, now = started(db, hand((6,), (5,)))
    stale = visitor.key(path, "Ann & Cy won 4")
    visitor.send(
        f"{path}/referee/renege?accused=1&cards=QH 4C JH", {"decision": "renege", "index": 1}
    )
    for _ in range(2):
        refused = visitor.post(path, stale)
        assert refused.status_code == 409
        assert "Did Bo & Dee hand 3 books to Ann & Cy?" in words_of(refused)
    visitor.press(path, AS_WON, "Ann & Cy won 4")
    assert (now().score.totals[0], len(now().record.hands[1].rulings)) == (130, 1)


def test_a_bid_corrected_meanwhile_survives(db, visitor):
    path, now = started(db, hand((5, 6), (6, 7)))
    form = as_it_stands(visitor.get(f"{path}/hands/2"))
    visitor.post(f"{path}/hands/2", form | {"side0-bid": 6})
    refused = visitor.post(f"{path}/hands/2", form | BOOKS)
    visitor.post(f"{path}/hands/2", as_it_stands(refused))
    entry = now().record.hands[1].sides[0]
    assert (refused.status_code, entry.bid, entry.books) == (409, 6, 7)


def test_a_name_fixed_meanwhile_survives(db, visitor):
    path, now = started(db)
    form = as_it_stands(visitor.get(f"{path}/names"))
    visitor.post(f"{path}/names", form | {"name1": "Bob"})
    visitor.post(
        f"{path}/names", as_it_stands(visitor.post(f"{path}/names", form | {"name0": "Anne"}))
    )
    assert now().record.players == ("Anne", "Bob", "Cy", "Dee")


def test_a_correction_of_a_hand_that_has_gone_returns_to_the_sheet(db, visitor):
    path, now = started(db, hand((5, 6), (6, 7)), hand((4, 4), (9, 9)))
    form = as_it_stands(visitor.get(f"{path}/hands/2"))
    visitor.send(f"{path}/hands/2/delete", page=f"{path}/hands/2")
    response = visitor.post(f"{path}/hands/2", form | BOOKS)
    assert response.request.path == f"{path}/sheet"
    assert "You had entered, for hand 2: Ann & Cy bid 5, won 7" in words_of(response)
    assert now().record.hands[1].sides[0].bid == 4
