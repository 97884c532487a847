"""The card table while no dealt hand is in play."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.scoring.replay import GameScore, HandScore
from referee.words import listed


@dataclass(frozen=True)
class BetweenDeals:
    dealer: str
    own_name: str
    """Empty unless the phone holds exactly one seat."""
    last_hand: HandScore | None
    holdup: str
    """Why this phone cannot start the next deal. Empty if it can."""


def between_deals(
    score: GameScore, seats_held: Sequence[int], without_a_phone: Sequence[str], keeps_score: bool
) -> BetweenDeals:
    names = score.seating.names
    return BetweenDeals(
        dealer=names[score.in_play.dealer],
        own_name=names[seats_held[0]] if len(seats_held) == 1 else "",
        last_hand=score.counted[-1] if score.counted else None,
        holdup=_holdup(score, without_a_phone, keeps_score),
    )


def _holdup(score: GameScore, without_a_phone: Sequence[str], keeps_score: bool) -> str:
    if without_a_phone:
        return f"Waiting for {listed(without_a_phone)} to take a seat."
    if score.in_play.hand.has_bids:
        return "This hand is being played with real cards."
    return "" if keeps_score else "The scorekeeper starts the next deal."
