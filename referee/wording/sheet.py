"""Entries and results as sentences, for the screens, the log and the printed page."""

from collections.abc import Sequence

from referee.cards import shown
from referee.record.entry import SideEntry, Standing
from referee.record.log import EndedBy
from referee.record.people import Person
from referee.rules.choices import FirstLead
from referee.rules.seating import Seating
from referee.scoring.extras import price_text
from referee.scoring.lines import Mark, SideScore
from referee.scoring.replay import GameScore, HandScore
from referee.wording.rules import rule_changes
from referee.wording.why import went_over
from referee.words import count, figure, listed

_WON_BY = {
    EndedBy.BOSTON: " with a Boston",
    EndedBy.STUCKS: " on stucks",
    EndedBy.RENEGES: " by a renege",
    EndedBy.FIRST_HAND: " in the first hand",
}


def bid_text(entry: SideEntry, seating: Seating) -> str:
    """Such as “6”, “5 blind” or “4 + Ann nil”."""
    number = f"{entry.bid or ''} {'blind' * entry.blind}".strip()
    parts = [number] if number else []
    for nil in entry.nils:
        whose = f"{seating.names[nil.seat]} " if seating.partners else ""
        parts.append(f"{whose}{'blind nil' if nil.blind else 'nil'}")
    return " + ".join(parts)


def short_bid(entry: SideEntry) -> str:
    """A bid for a narrow column: “6”, “5b”, “4+N”, or a dash where nobody bid.

    A question mark stands for a number that is still to come.
    """
    number = "?" if entry.bid is None and entry.has_called else entry.bid
    parts = [f"{number}{'b' if entry.blind else ''}"] if number else []
    return "+".join(parts + ["Nb" if nil.blind else "N" for nil in entry.nils]) or "–"


def entry_text(entry: SideEntry, seating: Seating) -> str:
    return ", ".join(entry_parts(entry, seating)) or "nothing entered"


def entry_parts(entry: SideEntry, seating: Seating) -> list[str]:
    parts = [f"bid {bid_text(entry, seating)}"] if entry.has_called else []
    if entry.books is not None:
        parts.append(f"won {entry.books}")
    if seating.partners:
        # Until the side's count, a nil that took nothing is news.
        told = (n for n in entry.nils if n.books or (n.books == 0 and entry.books is None))
        parts += [f"{seating.names[nil.seat]} took {nil.books}" for nil in told]
    if entry.ace_check:
        parts.append("ace check")
    if entry.challenges_lost:
        parts.append(f"lost {count(entry.challenges_lost, 'challenge')}")
    parts += [f"{price_text(each, unit='')} ({each.why})" for each in entry.adjustments]
    return parts


def upshot(side: SideScore) -> str:
    """What a side's entry led to, beyond what the entry itself says."""
    words = {
        Mark.STUCK: "stuck for going over" if went_over(side) else "stuck",
        Mark.BUBBLE: "bubble",
        Mark.BAG_PENALTY: "bag penalty",
        Mark.BOSTON: "Boston",
    }
    return ", ".join(words[mark] for mark in side.marks if mark in words)


def sum_text(side: SideScore) -> str:
    """Such as “70 + 61 = 131”."""
    before, sign = side.after.total - side.points, "−" if side.points < 0 else "+"
    return f"{figure(before)} {sign} {abs(side.points)} = {figure(side.after.total)}"


def start_text(start: Standing) -> str:
    counts = [count(n, noun) for n, noun in ((start.bags, "bag"), (start.stucks, "stuck")) if n]
    run = [f"{start.stucks_in_a_row} in a row"] if start.stucks_in_a_row else []
    return ", ".join((figure(start.total), *counts, *run))


def sides_text(sides: Sequence[SideEntry], seating: Seating) -> str:
    named = zip(seating.side_names, sides, strict=True)
    said = (f"{name} {entry_text(entry, seating)}" for name, entry in named if entry != SideEntry())
    return "; ".join(said) or "nothing entered"


