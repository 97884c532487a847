"""A rule set's goal, and a change of rules, in words."""

from collections.abc import Iterator

from referee.record.log import Start
from referee.rules.amendment import changed_options
from referee.rules.options import OPTIONS, Rules
from referee.rules.presets import rules_title
from referee.words import count, listed


def limits_text(rules: Rules | Start) -> str:
    """Such as “8 hands or 30 minutes”. Empty if only the target ends the game."""
    limits = ((rules.hand_limit, "hand"), (rules.time_limit, "minute"))
    return listed((count(number, unit) for number, unit in limits if number), "or")


def goal_text(rules: Rules | Start) -> str:
    """Such as “to 350”, “for 8 hands” or “to 300 or 30 minutes”."""
    limits = limits_text(rules)
    if rules.target is None:
        return f"for {limits}"
    return f"to {rules.target} or {limits}" if limits else f"to {rules.target}"


def rule_changes(old: Rules, new: Rules) -> Iterator[str]:
    if (old.name, old.preset) != (new.name, new.preset):
        yield f"The rules changed from {rules_title(old)} to {rules_title(new)}."
    for name, now in changed_options(old, new).items():
        option = OPTIONS[name]
        was, now = option.describe(getattr(old, name)), option.describe(now)
        yield (
            f"{option.label}: from “{was}” to “{now}”."
            if option.choices
            else f"{option.label}: from {was} to {now}."
        )
