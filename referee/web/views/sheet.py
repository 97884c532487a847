"""The score sheet, its corrections and its log of changes."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.errors import StaleError
from referee.games.dealt_hands import dealt_hand
from referee.games.writing import is_repeat, latest_change
from referee.reports.summary import legend
from referee.scoring.replay import GameScore
from referee.screens.hand_form import Stage
from referee.screens.in_play import sheet_row
from referee.screens.last_hand import could_have_aces
from referee.screens.playback import playback
from referee.steps.counting import with_ace_check
from referee.steps.hands import CorrectHand, DeleteHand
from referee.steps.telling import told
from referee.storage import versions
from referee.web.access import Role, allow
from referee.web.context import (
    GET_POST,
    current_game,
    database,
    go,
    page,
    save,
    sent_tap,
    showing_refusals,
)
from referee.web.forms.fields import read as read_form
from referee.web.forms.hand import WholeForm
from referee.web.forms.stale import score_as_drawn
from referee.web.hand_entry import HandEntry, wants_fragment
from referee.web.state import g

pages = Blueprint("sheet", __name__)


@pages.get("/sheet")
@allow(Role.WATCHER)
def read() -> ResponseReturnValue:
    game = current_game()
    return page(
        "sheet/sheet.html",
        opened=request.args.get("hand", len(game.score.counted), type=int),
        in_play=sheet_row(game.score, dealt_hand(database(), game)),
        legend=legend(game.score),
    )


@pages.get("/changes")
@allow(Role.MEMBER)
def changes() -> ResponseReturnValue:
    log = versions.changes(database(), current_game().id)
    return page("sheet/changes.html", lines=list(zip(log, told(log), strict=True)))


@pages.route("/hands/<int:number>", methods=GET_POST)
@allow(Role.MEMBER)
def correct(number: int) -> ResponseReturnValue:
    bids_itself = current_game().record.bids_itself(number - 1)
    is_a_count = bids_itself or request.values.get("stage") == Stage.BOOKS
    return _edit(HandEntry(number - 1, Stage.BOOKS if is_a_count else Stage.WHOLE))


@pages.route("/hands/<int:number>/why", methods=GET_POST)
@allow(Role.MEMBER)
def why(number: int) -> ResponseReturnValue:
    """A scored hand's reasons, with one tap for an ace check or a renege that was forgotten."""

    def aces(score: GameScore) -> CorrectHand:
        hand, side = score.hand_at(number - 1), read_form(WholeForm, request.form).ace_check.data
        hand.seating.check_side(side, "The ace check")
        return CorrectHand(hand.index, with_ace_check(hand.hand.sides, side))

    if request.method == "POST":
        with showing_refusals():
            save(aces)
            return go("score.screen")
    score = current_game().score
    if not 0 < number <= score.record.open_index:
        return go("score.screen")
    hand = score.hand_at(number - 1)
    return page("score/why.html", hand=hand, aces=could_have_aces(hand.rules, hand.hand.sides))


@pages.route("/hands/<int:number>/insert", methods=GET_POST)
@allow(Role.MEMBER)
def insert(number: int) -> ResponseReturnValue:
    return _edit(HandEntry(number - 1, Stage.WHOLE, inserting=True))


def _edit(entry: HandEntry) -> ResponseReturnValue:
    number = entry.index + 1
    if wants_fragment():
        return entry.preview_fragment()
    if request.method == "POST":
        with showing_refusals():
            saved = entry.submit()
            is_new = is_repeat(database(), saved.id, sent_tap())  # Sent now, or by an earlier try.
            return go(".read", latest_change(database(), saved.id) if is_new else "", hand=number)
        if isinstance(g.refusal, StaleError):
            if agreed := entry.overtaken(g.refusal):
                return go(".read", agreed, hand=number)
            drawn, now = score_as_drawn(), current_game().record
            if entry.index > now.open_index or (drawn and entry.has_moved(drawn.record, now)):
                return go(".read")
    game = current_game()
    return page("sheet/correct.html", **entry.context(game.score, entry.values(game)))


@pages.post("/hands/<int:number>/delete")
@allow(Role.MEMBER)
def delete(number: int) -> ResponseReturnValue:
    return go(".read", save(DeleteHand(number - 1)))


@pages.get("/hands/<int:number>/play")
@allow(Role.WATCHER)
def play_back(number: int) -> ResponseReturnValue:
    screen = playback(current_game().score, number, request.args.get("book", 1, type=int))
    return page("sheet/play.html", screen=screen)
