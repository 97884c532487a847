"""Why a side scored what it did, in a few words."""

from collections.abc import Iterator
from dataclasses import replace

from referee.record.incident import Decision
from referee.rules.choices import WrongedSide
from referee.rules.ids import Rule
from referee.rules.options import Rules
from referee.scoring.bags import bag_noun
from referee.scoring.bid import own_books
from referee.scoring.extras import price_text
from referee.scoring.lines import Mark, SideScore
from referee.scoring.replay import HandScore
from referee.wording.rulings import kind_of, name_in
from referee.words import count, listed

_EXTRAS = {
    Mark.BUBBLE: "bubble",
    Mark.ACE_CHECK: "ace check",
    Mark.BAG_PENALTY: "bag penalty",
    Mark.BOSTON: "Boston",
}


def went_over(side: SideScore) -> bool:
    return side.over_by > 0


def why_text(hand: HandScore, side: int) -> str:
    """Such as “made their 6, 1 bag” or “stuck: Dee reneged”."""
    rules, scored = hand.rules, hand.sides[side]
    parts = [*_bid(rules, hand, side), *_nils(hand, scored)]
    were_paid = any(
        line.rule is Rule.BAGS and line.points and not line.mark for line in scored.lines
    )
    if scored.bags_taken and (were_paid or not scored.stuck):
        parts.append(count(scored.bags_taken, bag_noun(rules)))
    parts += [_EXTRAS[mark] for mark in scored.marks if mark in _EXTRAS]
    adjustments = scored.entry.adjustments
    if any(each.stuck for each in adjustments) and "stuck: penalized" not in parts:
        parts.append("penalized")
    parts += [
        f"{kind_of(each)} {price_text(replace(each, stuck=False), unit='')}"
        for each in adjustments
        if each.points or each.books or not each.stuck
    ]
    return ", ".join(parts)


def _bid(rules: Rules, hand: HandScore, side: int) -> Iterator[str]:
    scored, challenge = hand.sides[side], _lost_challenge(hand, side)
    entry = scored.entry
    own, bid = own_books(rules, entry), f"{'blind ' * entry.blind}{entry.bid}"
    if entry.bid is None:
        gained = not challenge and any(line.rule is Rule.RENEGE for line in scored.lines)
        yield count(own, "book") + " and the penalty's" * gained
    elif scored.made_bid:
        whose = "their " * hand.seating.partners
        is_given = rules.wronged_side is WrongedSide.MAKES_BID and any(
            each.entry.reneges for each in hand.sides
        )
        how = " by the renege" if is_given else " with penalty books"
        yield f"made {whose}{bid}" + how * (own < entry.bid and Mark.BOSTON not in scored.marks)
    elif went_over(scored):
        yield f"stuck: {scored.over_by} over"
    elif own < entry.bid:
        yield f"stuck: won {own} of {bid}"
    elif entry.bid:
        # They had the books, so it was a penalty or a nil that cost them the bid.
        yield f"stuck: {challenge or ('penalized' if entry.is_penalized else 'the nil failed')}"
        return
    if challenge:
        yield challenge


def _lost_challenge(hand: HandScore, side: int) -> str:
    lost = [each for each in hand.incidents if each.loses_challenge and each.side == side]
    if any(each.decision is not Decision.RENEGE or each.seat is None for each in lost):
        return f"lost {'a challenge' if len(lost) == 1 else count(len(lost), 'challenge')}"
    names = dict.fromkeys(name_in(each, hand.seating) for each in lost)
    return f"{listed(names)} reneged" if names else ""


def _nils(hand: HandScore, scored: SideScore) -> Iterator[str]:
    for nil in scored.entry.nils:
        whose = f"{hand.seating.names[nil.seat]}'s " * hand.seating.partners
        result = "made" if nil.seat in scored.nils_made else "failed"
        yield f"{whose}{'blind ' * nil.blind}nil {result}"
