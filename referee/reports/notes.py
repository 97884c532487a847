"""The sentences under a summary's sheet and chart."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from referee.record.game import Action, Change, Decision
from referee.scoring.hand import Mark
from referee.scoring.replay import GameScore, HandScore
from referee.standings.appearances import regulars
from referee.steps.differences import renumbers_hands
from referee.wording.sheet import hand_text, ruling_text, start_text
from referee.words import capitalized, count, listed, signed

NOTABLE = "Notable hands"
_CORRECTIONS = (Action.CORRECTION, Action.RULES, Action.NAMES)
_NOT_STEPS = (Action.START, Action.DELETE, Action.RESTORE)
# Best first, because a chat message has room for only a few.
_FEATS = (
    Mark.BOSTON,
    Mark.BUBBLE,
    Mark.BLIND,
    Mark.ACE_CHECK,
    Mark.LOST_CHALLENGE,
    Mark.BAG_PENALTY,
    Mark.STUCK,
)


@dataclass(frozen=True)
class Note:
    heading: str
    items: tuple[str, ...]


def notes(score: GameScore) -> tuple[Note, ...]:
    record = score.record
    waiting = [score.in_play] if score.in_play.hand.has_bids else []
    sections: dict[str, Iterable[str]] = {
        NOTABLE: notable_hands(score),
        "Rulings": (
            f"Hand {hand.number}{' (not counted)' * (hand in score.uncounted)}: "
            + ruling_text(ruling, hand.seating)
            for hand in score.hands
            for ruling in hand.hand.rulings
        ),
        "Let stand": _let_stand(score),
        "Sat in": _substitutes(score),
        "Corrections": _corrections(score),
        "From paper": (f"{name} {start_text(start)}." for name, start in record.from_paper()),
        "After the end, not counted": map(_entered, score.uncounted),
        "Not finished": map(_entered, waiting),
        "Bids made": bids_made(score),
    }
    every = (Note(heading, tuple(items)) for heading, items in sections.items())
    return tuple(note for note in every if note.items)


def bids_made(score: GameScore) -> list[str]:
    sentences = []
    for side, name in enumerate(score.seating.side_names):
        hands = [hand.sides[side] for hand in score.counted]
        if bids := sum(bool(each.entry.bid) for each in hands):
            made = sum(each.made_bid for each in hands)
            noun = "bag" if score.record.rules.bag_limit else "extra book"
            bags = count(sum(each.bags_taken for each in hands), noun)
            sentences.append(f"{name} made {made} of {count(bids, 'bid')}, with {bags}.")
    return sentences


def credit_text(score: GameScore) -> str:
    """Empty unless a substitute finished a game that someone else mostly won."""
    winner = score.outcome.winner if score.outcome else None
    if winner is None:
        return ""
    credited = regulars(score).side_names[winner]
    if credited == score.seating.side_names[winner]:
        return ""
    return f"The records give the win to {credited}, who played most of the game."


def _hands(numbers: Sequence[int]) -> str:
    return f"{'hand' if len(numbers) == 1 else 'hands'} {listed(map(str, numbers))}"


def _let_stand(score: GameScore) -> Iterator[str]:
    hands_of: dict[str, list[int]] = {}
    for hand in score.hands:
        for breach in hand.breaches:
            hands_of.setdefault(breach.text, []).append(hand.number)
    return (f"{capitalized(_hands(numbers))}: {text}" for text, numbers in hands_of.items())


def _entered(hand: HandScore) -> str:
    return f"Hand {hand.number}: {hand_text(hand)}."


def notable_hands(score: GameScore) -> Iterator[str]:
    hands_of: dict[tuple[int, str], dict[str, list[int]]] = {}
    for hand in score.counted:
        for rank, feat, who in _feats(hand):
            hands_of.setdefault((rank, feat), {}).setdefault(who, []).append(hand.number)
    for (_, feat), people in sorted(hands_of.items()):
        each = (f"{who} in {_hands(numbers)}" for who, numbers in people.items())
        yield f"{feat}: {'; '.join(each)}."


def _feats(hand: HandScore) -> Iterator[tuple[int, str, str]]:
    """Each with its rank, best first, and whose it is."""
    reneges = [each for each in hand.hand.rulings if each.decision is Decision.RENEGE]
    for name in dict.fromkeys(each.name_in(hand.seating) for each in reneges):
        yield _FEATS.index(Mark.LOST_CHALLENGE), "Renege", name
    for place, (name, side) in enumerate(zip(hand.seating.side_names, hand.sides, strict=True)):
        marks = set(side.marks)
        if side.entry.challenges_lost <= sum(each.side == place for each in reneges):
            marks.discard(Mark.LOST_CHALLENGE)
        yield from ((rank, mark, name) for rank, mark in enumerate(_FEATS) if mark in marks)
        for nil in side.entry.nils:
            made = nil.seat in side.nils_made
            feat = f"{Mark.BLIND_NIL if nil.blind else Mark.NIL} {'made' if made else 'failed'}"
            rank = _FEATS.index(Mark.BUBBLE if made else Mark.BAG_PENALTY)
            yield rank, feat, hand.seating.names[nil.seat]
        for each in side.entry.adjustments:
            yield len(_FEATS), f"{signed(each.points)} for “{each.why}”", name


def _corrections(score: GameScore) -> list[str]:
    texts = [c.text for c in _standing(score.record.changes) if c.action in _CORRECTIONS]
    is_dated = any(map(renumbers_hands, texts[1:]))
    return [*texts, "(Hands have the numbers that they had then.)"] if is_dated else texts


def _standing(changes: Iterable[Change]) -> list[Change]:
    """The steps that have not been undone."""
    done: list[Change] = []
    undone: list[Change] = []
    for change in changes:
        if change.action == Action.UNDO:
            undone += done[-1:]
            del done[-1:]
        elif change.action == Action.REDO:
            done += undone[-1:]
            del undone[-1:]
        elif change.action not in _NOT_STEPS:
            done.append(change)
    return done


def _substitutes(score: GameScore) -> Iterator[str]:
    before = score.record.seating.names
    for hand in score.counted:
        for old, new in zip(before, hand.seating.names, strict=True):
            if old != new:
                yield f"{new} for {old}, from hand {hand.number}."
        before = hand.seating.names
    if credit := credit_text(score):
        yield credit
