"""Renege challenges: the quick one, and going through the hand."""

from collections.abc import Iterable

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from wtforms import Form

from referee.engine.challenge import Finding, Verdict
from referee.engine.evidence import PlayedBook
from referee.games.writing import latest_change
from referee.record.game import Action, Decision
from referee.scoring.penalty import penalty_cost
from referee.steps.rulings import challenge_ruling, settle_challenge
from referee.web.access import Role, allow
from referee.web.context import GET_POST, current_game, database, go, page, save, showing_refusals
from referee.web.forms.cards import kept_cards, seat_in_query, with_added
from referee.web.forms.fields import Text, WholeNumber, one_of, read
from referee.web.forms.walkthrough import judge_quickly, read_walkthrough
from referee.web.state import g
from referee.web.tables import Table, current_table

pages = Blueprint("challenges", __name__)


class DecisionForm(Form):
    decision = one_of("The decision", Decision)
    index = WholeNumber("The hand")
    challenger = WholeNumber("The challenger")
    same = Text()


@pages.route("/referee/renege", methods=GET_POST)
@allow(Role.MEMBER)
def quick() -> ResponseReturnValue:
    table = current_table()
    deck, accused = table.deck, seat_in_query("accused", table.deck.players)
    cards = with_added(deck, kept_cards(deck, "cards"), deck.books + 1)
    finding = None
    if accused is not None and len(cards) >= 2:
        finding = judge_quickly(table, accused, cards)
        if finding and request.method == "POST" and g.game_id:
            with showing_refusals():
                return go("score.screen", _settle(finding, accused))
    is_open = finding is not None and finding.verdict is Verdict.UNDECIDED
    wants_more = "more" in request.args or (len(cards) == 2 and "enough" not in request.args)
    return page(
        "referee/quick.html",
        table=table,
        accused=accused,
        cards=cards,
        finding=None if is_open and wants_more else finding,
        cost=_cost(table),
    )


@pages.route("/referee/hand", methods=GET_POST)
@allow(Role.MEMBER)
def go_through() -> ResponseReturnValue:
    table = current_table()
    dealer = table.hand.dealer if table.hand else seat_in_query("dealer", table.deck.players)
    if dealer is None:
        return page("referee/who_dealt.html", table=table)
    walk = read_walkthrough(table, dealer)
    if request.method == "POST" and g.game_id and walk.finding and walk.accused is not None:
        with showing_refusals():
            ruled = _settle(walk.finding, walk.accused, walk.judgment.books)
            if walk.is_complete or len(walk.judgment.faults) > 1:
                # There are still counts to send, or another fault to rule on.
                return go(".go_through", ruled, **walk.query(accused=None, about=None, later=None))
            return go("score.screen", ruled)
    return page("referee/through.html", table=table, walk=walk, cost=_cost(table))


def _settle(finding: Finding, accused: int, books: Iterable[PlayedBook] = ()) -> str:
    form = read(DecisionForm, request.form)
    index, decision = form.index.data or 0, Decision(form.decision.data)
    seating = current_game().record.seating
    ruling = challenge_ruling(seating, finding, decision, accused, form.challenger.data, books)
    is_same = {"yes": True, "no": False}.get(form.same.data)
    save(Action.RULING, lambda record: settle_challenge(record, index, ruling, is_same))
    return latest_change(database(), g.game_id)


def _cost(table: Table) -> str:
    is_first = table.hand is not None and current_game().record.bids_itself(table.hand.index)
    return penalty_cost(table.rules, len(table.seating.sides), is_first)
