"""Saving and previewing a hand, for the score screen and for corrections."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from flask import render_template, request

from referee.errors import RefereeError
from referee.games.game import Game
from referee.games.writing import edit_from_score, is_repeat
from referee.record.game import Action, Hand, Record, SideEntry
from referee.rules.seating import Seating
from referee.scoring.penalty import asks_about_stacks, penalty_cost
from referee.scoring.replay import GameScore, HandScore, replay
from referee.steps.edits import counts_needed, enter_hand, insert_hand
from referee.web.context import current_game, database, sent_tap
from referee.web.forms.fields import Values
from referee.web.forms.hand import Stage, hand_values, read_hand
from referee.web.forms.stale import score_as_drawn, values_to_show
from referee.web.notices import earlier_try, forget_earlier_try, keep_unsaved
from referee.web.state import g


@dataclass(frozen=True)
class Preview:
    score: GameScore | None = None
    hand: HandScore | None = None
    hint: str = ""


@dataclass(frozen=True)
class HandEntry:
    """The form for one hand, or for one to be inserted before it."""

    index: int
    stage: Stage
    inserting: bool = False

    def subject(self, score: GameScore) -> HandScore:
        there = score.hand_at(self.index)
        if not self.inserting:
            return there
        seating = score.hands[self.index - 1].seating if self.index else score.record.seating
        dealer = score.hands[self.index - 1].leader if self.index else score.record.first_dealer
        return HandScore(self.index, _blank(seating), seating, dealer)

    def standing_values(self, score: GameScore) -> Values:
        subject = self.subject(score)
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
        seating, dealer = score.in_play.seating, score.in_play.dealer
        with suppress(RefereeError):
            hand_alone = read_hand(
                request.form, self.stage, score.record, _blank(seating), seating, dealer
            )
            return HandScore(self.index, hand_alone, seating, dealer) if self.index >= 0 else None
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
        if not ours.finished and [e.call for e in ours.sides] == [e.call for e in theirs.sides]:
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

    def applied(self, score: GameScore, values: Values, let_stand: bool) -> Record:
        record, subject = score.record, self.subject(score)
        hand = read_hand(values, self.stage, record, subject.hand, subject.seating, subject.dealer)
        if self.inserting:
            return insert_hand(record, self.index, hand, let_stand)
        return enter_hand(score, self.index, hand, let_stand)

    def preview(self, before: GameScore, values: Values) -> Preview:
        try:
            score = replay(self.applied(before, values, let_stand=True))
        except RefereeError as refusal:
            return Preview(hint=str(refusal))
        return Preview(score, score.hands[self.index])

    def preview_fragment(self) -> str:
        game = current_game()
        preview = self.preview(game.score, request.form)
        return render_template("score/preview.html", game=game, preview=preview)

    def submit(self, action: Action) -> Game:
        edit = partial(self.applied, values=request.form, let_stand="let_stand" in request.form)
        db, step = database(), sent_tap()
        with db.transaction():
            saved = edit_from_score(db, g.game_id, step, action, edit)
            if is_repeat(db, saved.id, step):  # A save that changed nothing settles nothing.
                forget_earlier_try()
        return saved

    def context(self, score: GameScore, values: Values) -> dict[str, object]:
        record, subject = score.record, self.subject(score)
        sides, bids_itself = len(subject.seating.sides), record.bids_itself(self.index)
        has_entry = request.form or request.args or subject.hand.finished
        return {
            "entry": self,
            "subject": subject,
            "earlier_try": earlier_try(),
            # While this is unchanged, an entry in progress is still about the same thing.
            "about": hash((self, record.hand(self.index), record.rules)),
            "values": values,
            "preview": self.preview(score, values)
            if has_entry
            else Preview(hint=counts_needed(sides)),
            "penalty_cost": penalty_cost(record.rules, sides, bids_itself),
            "asks_about_stacks": asks_about_stacks(record.rules, sides),
            "breaches": getattr(g.get("refusal"), "breaches", ()),
        }


def _blank(seating: Seating) -> Hand:
    return Hand(sides=(SideEntry(),) * len(seating.sides))


def wants_fragment() -> bool:
    return "preview" in request.form
