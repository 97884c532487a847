"""Renege challenges: the quick one, and going through the hand."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.errors import ImpossibleError
from referee.record.incident import Decision
from referee.screens.quick import QuickScreen
from referee.screens.verdict import person_challenged
from referee.screens.walk_screen import WalkScreen
from referee.steps.step import Step
from referee.web.access import Role, allow
from referee.web.context import GET_POST, go, page, save, showing_refusals
from referee.web.forms.cards import kept_cards, leaver_in_query, seat_in_query, with_added
from referee.web.forms.fields import PenaltyForm, read
from referee.web.forms.hand import counted_values
from referee.web.forms.rulings import DecisionForm
from referee.web.forms.walk import forget_walk, read_walk, remember_walk, walk_in_progress
from referee.web.state import g
from referee.web.tables import current_table

pages = Blueprint("challenges", __name__)


@pages.route("/referee/renege", methods=GET_POST)
@allow(Role.MEMBER)
def quick() -> ResponseReturnValue:
    if request.method == "POST" and g.game_id:
        with showing_refusals():
            return go("score.screen", save(lambda _: _quick_step()))
    screen = _quick_screen()
    return page("referee/quick.html", table=screen.table, screen=screen)


def _quick_screen() -> QuickScreen:
    table = current_table()
    deck, accused = table.deck, seat_in_query("accused", table.deck.players)
    cards, leaver = (
        with_added(deck, kept_cards(deck, "cards"), deck.books + 1),
        leaver_in_query(table),
    )
    named = leaver or (None if accused is None else person_challenged(table, accused, cards))
    wants_more = "more" in request.args or (len(cards) == 2 and "enough" not in request.args)
    return QuickScreen(
        table.with_person(named),
        accused,
        cards,
        leaver,
        request.args.get("hand", type=int),
        wants_more=wants_more and request.method != "POST",
        must_ask="ask" in request.args,
    )


def _quick_step() -> Step:
    verdict = _quick_screen().verdict
    if verdict is None:
        raise ImpossibleError("Give the player, the lead and their card first.")
    return read(DecisionForm, request.form).step(verdict)


@pages.route("/referee/hand", methods=GET_POST)
@allow(Role.MEMBER)
def go_through() -> ResponseReturnValue:
    table = current_table()
    if "afresh" in request.args:
        forget_walk()
        return go(".go_through")
    if not request.args and (left_off := walk_in_progress(table)):
        return go(".go_through", **left_off)
    dealer = table.hand.dealer if table.hand else seat_in_query("dealer", table.deck.players)
    if dealer is None:
        return page("referee/who_dealt.html", table=table)
    screen = read_walk(table, dealer)
    if request.method == "POST" and g.game_id:
        with showing_refusals():
            ruled = save(lambda _: _walk_step(screen))
            return go(".go_through", ruled, **screen.walk.without_challenge())
        screen = read_walk(current_table(), dealer)
    remember_walk(screen)
    walk = screen.walk
    counts = counted_values(walk.judgment, walk.table.rules)
    return page("referee/through.html", table=walk.table, screen=screen, counts=counts)


def _walk_step(screen: WalkScreen) -> Step:
    step: Step | None = None
    if screen.offence:
        is_let_go = request.form.get("decision") == Decision.DROPPED
        points = 0 if is_let_go else read(PenaltyForm, request.form, "penalty").change()
        step = screen.priced(screen.offence, points)
    elif screen.verdict:
        step = read(DecisionForm, request.form).step(screen.verdict)
    if step is None:
        raise ImpossibleError("Tap a fault to rule on first.")
    return step
