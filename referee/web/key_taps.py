"""Saving a tap on one of the score screen's keys."""

from contextlib import suppress
from dataclasses import replace

from referee.errors import RefereeError, StaleError
from referee.games.writing import take_step
from referee.record.entry import SideEntry
from referee.scoring.replay import GameScore, HandScore
from referee.screens.pads import Opened
from referee.steps.bidding import Call, CallNil, GoBlind
from referee.steps.keys import KeyStep
from referee.web.context import current_game, database, sent_tap
from referee.web.forms.stale import score_as_drawn
from referee.web.notices import keep_unsaved
from referee.web.state import g


def save_key(step: KeyStep) -> str:
    """Returns what to say, if another phone had just tapped the same."""
    try:
        take_step(database(), g.game_id, sent_tap(), step)
    except StaleError as refusal:
        drawn = score_as_drawn()
        entered = _as_entered(step, drawn) if drawn else None
        if entered and _is_recorded(step, entered):
            return f"Hand {entered.number} already had that, just as you tapped it."
        is_whole = bool(entered and entered.hand.finished)
        keep_unsaved(refusal, entered, drawn.record if drawn and is_whole else None)
        raise
    return ""


def _as_entered(step: KeyStep, drawn: GameScore) -> HandScore | None:
    """The hand as this tap would have left it. Of the bids, only its own side's."""
    with suppress(RefereeError):
        hand = step.edited(drawn).hand(step.index)
        if isinstance(step, Call):
            own = (e if side == step.side else SideEntry() for side, e in enumerate(hand.sides))
            hand = replace(hand, sides=tuple(own))
        return replace(drawn.in_play, hand=hand)
    return None


def _is_recorded(step: KeyStep, entered: HandScore) -> bool:
    ours, theirs = entered.hand, current_game().record.hand(step.index)
    return ours.redeals == theirs.redeals and step.part_of(ours) == step.part_of(theirs)


def left_open(step: KeyStep, opened: Opened) -> Opened:
    """A reopened pad waits for its number, which would otherwise land on the books."""
    is_a_switch = isinstance(step, GoBlind | CallNil)
    return Opened(change=opened.change, low=opened.low) if is_a_switch else Opened()
