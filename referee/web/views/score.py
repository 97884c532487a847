"""The score screen: bids, books, undo and the ending."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.errors import StaleError, StorageError
from referee.games import undoing, writing
from referee.games.copies import travelling
from referee.games.rematch import rematch
from referee.scoring.replay import GameScore
from referee.screens.hand_form import Stage
from referee.storage import unsaved
from referee.web.access import Role, allow, device
from referee.web.context import (
    GET_POST,
    current_game,
    database,
    go,
    go_back,
    is_dealt,
    page,
    sent_tap,
    showing_refusals,
)
from referee.web.ending_page import ending_page
from referee.web.hand_entry import HandEntry, wants_fragment
from referee.web.state import g

pages = Blueprint("score", __name__)


@pages.route("", methods=GET_POST)
@allow(Role.MEMBER)
def screen() -> ResponseReturnValue:
    sent = None
    if request.method == "POST":
        stage = Stage.BIDS if request.form.get("stage") == Stage.BIDS else Stage.BOOKS
        sent = HandEntry(request.form.get("index", -1, type=int), stage)
        if wants_fragment():
            return sent.preview_fragment()
        with showing_refusals():
            sent.submit()
            return go(".screen")
    game = current_game()
    if game.record.copy_of and not sent:
        return go("copies.compare", game_id=game.record.copy_of)
    score, entry = game.score, _entry_now(game.score, sent)
    has_cards = is_dealt()
    is_overtaken = sent is not None and (has_cards or score.outcome is not None or entry != sent)
    if sent and (has_cards or isinstance(g.refusal, StaleError)):
        if isinstance(g.refusal, StorageError):
            raise g.refusal
        if agreed := sent.overtaken(g.refusal):
            return go(".screen", agreed)
    if has_cards:
        return go("card_table.table")
    if score.outcome:
        return ending_page(game)
    values = entry.standing_values(score) if is_overtaken else entry.values(game)
    is_blank = is_overtaken or sent is None
    return page(f"score/{entry.stage}.html", disposable=is_blank, **entry.context(score, values))


def _entry_now(score: GameScore, sent: HandEntry | None) -> HandEntry:
    index = score.in_play.index
    if score.record.bids_itself(index):
        return HandEntry(index, Stage.BOOKS)
    fixing = HandEntry(index, Stage.BIDS)
    is_fixing = sent == fixing and not isinstance(g.get("refusal"), StaleError)
    if is_fixing or not score.in_play.hand.has_bids or request.args.get("fix") == str(index + 1):
        return fixing
    return HandEntry(index, Stage.BOOKS)


@pages.post("/undo")
@allow(Role.MEMBER)
def undo() -> ResponseReturnValue:
    travelling(database(), g.game_id, sent_tap(), undoing.undo)
    return go(".screen", writing.latest_change(database(), g.game_id))


@pages.post("/redo")
@allow(Role.MEMBER)
def redo() -> ResponseReturnValue:
    travelling(database(), g.game_id, sent_tap(), undoing.redo)
    return go(".screen", writing.latest_change(database(), g.game_id))


@pages.post("/dismiss")
@allow(Role.MEMBER)
def dismiss() -> ResponseReturnValue:
    unsaved.dismiss(database(), g.game_id, device(), request.form.get("entry", ""))
    return go_back(".screen")


@pages.post("/rematch")
@allow(Role.MEMBER)
def play_again() -> ResponseReturnValue:
    return go(".screen", game_id=rematch(database(), current_game()).id)
