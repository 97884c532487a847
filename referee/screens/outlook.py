"""What a table should be warned of before it happens."""

from dataclasses import dataclass, replace

from referee.record.entry import SideEntry, Standing
from referee.rules.options import FailedNilBooks, Rules
from referee.scoring.breaches import may_go_blind, points_behind
from referee.scoring.ending import stuck_limit_reached
from referee.scoring.hand import over_from
from referee.scoring.replay import GameScore
from referee.words import count

_BAGS_WORTH_A_WARNING = 3


@dataclass(frozen=True)
class Outlook:
    side: int
    behind: int
    tally: str
    """Bags and stucks so far, as far as this table counts them."""
    warnings: tuple[str, ...]
    over: str
    may_go_blind: bool


def outlooks(score: GameScore) -> tuple[Outlook, ...]:
    rules, going = score.record.rules, score.outcome is None
    will_bid = going and not score.record.bids_itself(score.in_play.index)
    return tuple(
        Outlook(
            side,
            points_behind(score.standings, side),
            _tally(rules, standing),
            _warnings(rules, standing) if will_bid else (),
            _over(rules, entry, score.record.deck.books),
            will_bid and may_go_blind(rules, score.standings, side),
        )
        for side, (standing, entry) in enumerate(
            zip(score.standings, score.in_play.hand.sides, strict=True)
        )
    )


def _tally(rules: Rules, standing: Standing) -> str:
    parts = [] if rules.bag_limit is None else [count(standing.bags, "bag")]
    if rules.stucks_in_a_game:
        parts.append(f"stuck {standing.stucks} of {rules.stucks_in_a_game}")
    elif standing.stucks or rules.stucks_in_a_row:
        parts.append(count(standing.stucks, "stuck"))
    return " · ".join(parts)


def _warnings(rules: Rules, standing: Standing) -> tuple[str, ...]:
    warnings = []
    if_stuck = replace(
        standing, stucks=standing.stucks + 1, stucks_in_a_row=standing.stucks_in_a_row + 1
    )
    if stuck_limit_reached(rules, if_stuck):
        warnings.append("One more stuck loses")
    if rules.bag_limit and rules.bag_penalty:
        room = max(rules.bag_limit - standing.bags, 0)
        if room <= _BAGS_WORTH_A_WARNING:
            warnings.append(f"Penalty in {count(room, 'more bag')}")
    return tuple(warnings)


def _over(rules: Rules, entry: SideEntry, books: int) -> str:
    least = over_from(rules, entry)
    most = books if entry.challenges_lost else books - 1
    if least is None or least > most:
        return ""
    if entry.nils and rules.failed_nil_books is not FailedNilBooks.PARTNER:
        return f"over at {least}, not counting the nil's"
    return f"{least} is over" if least == most else f"{least} to {most} is over"
