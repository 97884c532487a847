"""Saving a tap on one of the score screen's keys."""

from contextlib import suppress
from dataclasses import replace

from referee.errors import ImpossibleError, RefereeError, StaleError
from referee.games.writing import take_step
from referee.record.entry import SideEntry
from referee.record.game import Hand
from referee.scoring.replay import GameScore, HandScore
from referee.screens.pads import Opened
from referee.steps.bidding import Bid, Call, CallNil, GoBlind, is_bidding
from referee.steps.counting import CountBooks
from referee.steps.keys import KeyStep, with_entry
from referee.steps.step import apply
from referee.web.context import current_game, database, is_dealt, sent_tap
from referee.web.forms.stale import score_as_drawn
from referee.web.notices import forget_earlier_try, keep_unsaved
from referee.web.state import g


def save_key(step: KeyStep) -> str:
    """Returns what to say, if another phone had just tapped the same."""
    db = database()
    try:
        with db.transaction():
            take_step(db, g.game_id, sent_tap(), step)
            forget_earlier_try()
    except (StaleError, ImpossibleError) as refusal:
        if not (isinstance(refusal, StaleError) or is_dealt()):
            raise
        drawn = score_as_drawn()
        entered = _as_entered(step, drawn) if drawn else None
        if entered and _is_recorded(step, entered):
            return f"Hand {entered.number} already had that, just as you tapped it."
        if drawn and entered and entered.hand.finished:
            keep_unsaved(refusal, entered, drawn.record)
        else:
            keep_unsaved(refusal, _alone(step, current_game().score) or entered)
        raise
    return ""


def _as_entered(step: KeyStep, drawn: GameScore) -> HandScore | None:
    """The hand as this tap would have left it."""
    with suppress(RefereeError):
        return replace(drawn.in_play, hand=apply(drawn, step).hand(step.index))
    return None


def _alone(step: KeyStep, score: GameScore) -> HandScore | None:
    """A bid or a count on an empty hand. This needs nothing of the game that it was meant for."""
    seating = score.in_play.seating
    if not isinstance(step, Call | CountBooks) or step.side not in seating.sides:
        return None
    if isinstance(step, CountBooks):
        entry = SideEntry(books=step.books)
    else:
        entry = step.called(SideEntry(), len(seating.seats_of(step.side)))
    if any(nil.seat not in seating.seats for nil in entry.nils):
        return None
    blank = Hand(sides=(SideEntry(),) * len(seating.sides))
    hand = with_entry(blank, step.side, entry)
    return HandScore(step.index, hand, seating, score.in_play.dealer, score.in_play.rules)


def _is_recorded(step: KeyStep, entered: HandScore) -> bool:
    ours, theirs = entered.hand, current_game().record.hand(step.index)
    return ours.redeals == theirs.redeals and step.part_of(ours) == step.part_of(theirs)


def left_open(step: KeyStep, opened: Opened) -> Opened:
    """A reopened pad waits for its number, which would otherwise land on the books."""
    if opened == Opened():
        return opened
    if not isinstance(step, GoBlind | CallNil):
        # The keys must not shift between one side's bid and the next.
        return Opened(low=opened.low and isinstance(step, Bid) and is_bidding(current_game().score))
    sides = current_game().record.hand(step.index).sides
    has_no_number = [entry.bid for entry in sides[step.side : step.side + 1]] == [0]
    return Opened() if has_no_number else Opened(change=opened.change, low=opened.low)
