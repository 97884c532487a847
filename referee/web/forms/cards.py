"""The cards tapped or typed so far. They live in the query, so Back takes a slip back."""

from collections.abc import Iterable

from flask import request

from referee.cards import Card, parse_cards
from referee.engine.evidence import check_cards
from referee.errors import ImpossibleError
from referee.rules.deck import Deck
from referee.web.context import showing_refusals
from referee.words import count


def kept_cards(deck: Deck, name: str, can_repeat: bool = False) -> tuple[Card, ...]:
    cards = parse_cards(request.args.get(name, ""))
    check_cards(deck, dict.fromkeys(cards) if can_repeat else cards, "", {})
    return cards


def with_added(
    deck: Deck, cards: tuple[Card, ...], most: int, used: Iterable[Card] = ()
) -> tuple[Card, ...]:
    """`cards` and those just added. A refused addition is shown, and loses nothing before it."""
    with showing_refusals():
        added = parse_cards(request.args.get("add", ""))
        check_cards(deck, added, "", dict.fromkeys((*used, *cards), ""))
        if len(cards) + len(added) > most:
            room = count(max(most - len(cards), 0), "more card")
            raise ImpossibleError(f"There is room for {room} here, not {len(added)}.")
        return (*cards, *added)
    return cards


def seat_in_query(name: str, players: int) -> int | None:
    seat = request.args.get(name, type=int)
    return seat if seat is not None and 0 <= seat < players else None
