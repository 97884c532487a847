"""What a change of rules would do to a game, from the next hand or for all of it."""

from dataclasses import dataclass

from referee.errors import RefereeError
from referee.formats.identity import id_from
from referee.rules.amendment import FOR_THE_WHOLE_GAME, changed_options
from referee.rules.conflicts import OptionError
from referee.rules.options import Rules
from referee.scoring.replay import GameScore, replay
from referee.steps.rules import AmendRules, ChangeRules
from referee.steps.step import apply
from referee.steps.warnings import warnings_of
from referee.wording.rules import rule_changes
from referee.wording.sheet import new_rules, totals_text


@dataclass(frozen=True)
class Scope:
    """One way to make the change."""

    from_hand: int | None
    """A hand's number. None for the whole game."""
    label: str
    results: tuple[str, ...]
    warnings: tuple[str, ...] = ()
    is_possible: bool = True


@dataclass(frozen=True)
class RulesEffect:
    id: str
    """Of the rules, so that only the very ones whose effect was shown are applied."""
    changes: tuple[str, ...]
    scopes: tuple[Scope, ...]
    """Empty if nothing would change."""

    @property
    def warned(self) -> str:
        return id_from(tuple(warning for scope in self.scopes for warning in scope.warnings))


def step_for(rules: Rules, from_hand: int | None) -> AmendRules | ChangeRules:
    return ChangeRules(rules) if from_hand is None else AmendRules(from_hand - 1, rules)


def effect_of(score: GameScore, rules: Rules, is_dealt: bool) -> RulesEffect:
    record, hand = score.record, score.in_play
    settings = changed_options(record.latest_rules, rules)
    changes = tuple(rule_changes(record.latest_rules, rules))
    if not settings:
        # What was changed from some hand on can still be taken back to the start.
        earlier = tuple(
            f"From hand {number}, so far. {text}" for number, text in new_rules(score).items()
        )
        scopes = (
            [_whole_game(score, rules, "Use them for the whole game", is_dealt)] if earlier else []
        )
        return RulesEffect(id_from(rules), earlier, tuple(scopes))
    is_under_way = is_dealt or hand.hand.has_entries
    is_begun = is_under_way or bool(score.counted)
    if score.outcome or not is_begun or not settings.keys().isdisjoint(FOR_THE_WHOLE_GAME):
        return RulesEffect(
            id_from(rules), changes, (_whole_game(score, rules, "Change the rules", is_dealt),)
        )
    whole = _whole_game(score, rules, "For the whole game", is_dealt)
    return RulesEffect(
        id_from(rules), changes, (_from_hand(score, rules, hand.number + is_under_way), whole)
    )


def _from_hand(score: GameScore, rules: Rules, number: int) -> Scope:
    results = ["The hands already scored stay as they are."] * bool(score.counted)
    results += [f"Hand {number - 1} is finished by the old rules."] * (
        number > score.in_play.number
    )
    if rules.bag_limit and not score.record.latest_rules.bag_limit:
        results.append("Bags are counted from 0.")
    has_passed = rules.target is not None and max(score.totals) >= rules.target
    if has_passed or (rules.hand_limit and rules.hand_limit < number):
        results.append(f"The game is past that already, so hand {number} can end it.")
    return Scope(number, f"From hand {number}, the next", tuple(results))


def _whole_game(before: GameScore, rules: Rules, label: str, is_dealt: bool) -> Scope:
    step = ChangeRules(rules)
    if is_dealt:
        return Scope(
            None,
            label,
            ("A dealt hand is in play, so its rules cannot change.",),
            is_possible=False,
        )
    try:
        after = replay(apply(before, step))
    except RefereeError as error:
        refusal = error.for_editor() if isinstance(error, OptionError) else error
        return Scope(None, label, (str(refusal),), is_possible=False)
    was, now = totals_text(before), totals_text(after)
    results = [f"The score {f'stays at {was}' if was == now else f'goes from {was} to {now}'}."]
    if after.outcome:
        verb = "is still" if before.outcome else "would be"
        results.append(f"The game {verb} over. {after.outcome.why}")
    elif before.outcome:
        results.append("The game would be on again.")
    if before.record.short_names and not after.record.short_names:
        results.append("The sides would change, and lose their short names.")
    return Scope(None, label, tuple(results), warnings_of(step, before, after))
