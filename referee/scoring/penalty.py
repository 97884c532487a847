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
        gains = rules.wronged_side is WrongedSide.GAINS_BOOKS
        paid = gave + rules.renege_books * lost(RenegePenalty.DEDUCT, entry)
        gained = sum(given) - gave + rules.renege_books * wrongs * gains
        shift = gained - paid + sum(each.books for each in entry.adjustments)
        stuck_for = "the table's penalty" * any(each.stuck for each in entry.adjustments)
        found.append(
            Penalties(
                shift=min(max(shift, -books), books_in_hand - books),
                lost=paid,
                gained=gained,
                stuck_for="a lost challenge" if lost(RenegePenalty.STUCK, entry) else stuck_for,
                is_protected=rules.wronged_side is WrongedSide.MAKES_BID
                and wrongs > 0
                and not entry.reneges,
            )
        )
    return found


def explain_penalties(tally: Tally) -> None:
    """Lines that score nothing, and say where the books went."""
    entry, penalties = tally.entry, tally.penalties
    if penalties is _NONE:
        return
    adjusted = [each.books for each in entry.adjustments if each.books]
    moves = [books for books in (-penalties.lost, penalties.gained, *adjusted) if books]
    # A lone move is told as it came out. Several are told as they were charged, and then summed.
    lost, gained = penalties.lost, penalties.gained
    if len(moves) == 1 and not adjusted:
        lost, gained = max(-penalties.shift, 0), max(penalties.shift, 0)
    if challenges := entry.challenges_lost:
        text = (
            "Lost a renege challenge" if challenges == 1 else f"Lost {challenges} renege challenges"
        )
        text += " by calling it wrongly" * (challenges == entry.wrong_calls == 1)
        if lost:
            text += f", which costs {count(lost, 'book')}"
        elif not penalties.stuck_for:
            text += ", but gave up no books for it"
        tally.add(Rule.RENEGE, 0, f"{text}.", Mark.LOST_CHALLENGE)
    if gained:
        tally.add(
            Rule.RENEGE, 0, f"Gained {count(gained, 'book')} as the other side's renege penalty."
        )
    if len(moves) > 1 or (adjusted and adjusted != [penalties.shift]):
        books = count((entry.books or 0) + penalties.shift, "book")
        rule = Rule.TABLE_TALK if adjusted else Rule.RENEGE
        tally.add(rule, 0, f"With every ruling, the {entry.books} that they won count as {books}.")
