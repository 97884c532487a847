"""Entries, rulings and results as sentences, for the screens, the log and the printed page."""

from referee.cards import shown
from referee.engine.challenge import Verdict
from referee.engine.explain import the_cards
from referee.record.game import Decision, Ruling, RulingKind, SideEntry, Standing
from referee.rules.ids import Rule
from referee.rules.seating import Seating
from referee.scoring.ending import EndedBy
from referee.scoring.hand import Mark, SideScore
from referee.scoring.replay import GameScore, HandScore
from referee.words import count, figure, listed, sentence, signed

_WON_BY = {EndedBy.BOSTON: " with a Boston", EndedBy.STUCKS: " on stucks"}


def bid_text(entry: SideEntry, seating: Seating) -> str:
    """Such as “6”, “5 blind” or “4 + Ann nil”."""
    parts = [f"{entry.bid} blind" if entry.blind else str(entry.bid)] if entry.bid else []
    for nil in entry.nils:
        whose = f"{seating.names[nil.seat]} " if seating.partners else ""
        parts.append(f"{whose}{'blind nil' if nil.blind else 'nil'}")
    return " + ".join(parts)


def short_bid(entry: SideEntry) -> str:
    """A bid for a narrow column: “6”, “5b”, “4+N”, or a dash where nobody bid."""
    parts = [f"{entry.bid}{'b' if entry.blind else ''}"] if entry.bid else []
    return "+".join(parts + ["Nb" if nil.blind else "N" for nil in entry.nils]) or "–"


def entry_text(entry: SideEntry, seating: Seating) -> str:
    parts = [f"bid {bid_text(entry, seating)}"] if entry.bid is not None else []
    if entry.books is not None:
        parts.append(f"won {entry.books}")
    if seating.partners:
        parts += [f"{seating.names[nil.seat]} took {nil.books}" for nil in entry.nils if nil.books]
    if entry.ace_check:
        parts.append("ace check")
    if entry.challenges_lost:
        parts.append(f"lost {count(entry.challenges_lost, 'challenge')}")
    parts += [f"{signed(each.points)} ({each.why})" for each in entry.adjustments]
    return ", ".join(parts) or "nothing entered"


def upshot(side: SideScore) -> str:
    """What a side's entry led to, beyond what the entry itself says."""
    is_over = any(line.rule is Rule.OVER for line in side.lines)
    words = {
        Mark.STUCK: "stuck for going over" if is_over else "stuck",
        Mark.BUBBLE: "bubble",
        Mark.BAG_PENALTY: "bag penalty",
        Mark.BOSTON: "Boston",
    }
    return ", ".join(words[mark] for mark in side.marks if mark in words)


def start_text(start: Standing) -> str:
    counts = [count(n, noun) for n, noun in ((start.bags, "bag"), (start.stucks, "stuck")) if n]
    run = [f"{start.stucks_in_a_row} in a row"] if start.stucks_in_a_row else []
    return ", ".join((figure(start.total), *counts, *run))


def hand_text(hand: HandScore) -> str:
    named = zip(hand.seating.side_names, hand.hand.sides, strict=True)
    return "; ".join(f"{name} {entry_text(entry, hand.seating)}" for name, entry in named)


def totals_text(score: GameScore) -> str:
    named = zip(score.seating.side_names, score.totals, strict=True)
    return ", ".join(f"{name} {figure(total)}" for name, total in named)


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


def ruling_text(ruling: Ruling, seating: Seating) -> str:
    name = ruling.name_in(seating)
    side = "" if ruling.side is None else seating.side_names[ruling.side]
    if ruling.kind is RulingKind.RENEGE:
        return _renege_text(ruling, name, side)
    counts = f" ({listed(map(str, ruling.counts))} cards)" if ruling.counts else ""
    text = {
        RulingKind.MISDEAL: f"Misdeal by {name}{counts}: the deal passed to the left.",
        RulingKind.NO_SPADES: f"Misdeal called by {name}, with no spades: the deal passed.",
        RulingKind.TABLE_TALK: f"Table talk by {side}." if side else "Table talk.",
        RulingKind.THROWN_IN: "The dealt hand was thrown in"
        + ("." if ruling.seat is None else f" by {name}."),
        RulingKind.NEW_PHONE: "Every seat was moved to one shared phone."
        if ruling.seat is None
        else f"{name}'s seat was moved to a new phone.",
    }[ruling.kind]
    return f"{text} {sentence(ruling.note)}".strip()


def _renege_text(ruling: Ruling, name: str, side: str) -> str:
    headings: dict[Decision | None, str] = {
        Decision.RENEGE: f"{name} reneged",
        Decision.NOT_PROVEN: f"{name} was cleared of a renege"
        if ruling.verdict is Verdict.CLEARED
        else f"No renege was proven against {name}",
        Decision.HELD: f"A challenge against {name} is held until the hand ends",
        Decision.DROPPED: f"A challenge against {name} was dropped, with no penalty",
    }
    cards = [f"the {shown(card)}" for card in (ruling.led, ruling.played) if card]
    evidence = f"{cards[0]} was led; {name} played {cards[-1]}"
    evidence += f", and later had {the_cards(ruling.later)}" if ruling.later else ""
    evidence += f"; {count(len(ruling.books), 'book')} turned over" if ruling.books else ""
    text = f"{headings[ruling.decision]} ({evidence})."
    if ruling.overruled:
        text += f" The table overruled the referee, whose verdict was {ruling.verdict}."
    return f"{text} {side} lost the challenge." if side else text
