"""The rules editor, for saved rule sets and for a running game."""

from dataclasses import replace

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.errors import RulesError
from referee.formats.identity import id_from
from referee.rules.rule_sets import RuleSet, rule_set_of
from referee.screens.rules_editor import Widget, editor
from referee.screens.rules_effect import effect_of
from referee.steps.table import ChangeRules
from referee.storage import rule_sets
from referee.web.access import Role, allow
from referee.web.context import GET_POST, current_game, database, go, page, save, showing_refusals
from referee.web.forms.rules import completed_values, read_rule_set, rules_values
from referee.web.state import g
from referee.web.tables import OF_GAME, SAVED, Choice, choose
from referee.words import quoted

pages = Blueprint("house_rules", __name__)


@pages.route("/house-rules", methods=GET_POST)
@allow(Role.MEMBER)
def edit() -> ResponseReturnValue:
    choice = choose(request.args.get("from"), None)
    if request.method == "POST":
        with showing_refusals():
            rule_set = read_rule_set(request.form, choice.rule_set)
            key = SAVED + rule_sets.key_of(rule_set)
            _check_name(rule_set, key, choice)
            rule_sets.save(database(), rule_set)
            return go("home.new_game", f"Saved {quoted(rule_set.title)}.", rules=key)
    return _editor(choice.rule_set, choice=choice)


def _check_name(rule_set: RuleSet, key: str, choice: Choice) -> None:
    if not rule_set.rules.name:
        raise RulesError("Give these rules a name, such as “Nana's table”.")
    if key != choice.key and choice.offered.get(key, rule_set) != rule_set:
        raise RulesError(
            f"There are already rules called {quoted(rule_set.title)}: pick a new name."
        )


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
    return _editor(base, effect=effect, key_of_game=OF_GAME + g.game_id)


def _editor(base: RuleSet, **context: object) -> ResponseReturnValue:
    values = completed_values(request.form, base) if request.form else rules_values(base)
    return page(
        "rules/editor.html",
        values=values,
        editor=editor(values, asks_players=not g.game_id, is_refused=bool(g.get("refusal"))),
        Widget=Widget,
        **context,
    )
