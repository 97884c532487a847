"""Saving and previewing the form for a whole hand."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from urllib.parse import urlencode

from flask import render_template, request

from referee.errors import RefereeError
from referee.games.game import Game
from referee.games.writing import is_repeat, take_step
from referee.record.entry import SideEntry
from referee.record.game import Hand, Record
from referee.scoring.replay import GameScore, HandScore
from referee.screens.hand_form import HandForm, Stage
from referee.screens.preview import Preview, hint, preview_of
from referee.steps.counting import counts_needed
from referee.steps.hands import CorrectHand, EnterHand, HandStep, InsertHand
from referee.web.context import current_game, database, sent_tap
from referee.web.forms.fields import Values
from referee.web.forms.hand import hand_values, open_drawers, read_hand
from referee.web.forms.stale import score_as_drawn, values_to_show
from referee.web.notices import earlier_try, forget_earlier_try, keep_unsaved
from referee.web.state import g


@dataclass(frozen=True)
class HandEntry:
    """The form for one hand, or for one to be inserted before it."""

    index: int
    stage: Stage
    inserting: bool = False

    def form(self, score: GameScore) -> HandForm:
        return HandForm(score, self.index, self.stage, self.inserting)

    def standing_values(self, score: GameScore) -> Values:
        subject = self.form(score).subject
        return hand_values(subject.hand, subject.dealer)

    def values(self, game: Game) -> Values:
        """What was sent; or the hand as it stands, under any counts that the referee sent."""
        values = values_to_show(self.standing_values)
        if request.form:
            return values
        if "preview" in request.args:
            # Without a script a preview is a GET, so that Back can return to it.
            return request.args if sent_tap(in_address=True).is_from(game) else values
        for name, value in request.args.items():
            values[name] = value
        return values

    def has_moved(self, drawn: Record, now: Record) -> bool:
        """Whether this hand's number may now belong to another hand."""
        was = drawn.hand(self.index)
        if was == now.hand(self.index) and self.index <= now.open_index:
            return False
        return now.open_index < drawn.open_index or was in now.hands

    def as_typed(self, score: GameScore) -> HandScore | None:
        """What the sent form itself says of its hand, without the bids that the game holds."""
        sides = (SideEntry(),) * len(score.seating.sides)
        blank = HandScore(
            self.index,
            Hand(sides=sides),
            score.in_play.seating,
            score.in_play.dealer,
            score.record.rules_at(self.index),
        )
        with suppress(RefereeError):
            step = read_hand(request.form, self.stage, blank, EnterHand)
            return replace(blank, hand=step.onto(blank, score)) if self.index >= 0 else None
        return None

    def already_recorded(self, entered: HandScore, drawn: Record, now: Record) -> str:
        """What to say if another phone saved just the same thing first."""
        index, ours, theirs = self.index, entered.hand, now.hand(self.index)
        pushed_down = drawn.hands[index : drawn.open_index]
        if self.inserting and now.hands[index + 1 : drawn.open_index + 1] != pushed_down:
            return ""
        if ours.dealer not in (drawn.hand(index).dealer, theirs.dealer):
            return ""
        if ours.finished and ours.sides == theirs.sides:
            return f"Hand {index + 1} was already recorded, just as you had it."
        if not ours.finished and ours.calls == theirs.calls:
            return f"The bids for hand {index + 1} were already recorded, just as you had them."
        return ""

    def overtaken(self, refusal: RefereeError) -> str:
        """Keep a notice of the sent form, or return the words for why it needs none."""
        game, earlier = current_game(), score_as_drawn()
        drawn = earlier or game.score
        entered = self.preview(drawn, request.form).hand
        if entered and (agreed := self.already_recorded(entered, drawn.record, game.record)):
            forget_earlier_try()
            return agreed
        has_gone_back = earlier is None and not sent_tap().is_from(game)
        if has_gone_back or entered is None:
            entered = self.as_typed(drawn)
        keep_unsaved(refusal, entered, None if has_gone_back else drawn.record, self.inserting)
        return ""

    def step(self, score: GameScore, values: Values) -> HandStep:
        form = self.form(score)
        kind = InsertHand if self.inserting else EnterHand if form.is_in_play else CorrectHand
        return read_hand(values, self.stage, form.subject, kind)

    def preview(self, score: GameScore, values: Values) -> Preview:
        try:
            return preview_of(score, replace(self.step(score, values), let_stand=True))
        except RefereeError as refusal:
            return hint(score, self.index, str(refusal))

    def preview_fragment(self) -> str:
        preview = self.preview(current_game().score, request.form)
        return render_template("score/preview.html", preview=preview)

    def submit(self) -> Game:
        db, tap = database(), sent_tap()
        with db.transaction():
            saved = take_step(db, g.game_id, tap, partial(self.step, values=request.form))
            if is_repeat(db, saved.id, tap):  # A save that changed nothing settles nothing.
                forget_earlier_try()
        return saved

    def context(self, score: GameScore, values: Values) -> dict[str, object]:
        form = self.form(score)
        has_entry = request.form or request.args or form.subject.hand.finished
        needed = counts_needed(len(score.seating.sides))
        return {
            "form": form,
            "values": values,
            "drawers": open_drawers(values, form),
            "given": urlencode(request.args),
            "earlier_try": earlier_try(),
            "preview": self.preview(score, values)
            if has_entry
            else hint(score, self.index, needed),
            "breaches": getattr(g.get("refusal"), "breaches", ()),
        }


def wants_fragment() -> bool:
    return "preview" in request.form
