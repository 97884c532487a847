"""The clock of a timed game, and calling the last hand."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, Form

from referee.games import writing
from referee.screens.clock import last_hand_offers
from referee.steps.timing import CallLast, ClockButton, PressClock
from referee.web.access import Role, allow
from referee.web.context import GET_POST, current_game, go, page, save, showing_refusals
from referee.web.forms.fields import one_of, read

pages = Blueprint("clock", __name__)


class ClockForm(Form):
    button = one_of("The clock's button", ClockButton)


class LastForm(Form):
    last = BooleanField()


@pages.route("/clock", methods=GET_POST)
@allow(Role.MEMBER)
def screen() -> ResponseReturnValue:
    if request.method == "POST":
        with showing_refusals():
            button = ClockButton(read(ClockForm, request.form).button.data)
            save(PressClock(button, writing.now()))
            return go("score.screen")
    return page("manage/clock.html", offers=last_hand_offers(current_game().score))


@pages.post("/hands/<int:number>/last")
@allow(Role.MEMBER)
def last_hand(number: int) -> ResponseReturnValue:
    with showing_refusals():
        save(CallLast(number - 1, read(LastForm, request.form).last.data))
        return go("score.screen")
    return page("manage/clock.html", offers=last_hand_offers(current_game().score))
