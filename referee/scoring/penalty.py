"""What lost challenges, and adjustments in books or as a stuck, do to each side."""

from collections.abc import Sequence

from referee.record.entry import SideEntry
from referee.rules.choices import RenegePenalty, WrongedSide
from referee.rules.ids import Rule
from referee.rules.options import Rules
from referee.scoring.lines import Mark
from referee.scoring.tally import Penalties, Tally
from referee.words import count

_NONE = Penalties()


def penalty_in_force(
    rules: Rules, sides: int, bids_itself: bool = False, is_wrong_call: bool = False
) -> RenegePenalty:
    """Books cannot go across to several sides, and a hand with no bids cannot be stuck."""
    penalty = (rules.wrong_call_penalty if is_wrong_call else None) or rules.renege_penalty
    if penalty is RenegePenalty.TRANSFER and sides > 2:
        return RenegePenalty.DEDUCT
    if penalty is RenegePenalty.STUCK and bids_itself:
        return RenegePenalty.DEDUCT
    return penalty


def penalty_cost(
    rules: Rules, sides: int, bids_itself: bool = False, is_wrong_call: bool = False
) -> str:
    if penalty_in_force(rules, sides, bids_itself, is_wrong_call) is RenegePenalty.STUCK:
        return "a stuck"
    return count(rules.renege_books, "book")


def challenges_costing(
    penalty: RenegePenalty, rules: Rules, entry: SideEntry, sides: int, bids_itself: bool = False
) -> int:
    """How many of a side's lost challenges carry this penalty."""
    kinds = ((entry.reneges, False), (entry.wrong_calls, True))
    return sum(
        lost
        for lost, is_wrong_call in kinds
        if penalty_in_force(rules, sides, bids_itself, is_wrong_call) is penalty
    )


def penalties_of(rules: Rules, sides: Sequence[SideEntry], bids_itself: bool) -> list[Penalties]:
    if not any(entry.challenges_lost or entry.adjustments for entry in sides):
        return [_NONE] * len(sides)

    def lost(penalty: RenegePenalty, entry: SideEntry) -> int:
        return challenges_costing(penalty, rules, entry, len(sides), bids_itself)

    transfers = [lost(RenegePenalty.TRANSFER, entry) for entry in sides]
    given = [
        min(rules.renege_books * (own - min(transfers)), entry.books or 0)
        for own, entry in zip(transfers, sides, strict=True)
    ]
    books_in_hand, found = sum(entry.books or 0 for entry in sides), []
    for entry, gave in zip(sides, given, strict=True):
        wrongs, books = sum(each.reneges for each in sides) - entry.reneges, entry.books or 0
        shift = sum(given) - 2 * gave  # What the other side gave, less what this one did.
        shift -= rules.renege_books * lost(RenegePenalty.DEDUCT, entry)
        shift += rules.renege_books * wrongs * (rules.wronged_side is WrongedSide.GAINS_BOOKS)
        shift += sum(each.books for each in entry.adjustments)
        stuck_for = "the table's penalty" * any(each.stuck for each in entry.adjustments)
        found.append(
            Penalties(
                shift=min(max(shift, -books), books_in_hand - books),
                stuck_for="a lost challenge" if lost(RenegePenalty.STUCK, entry) else stuck_for,
                is_protected=rules.wronged_side is WrongedSide.MAKES_BID
                and wrongs > 0
                and not entry.reneges,
            )
        )
    return found


def explain_penalties(tally: Tally) -> None:
    """Lines that score nothing, and say where the books went."""
    entry, shift = tally.entry, tally.penalties.shift
    if not (entry.challenges_lost or shift):
        return
    # An adjustment has a line of its own, so with one the books are told once, in all.
    is_mixed = any(each.books for each in entry.adjustments)
    if lost := entry.challenges_lost:
        text = "Lost a renege challenge" if lost == 1 else f"Lost {lost} renege challenges"
        text += " by calling it wrongly" * (lost == entry.wrong_calls == 1)
        if shift < 0 and not is_mixed:
            text += f", which costs {count(-shift, 'book')}"
        elif not (tally.penalties.stuck_for or is_mixed):
            text += ", but gave up no books for it"
        tally.add(Rule.RENEGE, 0, f"{text}.", Mark.LOST_CHALLENGE)
    if is_mixed and shift:
        verb = "add" if shift > 0 else "take"
        tally.add(
            Rule.TABLE_TALK, 0, f"The table's rulings {verb} {count(abs(shift), 'book')} in all."
        )
    elif shift > 0:
        tally.add(
            Rule.RENEGE, 0, f"Gained {count(shift, 'book')} as the other side's renege penalty."
        )
