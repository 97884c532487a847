"""Bags, and the penalty for too many."""

from referee.rules.ids import Rule
from referee.rules.options import Rules
from referee.scoring.lines import Mark
from referee.scoring.tally import Tally
from referee.words import count, figure


def bag_noun(rules: Rules) -> str:
    """With no limit nobody counts bags, so nothing should speak of them."""
    return "extra book" if rules.bag_limit is None else "bag"


def take_bags(tally: Tally, bags: int, source: str) -> None:
    if not bags:
        return
    tally.bags_taken += bags
    each = tally.rules.bag_points
    noun = "book" if tally.rules.bag_limit is None else "bag"
    worth = f"at {figure(each)}{' each' if bags > 1 else ''}" if each else "for no points"
    tally.add(Rule.BAGS, each * bags, f"{count(bags, noun)} {source}, {worth}.")


def take_unpaid_bags(tally: Tally, bags: int) -> None:
    """For a side that had more books than it bid, and is short only by a penalty."""
    if bags:
        tally.bags_taken += bags
        counted = "" if tally.rules.bag_limit is None else ": counted as bags"
        tally.add(Rule.BAGS, 0, f"{count(bags, 'book')} over the bid{counted}, for no points.")


def score_bag_penalties(tally: Tally) -> None:
    limit, held = tally.rules.bag_limit, tally.before.bags + tally.bags_taken
    if limit is None or held < limit:
        return
    times, left = divmod(held, limit)
    tally.bags_cleared = held - left
    penalties = "a penalty" if times == 1 else f"{times} penalties"
    text = f"Reached {count(held, 'bag')}: {penalties}, and the count drops to {left}."
    tally.add(Rule.BAGS, -tally.rules.bag_penalty * times, text, Mark.BAG_PENALTY)
