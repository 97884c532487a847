"""One hand's score. Each rule has a module of its own, and this is their order."""

from collections.abc import Sequence

from referee.record.entry import SideEntry, Standing
from referee.rules.options import Rules
from referee.rules.seating import Seating
from referee.scoring.bags import score_bag_penalties
from referee.scoring.bid import score_bid, score_first_hand
from referee.scoring.boston import boston_side, score_boston
from referee.scoring.extras import score_ace_check, score_adjustments
from referee.scoring.lines import SideScore
from referee.scoring.nil import score_nils
from referee.scoring.penalty import explain_penalties, penalties_of
from referee.scoring.tally import Tally


def score_hand(
    rules: Rules,
    seating: Seating,
    sides: Sequence[SideEntry],
    before: Sequence[Standing],
    bids_itself: bool = False,
) -> tuple[SideScore, ...]:
    books_in_hand = sum(entry.books or 0 for entry in sides)
    boston, scores = boston_side(rules, seating, sides), []
    for side, penalties in enumerate(penalties_of(rules, sides, bids_itself)):
        tally = Tally(rules, sides[side], before[side], penalties, books_in_hand)
        explain_penalties(tally)
        if side == boston and rules.boston_points is not None:
            score_boston(tally, rules.boston_points)
        elif bids_itself:
            score_first_hand(tally)
        else:
            score_bid(tally)
        if not bids_itself:
            score_nils(tally, seating)
            score_bag_penalties(tally)
        score_ace_check(tally)
        score_adjustments(tally)
        scores.append(tally.result())
    return tuple(scores)