def hand_text(hand: HandScore) -> str:
    return sides_text(hand.hand.so_far, hand.seating)


def figures_text(totals: Sequence[int], seating: Seating) -> str:
    named = zip(seating.side_names, totals, strict=True)
    return ", ".join(f"{name} {figure(total)}" for name, total in named)


def totals_text(score: GameScore) -> str:
    return figures_text(score.totals, score.seating)


def flags(hand: HandScore) -> str:
    """The signs after a hand's number, which the sheet's legend explains."""
    return "*" * bool(hand.rulings) + "†" * bool(hand.breaches) + "‡" * bool(hand.substitutions)


def hands_text(numbers: Sequence[int]) -> str:
    """Such as “hand 2” or “hands 2 and 5”."""
    return f"{'hand' if len(numbers) == 1 else 'hands'} {listed(map(str, numbers))}"


def substitutions(hand: HandScore) -> list[str]:
    """Such as “Ray for Bo”, for each seat that changed hands here."""

    def name(seat: int, entered: str) -> str:
        return Person(seat, entered).name_at(hand.seating)

    return [f"{name(s.seat, s.now)} for {name(s.seat, s.was)}" for s in hand.substitutions]


def new_rules(score: GameScore, even_unplayed: bool = False) -> dict[int, str]:
    """What changed in mid-game, by the number of the first hand that it holds for."""
    record = score.record
    last = score.latest.index + (not score.outcome)
    found: dict[int, str] = {}
    for index, hand in enumerate(record.hands):
        for first in [index] * bool(hand.rules) + [index + 1] * bool(hand.next_rules):
            changes = " ".join(rule_changes(record.rules_at(first - 1), record.rules_at(first)))
            found |= {first + 1: changes} if changes and (even_unplayed or first <= last) else {}
    return found


def hand_title(score: GameScore) -> str:
    """Of the hand in play, such as “Hand 3 of 8” or “Hand 6, the last”."""
    title, limit = f"Hand {score.in_play.number}", score.rules.hand_limit
    if score.is_deciding:
        return f"{title}, the {'tie-break' if score.tie_break else 'last'}"
    return f"{title} of {limit}" if limit else title


def first_lead(hand: HandScore) -> tuple[str, str]:
    """Who or what opens a hand, and the verb: “Bo” and “leads”, or “The 2♣” and “leads”."""
    if hand.rules.first_lead is FirstLead.LOWEST_CLUB:
        return f"The {shown(hand.deck.lowest_club)}", "leads"
    if hand.rules.first_lead is FirstLead.LOWEST_CLUBS:
        return "Lowest clubs", "open"
    return hand.seating.names[hand.leader], "leads"


def final_figures(score: GameScore) -> str:
    """The totals, the winner's first and then from the highest down."""
    winner = score.outcome.winner if score.outcome else None
    order = sorted(score.seating.sides, key=lambda side: (side != winner, -score.totals[side]))
    first, *others = (figure(score.totals[side]) for side in order)
    return f"{first} to {listed(others)}"


def result_text(score: GameScore) -> str:
    """Who won or leads, without the figures."""
    if score.outcome:
        winner = score.outcome.winner
        return "No winner" if winner is None else score.seating.says(winner, "win", "wins")
    highest = max(score.totals)
    if score.totals.count(highest) > 1:
        return "Tied for the lead"
    return score.seating.says(score.totals.index(highest), "lead", "leads")


def headline(score: GameScore) -> str:
    outcome, result, figures = score.outcome, result_text(score), final_figures(score)
    if outcome is None:
        return f"{result}, {figures}" if score.counted or score.record.start else "No hands yet"
    if outcome.ended_by is EndedBy.CALLED:
        return f"{result}, stopped at {figures}"
    # Without the cause, a win with the lower total looks like a slip.
    is_behind = outcome.winner is not None and score.totals[outcome.winner] < max(score.totals)
    return f"{result}{_WON_BY.get(outcome.ended_by, '') if is_behind else ''}, {figures}"
