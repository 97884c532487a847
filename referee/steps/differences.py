"""What changed from one version of a game to the next, in sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence

from referee.record.game import Decision, Hand, SideEntry
from referee.rules.options import OPTIONS, Rules
from referee.rules.presets import rules_title
from referee.scoring.replay import GameScore, HandScore, opening_standings
from referee.wording.sheet import entry_text, hand_text, ruling_text, start_text, totals_text

_INSERTED, _REMOVED = "was inserted:", "was taken off the sheet."


def describe_change(before: GameScore, after: GameScore) -> str:
    return " ".join((*_edits(before, after), *_effects(before, after)))


def describe_undo(undone: GameScore, restored: GameScore) -> str:
    """The step as it was taken, and the effect of taking it back."""
    return " ".join(("Undone:", *_edits(restored, undone), *_effects(undone, restored)))


def renumbers_hands(description: str) -> bool:
    return _INSERTED in description or _REMOVED in description


def _edits(before: GameScore, after: GameScore) -> Iterator[str]:
    old, new = before.record, after.record
    yield from rule_changes(old.rules, new.rules)
    if (old.rules.partners, len(old.players)) != (new.rules.partners, len(new.players)):
        yield "The sides changed."
        return
    for was, now in zip(old.seating.names, new.seating.names, strict=True):
        if was != now:
            yield f"{was} was renamed {now}."
    if new.draw and new.draw != old.draw:
        yield "Cards were drawn for the deal."
    if old.first_dealer != new.first_dealer:
        was, now = old.seating.names[old.first_dealer], new.seating.names[new.first_dealer]
        yield f"The first dealer changed from {was} to {now}."
    starts = zip(
        new.seating.side_names, opening_standings(old), opening_standings(new), strict=True
    )
    for name, earlier, later in starts:
        if earlier != later:
            yield f"On paper, {name}: from “{start_text(earlier)}” to “{start_text(later)}”."
    yield from _hand_changes(before, after)
    if old.called != new.called:
        yield "The game was stopped." if new.called else "The game was taken up again."


def _effects(before: GameScore, after: GameScore) -> Iterator[str]:
    yield from _moved_deal(before, after)
    if before.totals != after.totals and len(after.counted) <= len(before.counted):
        yield f"The score went from {totals_text(before)} to {totals_text(after)}."
    if after.outcome and before.outcome != after.outcome:
        yield f"Game over. {after.outcome.why}"
    elif before.outcome and not after.outcome and before.record.called == after.record.called:
        yield "The game is on again."


def rule_changes(old: Rules, new: Rules) -> Iterator[str]:
    if (old.name, old.preset) != (new.name, new.preset):
        yield f"The rules changed from {rules_title(old)} to {rules_title(new)}."
    for name, option in OPTIONS.items():
        was, now = getattr(old, name), getattr(new, name)
        if was != now:
            yield f"{option.label}: from {option.describe(was)} to {option.describe(now)}."


def _hand_changes(before: GameScore, after: GameScore) -> Iterator[str]:
    old, new = list(before.hands), list(after.hands)
    if (place := _extra_place(new, old)) is not None:
        yield f"Hand {place + 1} {_INSERTED} {hand_text(new[place])}."
    elif (place := _extra_place(old, new)) is not None:
        yield f"Hand {place + 1} {_REMOVED} It was: {hand_text(old[place])}."
    else:
        for index in range(max(len(old), len(new))):
            was, now = _at(old, index), _at(new, index)
            if was.hand.players != now.hand.players:
                earlier = _names_before(before, index), _names_before(after, index)
                yield from _new_faces(was, now, *earlier)
            if was.hand != now.hand:
                yield from _one_hand(was, now)


def _moved_deal(before: GameScore, after: GameScore) -> Iterator[str]:
    old, new = list(before.hands), list(after.hands)
    if _extra_place(new, old) is None and _extra_place(old, new) is None:
        return
    if before.in_play.dealer != after.in_play.dealer:
        name = after.in_play.seating.names[after.in_play.dealer]
        upshot = "" if after.outcome else f", so {name} deals next"
        yield f"Later hands are renumbered and their dealers move with them{upshot}."


def _names_before(score: GameScore, index: int) -> tuple[str, ...]:
    return (_at(score.hands, index - 1).seating if index else score.record.seating).names


def _new_faces(
    was: HandScore, now: HandScore, old_before: tuple[str, ...], new_before: tuple[str, ...]
) -> Iterator[str]:
    for seat, (old, new) in enumerate(zip(was.seating.names, now.seating.names, strict=True)):
        had_sat_in, sits_in = old != old_before[seat], new != new_before[seat]
        if old != new and had_sat_in and sits_in:
            yield f"{old} was renamed {new}."
        elif old != new and (had_sat_in or sits_in):
            yield f"From hand {now.number}, {new} plays in place of {old}."


def _at(hands: Sequence[HandScore], index: int) -> HandScore:
    if index < len(hands):
        return hands[index]
    last = hands[-1]
    blank = Hand(sides=(SideEntry(),) * len(last.hand.sides))
    return HandScore(index, blank, last.seating, last.leader)


def _extra_place(longer: list[HandScore], shorter: list[HandScore]) -> int | None:
    """Where `longer` has one more scored hand among earlier ones, if that is all that differs."""
    more, fewer = ([each.hand.sides for each in hands] for hands in (longer, shorter))
    if len(more) != len(fewer) + 1:
        return None
    place = next((i for i, sides in enumerate(fewer) if sides != more[i]), len(fewer))
    is_among_others = place < len(fewer) - 1 or fewer[-1] != (SideEntry(),) * len(fewer[-1])
    return place if is_among_others and more[place + 1 :] == fewer[place:] else None


def _one_hand(was: HandScore, now: HandScore) -> Iterator[str]:
    label = f"Hand {now.number}"
    if was.hand.dealer != now.hand.dealer and was.dealer != now.dealer:
        old, new = was.seating.names[was.dealer], now.seating.names[now.dealer]
        yield f"{label}: the dealer changed from {old} to {new}."
    gone = [ruling for ruling in was.hand.rulings if ruling not in now.hand.rulings]
    added = (Counter(now.hand.rulings) - Counter(was.hand.rulings)).elements()
    yield from (
        f"{label}: a ruling was taken back, “{ruling_text(ruling, was.seating)}”"
        for ruling in gone
        if ruling.decision is not Decision.HELD
    )
    new_rulings = [f"{label}: {ruling_text(ruling, now.seating)}" for ruling in added]
    yield from new_rulings
    if new_rulings and was.hand.has_bids and not now.hand.has_bids:
        yield "Its bids were dropped."
    # A ruling's own sentence says what it did to the hand.
    same_books = [e.books for e in was.hand.sides] == [e.books for e in now.hand.sides]
    if (new_rulings and same_books) or was.hand.sides == now.hand.sides:
        return
    is_progress = not was.hand.finished and (now.hand.finished or not was.hand.has_bids)
    if is_progress and (now.hand.finished or now.hand.has_bids):
        stands = " (against the rules, and let stand)" if now.breaches and not was.breaches else ""
        yield f"{label}: {hand_text(now)}{stands}."
        return
    for name, earlier, later in zip(
        now.seating.side_names, was.hand.sides, now.hand.sides, strict=True
    ):
        if earlier != later:
            old, new = entry_text(earlier, was.seating), entry_text(later, now.seating)
            yield f"{label}, {name}: from “{old}” to “{new}”."
