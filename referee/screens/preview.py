"""What an entry would score, shown before it is saved."""

from dataclasses import dataclass

from referee.errors import RefereeError
from referee.formats.identity import id_from
from referee.scoring.lines import Mark
from referee.scoring.replay import GameScore, HandScore, replay
from referee.steps.hands import HandStep
from referee.steps.step import apply
from referee.steps.warnings import warnings_of
from referee.wording.sheet import entry_text, totals_text, upshot


@dataclass(frozen=True)
class SideRow:
    name: str
    entry: str
    upshot: str
    hurts: bool
    points: int


@dataclass(frozen=True)
class Remark:
    text: str
    style: str = ""


@dataclass(frozen=True)
class Preview:
    hand: HandScore | None = None
    """None while the entry is not whole."""
    rows: tuple[SideRow, ...] = ()
    remark: Remark | None = None
    warnings: tuple[str, ...] = ()

    @property
    def warned(self) -> str | None:
        """Sent with the form, to say that these warnings were shown."""
        return id_from(self.warnings) if self.warnings else None


def hint(score: GameScore, index: int, text: str) -> Preview:
    opening = "The first hand bids itself. " * score.record.bids_itself(index)
    return Preview(remark=Remark(opening + text, "quiet"))


def preview_of(before: GameScore, step: HandStep) -> Preview:
    try:
        after = replay(apply(before, step))
    except RefereeError as refusal:
        return hint(before, step.index, str(refusal))
    hand = after.hands[step.index]
    rows = tuple(
        SideRow(
            name,
            entry_text(side.entry, hand.seating),
            upshot(side),
            side.stuck or Mark.BAG_PENALTY in side.marks,
            side.points,
        )
        for name, side in zip(hand.seating.side_names, hand.sides, strict=False)
    )
    return Preview(hand, rows, _remark(before, after, hand), warnings_of(step, before, after))


def _remark(before: GameScore, after: GameScore, hand: HandScore) -> Remark | None:
    if not hand.hand.finished:
        text = f"{sum(e.bid or 0 for e in hand.hand.sides)} of {hand.deck.books} bid"
        return Remark(f"{text}: against the rules", "warning") if hand.breaches else Remark(text)
    if not hand.sides:
        return Remark("This hand comes after the end of the game, so it is not counted.")
    if after.outcome and after.outcome != before.outcome:
        return Remark(f"This ends the game. {after.outcome.why}", "ends")
    if after.tie_break:
        return Remark("The lead is tied, so everyone plays another hand.", "ends")
    if before.outcome and not after.outcome:
        return Remark("The game would no longer be over.", "ends")
    if hand.number < len(after.counted):
        return Remark(f"The score becomes {totals_text(after)}.", "quiet")
    return None
