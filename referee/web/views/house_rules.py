"""The rules editor, for saved rule sets and for a running game."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError, RulesError, UnansweredError
from referee.formats.identity import id_from
from referee.rules.presets import as_played
from referee.rules.rule_sets import RuleSet, rule_set_of
from referee.screens.rules_editor import Widget, editor
from referee.screens.rules_effect import effect_of
from referee.steps.table import ChangeRules
from referee.storage import rule_sets
from referee.web.access import Role, allow
from referee.web.context import GET_POST, current_game, database, go, page, save, showing_refusals
from referee.web.forms.kept_game import keep_only_the_table
from referee.web.forms.rules import completed_values, read_rule_set, rules_values
from referee.web.state import g
from referee.web.tables import OF_GAME, SAVED, Choice, choose, note_saved
from referee.words import MAX_NAME, quoted, tidy

pages = Blueprint("house_rules", __name__)


@pages.route("/house-rules", methods=GET_POST)
@allow(Role.MEMBER)
def edit() -> ResponseReturnValue:
    choice, taken = choose(request.args.get("from"), request.args.get("players", type=int)), None
    if "start_from" in request.form:
        return _start_from(choose(request.form["start_from"], None), choice)
    if request.method == "POST":
        with showing_refusals():
            rule_set = read_rule_set(request.form, choice.rule_set)
            if not rule_set.rules.name:
                raise UnansweredError("Give these rules a name, such as “Nana's table”.", "name")
            key = SAVED + rule_sets.key_of(rule_set)
            is_meant = key in (choice.key, request.form.get("replaces"))
            if not is_meant and choice.offered.get(key, rule_set) != rule_set:
                taken = key
                raise RulesError(
                    f"There are already rules called {quoted(rule_set.title)}: pick a new name, "
                    "or tick the box to replace them."
                )
            rule_sets.save(database(), rule_set)
            keep_only_the_table()
            note_saved(key)
            return go("home.new_game", f"Saved {quoted(rule_set.title)}.", rules=key)
    return _editor(choice.rule_set, _as_asked(choice), choice=choice, taken=taken)


def _start_from(choice: Choice, left: Choice) -> ResponseReturnValue:
    """The name stays, unless it was only one set's own and the other has its own too."""
    name = tidy(request.form.get("name", ""))[:MAX_NAME]
    if name == left.rules.name:
        name = choice.rules.name or name
    query: dict[str, Any] = {"from": choice.key, "name": name or None}
    return go(".edit", f"Every option below is now as in {quoted(choice.label)}.", **query)


def _as_asked(choice: Choice) -> RuleSet:
    """With the name that was typed, or with what was lit on the new-game form."""
    asked, rules = request.args, choice.rule_set.rules
    rules = as_played(rules, asked.get("target", type=int), asked.get("extra_books", type=int))
    named = replace(rules, name=asked.get("name", rules.name))
    with suppress(RefereeError):
        wanted = replace(choice.rule_set, rules=named, players=choice.players)
        wanted.for_players(choice.players)
        return wanted
    return choice.rule_set


@pages.post("/house-rules/delete")
@allow(Role.MEMBER)
def delete() -> ResponseReturnValue:
    rule_sets.delete(database(), request.args.get("from", "").removeprefix(SAVED))
    return go(".edit", "Deleted. Games that were played under those rules keep them.")


@pages.route("/games/<game_id>/rules/change", methods=GET_POST)
@allow(Role.MEMBER)
def change() -> ResponseReturnValue:
    record = current_game().record
    base, effect = rule_set_of(record.rules, len(record.players)), None
    if request.method == "POST":
        with showing_refusals():
            rules = replace(read_rule_set(request.form, base).rules, name=record.rules.name)
            if request.form.get("shown") == id_from(rules):
                return go("score.screen", save(ChangeRules(rules)))
            effect = effect_of(current_game().score, ChangeRules(rules))
    return _editor(base, base, effect=effect, key_of_game=OF_GAME + g.game_id)


def _editor(base: RuleSet, at_first: RuleSet, **context: object) -> ResponseReturnValue:
    values = completed_values(request.form, base) if request.form else rules_values(at_first)
    return page(
        "rules/editor.html",
        values=values,
        editor=editor(asks_players=not g.game_id, is_refused=bool(g.get("refusal"))),
        Widget=Widget,
        **context,
    )
