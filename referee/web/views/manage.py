"""The More tab: the dealer, substitutes, names, stopping early and deleting."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from wtforms import Form

from referee.engine.shuffle import draw_for_dealer, randomness
from referee.errors import ImpossibleError, NotFoundError
from referee.games.dealt_hands import seat_substitute
from referee.games.lately import recent_players
from referee.games.next_game import delete_game, restore_game
from referee.games.waiting import note_newcomers
from referee.games.writing import latest_change
from referee.record.people import NameChange
from referee.rules.seating import MAX_SHORT_NAME
from referee.scoring.replay import GameScore
from referee.screens.new_game import takes_short_names
from referee.steps.table import CorrectPaper, PlayOn, Rename, SetDealer, StopEarly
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
from referee.web.forms.fields import Text, WholeNumber, read
from referee.web.forms.new_game import read_short_names
from referee.web.forms.paper import paper_values, read_paper
from referee.web.forms.stale import values_to_show
from referee.web.state import g
from referee.words import tidy

pages = Blueprint("manage", __name__)


class SeatForm(Form):
    seat = WholeNumber("The seat")
    name = Text()

    def chosen_seat(self) -> int:
        if self.seat.data is None:
            raise ImpossibleError("Tap a player first.")
        return self.seat.data


class CallForm(Form):
    winner = WholeNumber("The winner")


@pages.get("/more")
@allow(Role.MEMBER)
def menu() -> ResponseReturnValue:
    return page("manage/menu.html")


@pages.route("/dealer", methods=GET_POST)
@allow(Role.MEMBER)
def dealer() -> ResponseReturnValue:
    if request.method == "POST":
        with showing_refusals():
            if "draw" in request.form:
                save(SetDealer(*draw_for_dealer(current_game().score.deck, randomness())))
            else:
                save(SetDealer(read(SeatForm, request.form).chosen_seat()))
            return go("score.screen")
    return page("manage/dealer.html")


@pages.route("/sit-in", methods=GET_POST)
@allow(Role.MEMBER)
def sit_in() -> ResponseReturnValue:
    if request.method == "POST":
        with showing_refusals():
            form = read(SeatForm, request.form)
            seat = form.chosen_seat()
            if not form.name.data:
                raise ImpossibleError("Give the name of the player who sits in.")
            before = current_game()
            needs_a_phone = seat_substitute(database(), g.game_id, seat, form.name.data, sent_tap())
            note_newcomers(database(), before)
            if needs_a_phone:
                return go(
                    "card_table.seats", f"{form.name.data} needs to scan the seat's new code."
                )
            return go("score.screen", latest_change(database(), g.game_id))
    return page("manage/sit_in.html", known=recent_players(database()).names)


@pages.route("/names", methods=GET_POST)
@allow(Role.MEMBER)
def names() -> ResponseReturnValue:
    def renaming(score: GameScore) -> Rename:
        typed = (
            NameChange(who.seat, who.name, tidy(request.form.get(f"name{n}", who.name)))
            for n, who in enumerate(score.record.people())
        )
        changes = tuple(each for each in typed if each.was != each.now)
        if "short0" not in request.form:
            return Rename(changes)
        return Rename(changes, read_short_names(request.form, score.seating))

    if request.method == "POST":
        with showing_refusals():
            before = current_game()
            save(renaming)
            note_newcomers(database(), before)
            return go("score.screen")
    score = current_game().score
    return page(
        "manage/names.html",
        people=score.record.people(),
        sides=score.seating.lineups if takes_short_names(score.seating) else (),
        longest=MAX_SHORT_NAME,
        values=values_to_show(_name_values),
    )


def _name_values(score: GameScore) -> dict[str, str]:
    people = {f"name{n}": who.name for n, who in enumerate(score.record.people())}
    return people | {f"short{n}": name for n, name in enumerate(score.record.short_names)}


@pages.route("/paper", methods=GET_POST)
@allow(Role.MEMBER)
def paper() -> ResponseReturnValue:
    if current_game().record.start is None:
        raise NotFoundError("This game was not carried on from paper.")
    if request.method == "POST":
        with showing_refusals():
            save(CorrectPaper(read_paper(current_game().record, request.form)))
            return go("sheet.read")
    return page("manage/paper.html", values=values_to_show(paper_values))


@pages.route("/stop", methods=GET_POST)
@allow(Role.MEMBER)
def stop() -> ResponseReturnValue:
    if request.method == "POST":
        with showing_refusals():
            save(StopEarly(read(CallForm, request.form).winner.data))
            return go("score.screen")
    return page("manage/stop.html")


@pages.post("/resume")
@allow(Role.MEMBER)
def resume() -> ResponseReturnValue:
    save(PlayOn())
    return go("score.screen")


@pages.post("/delete")
@allow(Role.MEMBER)
def delete() -> ResponseReturnValue:
    delete_game(database(), g.game_id)
    return go("history.games", "The game was deleted. You can bring it back here.", show="deleted")


@pages.post("/restore")
@allow(Role.MEMBER)
def restore() -> ResponseReturnValue:
    restore_game(database(), g.game_id)
    return go("score.screen", "The game is back.")
