"""The clock of a timed game, and which hand the table can call as the last."""

from dataclasses import dataclass
from datetime import datetime

from referee.scoring.replay import GameScore, HandScore
from referee.steps.timing import clock_of


@dataclass(frozen=True)
class ClockFace:
    seconds_left: int
    is_paused: bool
    drawn_at: int
    """In seconds since 1970, so that a script can count on from here."""

    @property
    def text(self) -> str:
        return f"{self.seconds_left // 60}:{self.seconds_left % 60:02}"


def clock_face(score: GameScore, now: datetime) -> ClockFace | None:
    """None if the game has no clock, or it no longer matters."""
    limit = score.record.latest_rules.time_limit  # It scores nothing, so it waits for no hand.
    if limit is None or score.outcome or score.is_deciding:
        return None
    clock = clock_of(score.record, now)
    return ClockFace(max(60 * limit - clock.used_at(now), 0), clock.paused, int(now.timestamp()))


@dataclass(frozen=True)
class LastHandOffer:
    index: int
    last: bool
    label: str


def last_hand_offers(score: GameScore) -> list[LastHandOffer]:
    def offer(hand: HandScore, label: str) -> LastHandOffer:
        return LastHandOffer(hand.index, not hand.hand.last, label.format(hand.number))

    if called := [hand for hand in score.hands if hand.hand.last]:
        return [offer(hand, "Play on after hand {}") for hand in called]
    if score.outcome or score.is_deciding:
        return []
    offers = [offer(score.in_play, "Make hand {} the last")]
    if score.counted and not score.in_play.hand.has_entries:
        offers.append(offer(score.counted[-1], "End it now: hand {} was the last"))
    return offers
