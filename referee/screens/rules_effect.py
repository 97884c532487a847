"""What a change of rules would do to a game, shown before it is saved."""

from dataclasses import dataclass

from referee.formats.identity import id_from
from referee.scoring.replay import GameScore, replay
from referee.steps.step import apply
from referee.steps.table import ChangeRules
from referee.steps.telling import rule_changes
from referee.steps.warnings import warnings_of
from referee.wording.sheet import totals_text


@dataclass(frozen=True)
class RulesEffect:
    id: str
    """Of the rules, so that only the very ones whose effect was shown are applied."""
    changes: tuple[str, ...]
    results: tuple[str, ...]
    warnings: tuple[str, ...]

    @property
    def warned(self) -> str:
        return id_from(self.warnings)


def effect_of(before: GameScore, step: ChangeRules) -> RulesEffect:
    after = replay(apply(before, step))
    was, now = totals_text(before), totals_text(after)
    results = [f"The score {f'stays at {was}' if was == now else f'goes from {was} to {now}'}."]
    if after.outcome:
        verb = "is still" if before.outcome else "would be"
        results.append(f"The game {verb} over. {after.outcome.why}")
    elif before.outcome:
        results.append("The game would be on again.")
    if before.record.short_names and not after.record.short_names:
        results.append("The sides would change, and lose their short names.")
    changes = tuple(rule_changes(before.record.rules, step.rules))
    return RulesEffect(
        id_from(step.rules), changes, tuple(results), warnings_of(step, before, after)
    )
