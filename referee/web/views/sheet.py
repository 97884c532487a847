"""The score sheet, its corrections and its log of changes."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.engine.evidence import Dispute
from referee.engine.judge import judge
from referee.errors import NotFoundError, StaleError
from referee.games.writing import is_repeat, latest_change
from referee.record.game import Action
from referee.reports.summary import legend
from referee.steps.edits import delete_hand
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
from referee.web.forms.hand import Stage
from referee.web.forms.stale import score_as_drawn
from referee.web.forms.walkthrough import stated_leaders
from referee.web.hand_entry import HandEntry, wants_fragment
from referee.web.state import g

pages = Blueprint("sheet", __name__)


@pages.get("/sheet")
@allow(Role.WATCHER)
def read() -> ResponseReturnValue:
    score = current_game().score
    opened = request.args.get("hand", len(score.counted), type=int)
    return page(
        "sheet/sheet.html", opened=opened, legend=legend(score), stated_leaders=stated_leaders
    )


@pages.get("/changes")
@allow(Role.MEMBER)
def changes() -> ResponseReturnValue:
    return page("sheet/changes.html", changes=versions.changes(database(), current_game().id))


@pages.route("/hands/<int:number>", methods=GET_POST)
@allow(Role.MEMBER)
def correct(number: int) -> ResponseReturnValue:
    bids_itself = current_game().record.bids_itself(number - 1)
    return _edit(HandEntry(number - 1, Stage.BOOKS if bids_itself else Stage.WHOLE))


@pages.route("/hands/<int:number>/insert", methods=GET_POST)
@allow(Role.MEMBER)
def insert(number: int) -> ResponseReturnValue:
    return _edit(HandEntry(number - 1, Stage.WHOLE, inserting=True))


def _edit(entry: HandEntry) -> ResponseReturnValue:
    number, before = entry.index + 1, current_game()
    if wants_fragment():
        return entry.preview_fragment()
    if request.method == "POST":
        with showing_refusals():
            is_correction = entry.index < before.record.open_index
            saved = entry.submit(Action.CORRECTION if is_correction else Action.HAND)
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
    save(Action.CORRECTION, lambda record: delete_hand(record, number - 1))
    return go(".read", latest_change(database(), g.game_id))


@pages.get("/hands/<int:number>/play")
@allow(Role.WATCHER)
def play_back(number: int) -> ResponseReturnValue:
    hand = current_game().score.hand_at(number - 1)
    if not hand.hand.play:
        raise NotFoundError(f"The app did not deal hand {number}, so it never saw the cards.")
    rules = current_game().record.rules
    judgment = judge(Dispute(rules, hand.seating.players, books=hand.hand.play))
    place = min(max(request.args.get("book", 1, type=int), 1), len(judgment.books))
    return page("sheet/play.html", hand=hand, judgment=judgment, place=place)
