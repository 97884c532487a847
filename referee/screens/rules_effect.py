"""What a change of rules would do to a game, from the next hand or for all of it."""

from dataclasses import dataclass
from datetime import datetime

from referee.errors import RefereeError
from referee.formats.identity import id_from
from referee.rules.amendment import FOR_THE_WHOLE_GAME, changed_options
from referee.rules.conflicts import OptionError
from referee.rules.declaration import Group
from referee.rules.options import OPTIONS, Rules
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


def step_for(rules: Rules, from_hand: int | None, now: datetime) -> AmendRules | ChangeRules:
    return ChangeRules(rules) if from_hand is None else AmendRules(from_hand - 1, rules, now)


def effect_of(score: GameScore, rules: Rules, is_dealt: bool) -> RulesEffect:
    record, hand = score.record, score.in_play
    settings = changed_options(record.latest_rules, rules)
    changes = tuple(rule_changes(record.latest_rules, rules))
    if not settings:
        # What was changed from some hand on can still be taken back to the start.
        earlier = tuple(
            f"This holds only from hand {number}. {text}"
            for number, text in new_rules(score, even_unplayed=True).items()
        )
        whole = (_whole_game(score, rules, "Use them for the whole game", is_dealt),)
        return RulesEffect(id_from(rules), earlier, whole if earlier else ())
    is_under_way = is_dealt or hand.hand.has_entries
    is_begun = is_under_way or bool(score.counted)
    if score.outcome or not is_begun or not settings.keys().isdisjoint(FOR_THE_WHOLE_GAME):
        return RulesEffect(
            id_from(rules), changes, (_whole_game(score, rules, "Change the rules", is_dealt),)
        )
    scopes = (
        _from_hand(score, rules, hand.number + is_under_way),
        _whole_game(score, rules, "For the whole game", is_dealt),
    )
    # A table that is playing on to 500 does not mean this hand to end the game at 350.
    is_in_doubt = (is_under_way or score.tie_break) and _changes_the_ending(score, rules)
    return RulesEffect(id_from(rules), changes, scopes[::-1] if is_in_doubt else scopes)


def _changes_the_ending(score: GameScore, rules: Rules) -> bool:
    changed = (OPTIONS[name] for name in changed_options(score.rules, rules))
    return any(each.group is Group.ENDING and not each.wording_only for each in changed)


def _what_still_ends_it(score: GameScore) -> list[str]:
    """What no option takes back."""
    number = score.in_play.number
    if score.outcome is None and score.tie_break:
        return [f"Hand {number} is a tie-break, and still decides the game."]
    if score.outcome is None and score.in_play.hand.last:
        return [f"Hand {number} is still the last. To play on, see “The last hand” under More."]
    return []


def _starts_a_clock(score: GameScore, rules: Rules) -> bool:
    return bool(rules.time_limit and not score.record.latest_rules.time_limit)


def _from_hand(score: GameScore, rules: Rules, number: int) -> Scope:
    results = ["The hands already scored stay as they are."] * bool(score.counted)
    if number > score.in_play.number:
        ends = "will end" if score.is_deciding else "can still end"
        warning = f", so it {ends} the game" * _changes_the_ending(score, rules)
        results.append(f"Hand {number - 1} is finished by the old rules{warning}.")
    if _changes_the_ending(score, rules):
        results += _what_still_ends_it(score)
    if _starts_a_clock(score, rules):
        results.append("The clock starts now.")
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
    if _changes_the_ending(before, rules):
        results += _what_still_ends_it(after)
    if _starts_a_clock(before, rules) and not after.outcome:
        results.append("The clock counts from the start of the game. Tap it to restart it.")
    if before.record.short_names and not after.record.short_names:
        results.append("The sides would change, and lose their short names.")
    return Scope(None, label, tuple(results), warnings_of(step, before, after))
