"""The rules editor's page, for a saved rule set and for a running game alike."""

from contextlib import suppress
from dataclasses import replace

from flask import request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from referee.errors import RefereeError
from referee.formats.identity import id_from
from referee.rules.amendment import changed_options
from referee.rules.conflicts import EditorError, OptionError, check_board_can_be_made
from referee.rules.declaration import Kind
from referee.rules.options import OPTIONS, Rules
from referee.rules.rule_sets import RuleSet
from referee.screens.rule_questions import Answer, answer_named
from referee.screens.rules_editor import Widget, editor
from referee.web.context import page
from referee.web.forms.fields import Values
from referee.web.forms.rules import (
    completed_values,
    read_draft,
    read_rule_set,
    rules_values,
    with_settings,
)
from referee.web.forms.stale import score_as_drawn
from referee.web.state import g
from referee.words import tidy

_LONGEST_SEARCH = 60
_LEAST_BID = {"board", "banned_bids"}
_SET_ASIDE = "was-"


def is_saving() -> bool:
    """An answer, a search or a change to one option only draws the form again."""
    return request.method == "POST" and not {"answer", "refresh"} & request.form.keys()


def sent_values(base: RuleSet) -> Values:
    """The sent form. An option that it left alone takes what another phone has set meanwhile."""
    values = completed_values(request.form, base)
    drawn = score_as_drawn() if g.game_id else None
    if drawn is None:
        return values
    old, own = drawn.record.latest_rules, read_draft(values, base).rules
    with suppress(RefereeError):  # Only a whole form tells which cards “the usual deuces” are.
        own = read_rule_set(values, base).rules
    theirs = changed_options(old, base.rules)
    return with_settings(
        values,
        {name: now for name, now in theirs.items() if getattr(own, name) == getattr(old, name)},
    )


def read_edited(values: Values, base: RuleSet) -> RuleSet:
    """As `read_rule_set`, but it refuses a board that cannot be made, unless a game has it."""
    rule_set = read_rule_set(values, base)
    if not g.game_id or changed_options(base.rules, rule_set.rules).keys() & _LEAST_BID:
        try:
            check_board_can_be_made(rule_set.rules, rule_set.players)
        except OptionError as refusal:
            raise refusal.for_editor() from None
    return rule_set


def _answered(values: Values, answer: Answer, rules: Rules) -> Values:
    """A number that one answer turns off is set aside, for the answer that turns it on again."""
    earlier = {name: values.get(_SET_ASIDE + name, type=int) for name in answer.settings}
    changes = answer.changes_to(rules, earlier)
    answered = MultiDict(with_settings(values, changes))
    for name, setting in changes.items():
        if setting is None and OPTIONS[name].kind is Kind.NUMBER:
            answered[_SET_ASIDE + name] = str(getattr(rules, name))
    return answered


def editor_page(base: RuleSet, at_first: RuleSet, **context: object) -> ResponseReturnValue:
    values = sent_values(base) if request.form else rules_values(at_first)
    if answer := answer_named(request.form.get("answer", "")):
        values = _answered(values, answer, read_draft(values, base).rules)
    draft = read_draft(values, base)
    try:
        rules, problem = read_edited(values, base).rules, None
    except RefereeError as refusal:
        rules, problem = draft.rules, refusal
    at_fault = [*draft.unread, *(problem.options if isinstance(problem, EditorError) else ())]
    # A refusal that names no option is about the deck.
    cause = at_fault or [name for name in ("partners", "top_trumps", "removed") if problem]
    find = tidy(request.form.get("find", request.args.get("find", "")))[:_LONGEST_SEARCH]
    find = OPTIONS[find].label if find in OPTIONS and not request.form else find
    screen = editor(
        rules,
        draft.players,
        is_sound=problem is None,
        asks_players=not g.game_id,
        find=find,
        at_fault=at_fault,
        opens=cause if "refusal" in g else (),
    )
    return page(
        "rules/editor.html",
        values=values,
        editor=screen,
        problem=problem,
        find=find,
        is_edited=problem is not None
        or replace(rules, name="") != replace(base.for_players(base.players), name=""),
        set_aside={_SET_ASIDE + name: values.get(_SET_ASIDE + name) for name in OPTIONS},
        draft_basis=id_from(g.game_id, at_first),
        Widget=Widget,
        **context,
    )
