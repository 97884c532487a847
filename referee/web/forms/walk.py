"""A walk through a hand, as its address holds it, and as the browser's session remembers it."""

import re
from typing import Any

from flask import request, session

from referee.formats.identity import id_from
from referee.games.writing import tonight
from referee.scoring.replay import HandScore
from referee.screens.table import Table
from referee.screens.walk import Walk, as_it_sat
from referee.screens.walk_screen import Asked, WalkScreen
from referee.web.forms.cards import kept_cards, seat_in_query, with_added
from referee.web.forms.rulings import sent_decision
from referee.web.state import g

_KEPT = "walk"


def read_walk(table: Table, dealer: int) -> WalkScreen:
    deck, players = table.deck, table.deck.players
    cards, later = kept_cards(deck, "cards")[: deck.books * players], kept_cards(deck, "later")
    asked = frozenset(each for each in Asked if each in request.args)
    if Asked.SHOWING in asked:
        later = with_added(deck, later, deck.books - len(cards) // players, used=cards)
    elif (more := with_added(deck, cards, deck.books * players)) != cards:
        # Cards held after one book say nothing about what was held after the next.
        cards, later = more, ()
    stated = re.findall(r"\b(\d\d?)-(\d)\b", request.args.get("leaders", ""))
    leaders = {int(book): int(seat) % players for book, seat in stated if int(book) <= deck.books}
    if (leader := seat_in_query("leader", players)) is not None:
        leaders[len(cards) // players + 1] = leader
    # In a first book of lowest clubs, the accused's card can be the lead itself.
    about, key = kept_cards(deck, "about", can_repeat=True), request.args.get("who", type=int)
    accused = seat_in_query("accused", players) if len(about) == 2 else None
    then, then_about = (
        seat_in_query("then", players),
        kept_cards(deck, "then_about", can_repeat=True),
    )
    waiting = (then, then_about) if then is not None and len(then_about) == 2 else None
    table = as_it_sat(table, (*cards, *about)).with_person(table.person_at(key))
    walk = Walk(table, dealer, cards, leaders, accused, about, later, key, waiting)
    return WalkScreen(walk, asked, request.args.get("fault", type=int), sent_decision())


def remember_walk(screen: WalkScreen) -> None:
    """Keep the cards entered, so that a look at another tab does not lose them."""
    walk = screen.walk
    if walk.cards:
        is_done = walk.is_complete and not screen.open_faults
        session[_KEPT] = [_subject(walk.table, walk.table.hand), is_done, walk.query(who=None)]
    elif walk.accused is None:
        forget_walk()


def forget_walk() -> None:
    session.pop(_KEPT, None)


def walk_in_progress(table: Table) -> dict[str, Any] | None:
    """The query of the walk that this browser left, if it is still about a hand at this table."""
    subject, is_done, query = session.get(_KEPT, ("", True, None))
    hands = [table.hand] if is_done or not table.hands else table.hands
    return query if any(subject == _subject(table, hand) for hand in hands) else None


def resumed(table: Table) -> dict[str, Any] | None:
    """The query to go to instead, if this request should pick up the cards entered earlier."""
    left_off, asked = walk_in_progress(table), request.args.to_dict()
    if not asked.pop("resume", None):
        return None if asked else left_off
    if left_off is None or asked.get("hand") not in (None, str(left_off.get("hand"))):
        return asked
    return {**left_off, "later": None, **asked}


def _subject(table: Table, hand: HandScore | None) -> str:
    deal = hand and (hand.index, hand.dealer, hand.hand.redeals)
    return id_from(g.game_id, deal, table.deck.cards, table.deck.players, tonight())
