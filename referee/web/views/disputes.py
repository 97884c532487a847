"""The Referee tab, and its simple questions: who won a book, misdeals and table talk."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.engine.evidence import played_book
from referee.engine.explain import why_it_wins
from referee.engine.misdeal import judge_deal
from referee.engine.play import play_rules
from referee.games.writing import latest_change
from referee.record.game import Action, Ruling, RulingKind
from referee.steps.rulings import held_challenges, pass_deal, rule_on_table_talk
from referee.web.access import Role, allow
from referee.web.context import GET_POST, current_game, database, go, page, save, showing_refusals
from referee.web.forms.cards import kept_cards, seat_in_query, with_added
from referee.web.forms.fields import PenaltyForm, read
from referee.web.state import g
from referee.web.tables import current_table

pages = Blueprint("disputes", __name__)


@pages.get("/referee")
@allow(Role.MEMBER)
def menu() -> ResponseReturnValue:
    held = list(held_challenges(current_game().score)) if g.game_id else []
    return page("referee/menu.html", table=current_table(), held=held)


@pages.get("/referee/book")
@allow(Role.MEMBER)
def who_won() -> ResponseReturnValue:
    table = current_table()
    deck = table.deck
    cards = with_added(deck, kept_cards(deck, "cards")[: deck.players], deck.players)
    leader, book, why = seat_in_query("leader", deck.players), None, ""
    if len(cards) == deck.players:
        book = played_book(play_rules(table.rules, deck.players), 1, leader or 0, cards)
        why = why_it_wins(deck, cards, book.winning_card)
    return page("referee/book.html", table=table, cards=cards, book=book, why=why, leader=leader)


@pages.route("/referee/misdeal", methods=GET_POST)
@allow(Role.MEMBER)
def misdeal() -> ResponseReturnValue:
    table = current_table()
    in_play = current_game().score.in_play if g.game_id else None
    seating, dealer = (in_play.seating, in_play.dealer) if in_play else (table.seating, None)
    counts = tuple(request.args.get(f"seat{s}", table.deck.books, type=int) for s in seating.seats)
    is_counted = "seat0" in request.args and "recount" not in request.args
    finding = judge_deal(table.deck, seating, counts, dealer) if is_counted else None
    if request.method == "POST" and g.game_id:
        with showing_refusals():
            ruling = Ruling(RulingKind.MISDEAL, dealer, counts=counts)
            if (seat := request.form.get("no_spades", type=int)) is not None:
                ruling = Ruling(RulingKind.NO_SPADES, seat)
            save(Action.RULING, lambda record: pass_deal(record, ruling))
            return go("score.screen", latest_change(database(), g.game_id))
    return page(
        "referee/misdeal.html", table=table, seating=seating, counts=counts, finding=finding
    )


@pages.route("/referee/talk", methods=GET_POST)
@allow(Role.MEMBER)
def table_talk() -> ResponseReturnValue:
    table = current_table()
    if request.method == "POST" and table.hand:
        with showing_refusals():
            side, adjustment = read(PenaltyForm, request.form, "penalty").charge()
            index = request.form.get("index", table.hand.index, type=int)
            save(Action.RULING, lambda record: rule_on_table_talk(record, index, side, adjustment))
            return go("score.screen", latest_change(database(), g.game_id))
    return page("referee/talk.html", table=table)
