"""The score screen: bids, books, undo and the ending."""

from collections.abc import Callable

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError, StorageError
from referee.games import undoing, writing
from referee.games.copies import travelling
from referee.games.game import Game, load_game
from referee.screens.pads import Opened
from referee.screens.score import ScoreScreen, deal_id
from referee.storage import unsaved
from referee.storage.database import Database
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
    tell,
)
from referee.web.forms.keys import key_field, read_key, read_opened
from referee.web.key_taps import left_open, save_key
from referee.web.notices import earlier_try
from referee.web.state import g

pages = Blueprint("score", __name__)


@pages.route("", methods=GET_POST)
@allow(Role.MEMBER)
def screen() -> ResponseReturnValue:
    if request.method == "POST":
        with showing_refusals():
            return _older_form() if "stage" in request.form else _key()
        if isinstance(g.refusal, StorageError):
            raise g.refusal
    game = current_game()
    if game.record.copy_of and request.method == "GET":
        return go("copies.compare", game_id=game.record.copy_of)
    if is_dealt():
        if "refusal" in g and "just_unsaved" not in g:
            tell(str(g.refusal), "refused")
        return go("card_table.table")
    if game.score.outcome:
        # Here, so that a phone that reopens mid-game does not wait for the summary's modules.
        from referee.web.ending_page import ending_page

        return ending_page(game)
    opened = read_opened(request.values, deal_id(game.score))
    # Only the same hand's next tap settles a notice. That of a scored hand offers to correct it.
    is_same_deal = request.form.get("deal") == deal_id(game.score)
    return page(
        "score/screen.html",
        screen=ScoreScreen(game.score, opened),
        earlier_try=earlier_try() if is_same_deal else None,
    )


def _key() -> ResponseReturnValue:
    step, deal = read_key(request.form), request.form.get("deal", "")
    said, opened = save_key(step), left_open(step, read_opened(request.form, deal))
    if opened == Opened():
        return go(".screen", said)
    return go(".screen", said, deal=deal, open=key_field(opened)[1])


def _older_form() -> ResponseReturnValue:
    """Both bids at once, or the books, as earlier releases drew them. One can come 30 days late."""
    from referee.screens.hand_form import Stage
    from referee.web.hand_entry import HandEntry, wants_fragment

    stage = Stage.BIDS if request.form["stage"] == Stage.BIDS else Stage.BOOKS
    sent = HandEntry(request.form.get("index", -1, type=int), stage)
    if wants_fragment():
        return sent.preview_fragment()
    try:
        sent.submit()
    except StorageError:
        raise
    except RefereeError as refusal:
        if agreed := sent.overtaken(refusal):
            return go(".screen", agreed)
        raise
    return go(".screen")


@pages.post("/undo")
@allow(Role.MEMBER)
def undo() -> ResponseReturnValue:
    return _travel(undoing.undo)


@pages.post("/redo")
@allow(Role.MEMBER)
def redo() -> ResponseReturnValue:
    return _travel(undoing.redo)


def _travel(way: Callable[[Database, str, writing.Tap], Game]) -> ResponseReturnValue:
    # Imported here so that a phone opens the score screen without it.
    from referee.games.waiting import note_undo_or_redo

    db = database()
    with db.transaction():
        before = load_game(db, g.game_id)
        note_undo_or_redo(db, before, travelling(db, g.game_id, sent_tap(), way))
    return go(".screen", writing.latest_change(db, g.game_id))


@pages.post("/dismiss")
@allow(Role.MEMBER)
def dismiss() -> ResponseReturnValue:
    unsaved.dismiss(database(), g.game_id, device(), request.form.get("entry", ""))
    return go_back(".screen")
