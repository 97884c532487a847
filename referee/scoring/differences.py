"""What changed from one version of a game to the next, in sentences."""

from collections.abc import Iterator

from referee.rules.options import OPTIONS, Rules
from referee.rules.presets import rules_title
from referee.scoring.record import Hand, SideEntry
from referee.scoring.replay import GameScore, HandScore
from referee.scoring.wording import entry_text, hand_text, ruling_text, totals_text


def describe_change(before: GameScore, after: GameScore) -> str:
    old, new = before.record, after.record
    sentences = list(rule_changes(old.rules, new.rules))
    if (old.rules.partners, len(old.players)) != (new.rules.partners, len(new.players)):
        sentences.append("The sides changed.")
    else:
        for seat, (was, now) in enumerate(zip(old.seating.names, new.seating.names, strict=True)):
            if old.players[seat] != new.players[seat]:
                sentences.append(f"{was} was renamed {now}.")
        if old.first_dealer != new.first_dealer:
            was, now = old.seating.names[old.first_dealer], new.seating.names[new.first_dealer]
            sentences.append(f"The first dealer changed from {was} to {now}.")
        sentences += _hand_changes(before, after)
    if old.start != new.start:
        sentences.append("The figures from paper changed.")
    if (
        before.counted
        and before.totals != after.totals
        and len(after.counted) <= len(before.counted)
    ):
        sentences.append(f"The score went from {totals_text(before)} to {totals_text(after)}.")
    if after.outcome and before.outcome != after.outcome:
        sentences.append(f"Game over. {after.outcome.why}")
    elif before.outcome and not after.outcome:
        sentences.append("The game is on again.")
    return " ".join(sentences)


def rule_changes(old: Rules, new: Rules) -> Iterator[str]:
    if rules_title(old) != rules_title(new):
        yield f"The rules changed from {rules_title(old)} to {rules_title(new)}."
    for name, option in OPTIONS.items():
        was, now = getattr(old, name), getattr(new, name)
        if was != now:
            yield f"{option.label}: from {option.describe(was)} to {option.describe(now)}."


def _hand_changes(before: GameScore, after: GameScore) -> Iterator[str]:
    old, new = list(before.hands), list(after.hands)
    if (place := _extra_place(new, old)) is not None:
        yield f"Hand {place + 1} was inserted: {hand_text(new[place])}."
    elif (place := _extra_place(old, new)) is not None:
        yield f"Hand {place + 1} was taken off the sheet. It was: {hand_text(old[place])}."
    else:
        for index in range(max(len(old), len(new))):
            was, now = _at(old, index), _at(new, index)
            if was.hand != now.hand:
                yield from _one_hand(was, now, new[min(index, len(new)) - 1] if index else None)


def _at(hands: list[HandScore], index: int) -> HandScore:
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


def _one_hand(was: HandScore, now: HandScore, previous: HandScore | None) -> Iterator[str]:
    label = f"Hand {now.number}"
    if was.hand.dealer != now.hand.dealer and was.dealer != now.dealer:
        old, new = was.seating.names[was.dealer], now.seating.names[now.dealer]
        yield f"{label}: the dealer changed from {old} to {new}."
    if was.hand.players != now.hand.players:
        for seat, (old, new) in enumerate(zip(was.seating.names, now.seating.names, strict=True)):
            only_renamed = was.hand.players and previous and previous.seating.names[seat] == new
            if old != new and not only_renamed:
                yield f"From hand {now.number}, {new} plays in place of {old}."
    for ruling in was.hand.rulings:
        if ruling not in now.hand.rulings and len(now.hand.rulings) < len(was.hand.rulings):
            yield f"{label}, taken back: {ruling_text(ruling, was.seating)}"
    for place, ruling in enumerate(now.hand.rulings):
        if ruling not in was.hand.rulings or place >= len(was.hand.rulings):
            yield f"{label}: {ruling_text(ruling, now.seating)}"
    if was.hand.sides == now.hand.sides:
        return
    is_progress = not was.hand.finished and (now.hand.finished or not was.hand.has_bids)
    if is_progress and (now.hand.finished or now.hand.has_bids):
        yield f"{label}: {hand_text(now)}."
        return
    for name, earlier, later in zip(
        now.seating.side_names, was.hand.sides, now.hand.sides, strict=True
    ):
        if earlier != later:
            old, new = entry_text(earlier, was.seating), entry_text(later, now.seating)
            yield f"{label}, {name}: from “{old}” to “{new}”."
