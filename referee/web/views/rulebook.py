"""The rulebook, and what is printed from a rule set: its card, a blank sheet and a deal."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.engine.cardplay import CardPlay
from referee.engine.play import play_rules
from referee.engine.shuffle import randomness, shuffle_and_deal
from referee.rulebook.book import rulebook
from referee.rulebook.search import search
from referee.rulebook.vocabulary import GLOSSARY
from referee.screens.blank_sheet import blank_sheet_for
from referee.screens.rule_card import rule_card
from referee.web.access import Role, allow
from referee.web.context import current_game, go, page
from referee.web.tables import present_table

pages = Blueprint("rulebook", __name__)


@pages.get("/rules")
@allow(Role.WATCHER)
def read() -> ResponseReturnValue:
    table, question = present_table(), request.args.get("q", "").strip()[:200]
    book = rulebook(table.rules, table.deck.players)
    return page(
        "rules/rulebook.html",
        table=table,
        book=book,
        question=question,
        found=search(book.entries.values(), question) if question else None,
        glossary=GLOSSARY,
    )


@pages.get("/rules/card")
@allow(Role.WATCHER)
def card() -> ResponseReturnValue:
    table = present_table()
    book = rulebook(table.rules, table.deck.players)
    return page("print/card.html", table=table, card=rule_card(book))


@pages.get("/rules/blank-sheet")
@allow(Role.MEMBER)
def blank_sheet() -> ResponseReturnValue:
    table = present_table()
    return page("print/blank.html", table=table, sheet=blank_sheet_for(table.rules, table.seating))


@pages.get("/printed-deal")
@allow(Role.MEMBER)
def printed_deal() -> ResponseReturnValue:
    """A deal of its own, never the one in play. The seed in its address keeps it on a reload."""
    seed, table = request.args.get("seed", "")[:40], present_table()
    if not seed:
        return go(".printed_deal", seed=randomness().randrange(10**12))
    in_play = current_game().score.in_play if table.hand else None
    seating, dealer = (in_play.seating, in_play.dealer) if in_play else (table.seating, 0)
    hands = shuffle_and_deal(table.deck, dealer, randomness(seed))
    leader = CardPlay(play_rules(table.rules, table.deck.players), hands, dealer).leader
    return page(
        "print/deal.html", table=table, seating=seating, dealer=dealer, leader=leader, hands=hands
    )
