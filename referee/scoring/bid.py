"""A side's bid: made, short, over or spoiled, and its bubble."""

from referee.record.entry import SideEntry
from referee.rules.choices import FailedNilBooks, FailedNilCost
from referee.rules.ids import Rule
from referee.rules.options import BOOK_POINTS, BUBBLE_BID, OPTIONS, Rules
from referee.scoring.bags import take_bags, take_unpaid_bags
from referee.scoring.boston import swept
from referee.scoring.lines import Mark
from referee.scoring.tally import Tally
from referee.words import count

_LOWERING = OPTIONS["penalty_lowers_extra_books"]


def own_books(rules: Rules, entry: SideEntry) -> int:
    """The books that count toward a side's bid."""
    nil_helps = rules.failed_nil_books is FailedNilBooks.PARTNER
    return (entry.books or 0) - (0 if nil_helps else sum(nil.books or 0 for nil in entry.nils))


def score_first_hand(tally: Tally) -> None:
    books = (tally.entry.books or 0) + tally.penalties.shift
    text = f"The first hand bids itself: {count(books, 'book')} at {BOOK_POINTS} each."
    tally.add(Rule.FIRST_HAND, BOOK_POINTS * books, text)


def score_bid(tally: Tally) -> None:
    rules, entry, penalties = tally.rules, tally.entry, tally.penalties
    bid, own = entry.bid or 0, own_books(rules, entry)
    counted = max(own + penalties.shift, 0)
    # Nobody sheds bags by a false call, or takes them on by being cheated.
    is_lowered = rules.penalty_lowers_extra_books and counted < own and not entry.wrong_calls
    kept = counted if is_lowered else own
    extra = max(kept - bid, 0)
    if bid == 0:
        take_bags(tally, extra, "taken on a bid of 0")
        return

    is_short = counted < bid and not penalties.is_protected
    story = f"{'Went blind for' if entry.blind else 'Bid'} {bid} and won {own}"
    story += " apart from the nil" if own != entry.books else ""
    lowered = story + f", which the penalty makes {counted}" * is_lowered
    tally.spoiled = rules.failed_nil_cost is FailedNilCost.BID and tally.has_broken_nil
    if _is_over(tally, extra):
        tally.over_by = extra
        _stick(
            tally,
            Rule.OVER,
            f"{lowered}: {extra} over is stuck",
            *_why_still_over(tally, is_lowered, counted - bid),
        )
    elif tally.spoiled:
        _stick(tally, Rule.NIL, f"{story}, but the failed nil spoils the bid: stuck")
    elif penalties.stuck_for:
        rule = Rule.RENEGE if entry.challenges_lost else Rule.TABLE_TALK
        _stick(tally, rule, f"{story}, but {penalties.stuck_for} is a stuck")
        take_unpaid_bags(tally, extra)
    elif is_short:
        story += f", which the penalty makes {counted}" if penalties.shift else ""
        _stick(tally, Rule.STUCK, f"{story}: {bid - counted} short is stuck")
        take_unpaid_bags(tally, extra)
    else:
        if counted < bid:
            lowered += ", and the other side's renege makes it"
        elif penalties.is_protected and extra >= (rules.over_limit or extra + 1):
            lowered += ": made, and not over, since the other side reneged"
        else:
            lowered += ", and the penalty books make it" if own < bid else ": made"
        _make(tally, lowered, bid, kept)
        take_bags(tally, extra, "over the bid")


def _is_over(tally: Tally, extra: int) -> bool:
    rules, entry = tally.rules, tally.entry
    if rules.over_limit is None or extra < rules.over_limit:
        return False
    is_spared_blind = entry.blind and rules.over_limit_spares_blinds
    return not (
        is_spared_blind or tally.penalties.is_protected or swept(entry, tally.books_in_hand)
    )


def _why_still_over(tally: Tally, is_lowered: bool, extra_if_lowered: int) -> tuple[str, str]:
    """For a side that gave books up and is over all the same: why, and the option for it."""
    why = " Going over goes by the books really won"
    if tally.penalties.shift >= 0 or is_lowered:
        return "", ""
    if tally.entry.wrong_calls:
        return f"{why}: a wrong call sheds none.", ""
    if _is_over(tally, extra_if_lowered):
        return f"{why}.", ""
    return f"{why}, unless the table turns on “{_LOWERING.label}”.", _LOWERING.name


def _stick(tally: Tally, rule: Rule, story: str, remark: str = "", option: str = "") -> None:
    rules, bid, cost = tally.rules, tally.entry.bid or 0, stuck_cost(tally.rules, tally.entry.blind)
    tally.stuck = True
    price = f"at {cost} for each book bid" if cost else "and scores nothing"
    tally.add(rule, -cost * bid, f"{story}, {price}.{remark}", Mark.STUCK, option)
    if bid >= BUBBLE_BID and rules.bubble_bonus is not None and rules.bubble_cost:
        tally.add(Rule.BUBBLE, -rules.bubble_cost, "Stuck on a bubble bid.", Mark.STUCK)


def stuck_cost(rules: Rules, is_blind: bool) -> int:
    """For each book bid."""
    if not is_blind:
        return rules.stuck_cost
    cost = rules.stuck_cost if rules.blind_stuck_cost is None else rules.blind_stuck_cost
    return cost * (2 if rules.blind_loss_doubled else 1)


def _make(tally: Tally, story: str, bid: int, books: int) -> None:
    rules, is_blind, points = tally.rules, tally.entry.blind, BOOK_POINTS * bid
    tally.made_bid = True
    is_clean = rules.bubble_survives_failed_nil or not tally.has_broken_nil
    bubble = rules.bubble_bonus if min(bid, books) >= BUBBLE_BID and is_clean else None
    is_flat = bubble is not None and rules.bubble_replaces_bid
    if is_blind and is_flat:
        text = f"{story}, for {BOOK_POINTS} a book on top of the bubble."
        tally.add(Rule.BLIND, points, text, Mark.BLIND)
    elif is_blind:
        tally.add(Rule.BLIND, 2 * points, f"{story}, at double points.", Mark.BLIND)
    elif is_flat:
        tally.add(Rule.MADE_BID, 0, f"{story}, and the bubble takes the place of its points.")
    else:
        tally.add(Rule.MADE_BID, points, f"{story}.")
    if bubble is not None:
        tally.add(Rule.BUBBLE, bubble, "Bubble: bid and won ten or more.", Mark.BUBBLE)
