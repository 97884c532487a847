"""Spades Referee: scores games, judges disputes and deals.

The names in `__all__` are the whole public API; docs/api.md describes them. Every submodule is
private and may change in any release. Imports are inside the functions so that a program pays
only for what it calls.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from referee.errors import RefereeError

__all__ = ["RefereeError", "check", "deal", "misdeal", "score", "summary_pdf"]


def score(record: Mapping[str, Any]) -> dict[str, Any]:
    """Score a game record, as `referee score --json` does."""
    from referee.formats.records import read_record
    from referee.formats.results import score_data
    from referee.scoring.replay import replay

    return score_data(replay(read_record(record)))


def check(dispute: Mapping[str, Any]) -> dict[str, Any]:
    """Judge a dispute, as `referee check --json` does."""
    from referee.engine.judge import judge
    from referee.formats.disputes import read_dispute
    from referee.formats.results import judgment_data

    return judgment_data(judge(read_dispute(dispute)))


def misdeal(counts: Sequence[int], *, preset: str | None = None) -> dict[str, Any]:
    """Judge a deal from each player's count of cards, as `referee misdeal --json` does."""
    from referee.engine.misdeal import judge_deal
    from referee.rules.rule_sets import plain_table

    deck, seating = plain_table(preset, len(counts))
    finding = judge_deal(deck, seating, counts)
    return {"verdict": finding.verdict.value, "text": finding.text}


def deal(
    *, preset: str | None = None, players: int = 4, seed: int | str | None = None, count: int = 1
) -> list[dict[str, Any]]:
    """Deal `count` hands, with the deal moving left, as `referee deal --json` does."""
    from referee.engine.shuffle import randomness, shuffle_and_deal
    from referee.rules.rule_sets import plain_table

    deck, _ = plain_table(preset, players)
    chance = randomness(seed)
    dealers = (number % players for number in range(count))
    return [{"dealer": each, "hands": shuffle_and_deal(deck, each, chance)} for each in dealers]


def summary_pdf(record: Mapping[str, Any], *, paper: str = "letter") -> bytes:
    """A game record's printed summary, on `"letter"` or `"a4"` paper."""
    from referee.formats.records import read_record
    from referee.reports.pdf import render_pdf
    from referee.reports.summary import summarize

    return render_pdf(summarize(read_record(record)), paper).content
