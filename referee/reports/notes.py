"""The sentences under a summary's sheet and chart."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from referee.record.log import CORRECTIONS, Action, Change, HandEvent
from referee.reports import feats
from referee.scoring.bags import bag_noun
from referee.scoring.breaches import Breach
from referee.scoring.extras import price_text
from referee.scoring.lines import Mark
from referee.scoring.replay import GameScore, HandScore
from referee.standings.appearances import regulars
from referee.steps.telling import told
from referee.wording.rulings import name_in, ruling_text
from referee.wording.sheet import hand_text, hands_text, new_rules, start_text, substitutions
from referee.words import capitalized, count, listed

_CORRECTIONS = "Corrections"
_NOT_STEPS = (Action.START, Action.DELETE, Action.RESTORE)
# Best first, because a full page has room for only a few.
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
    caveat: str = ""
    """What a reader must know beside any of the items."""


def notes(score: GameScore) -> tuple[Note, ...]:
    record = score.record
    waiting = [score.in_play] if score.in_play.hand.has_entries else []
    corrections, caveat = _corrections(score)
    sections: dict[str, Iterable[str]] = {
        "Notable hands": notable_hands(score),
        "Rulings": (
            f"Hand {hand.number}{' (not counted)' * (hand in score.uncounted)}: "
            + ruling_text(ruling, hand.seating)
            for hand in score.hands
            for ruling in hand.rulings
        ),
        "Let stand": _breaches((hand, hand.let_stand) for hand in score.hands),
        "Against the rules, as the game now stands": _breaches(
            (hand, hand.unwaived) for hand in score.hands
        ),
        "New rules": (f"From hand {number}. {text}" for number, text in new_rules(score).items()),
        "Sat in": _substitutes(score),
        _CORRECTIONS: corrections,
        "From paper": (f"{name} {start_text(start)}." for name, start in record.from_paper()),
        "After the end, not counted": map(_entered, score.uncounted),
        "Not finished": map(_entered, waiting),
        "Bids made": bids_made(score),
    }
    every = (
        Note(heading, tuple(items), caveat if heading == _CORRECTIONS else "")
        for heading, items in sections.items()
    )
    return tuple(note for note in every if note.items)


def bids_made(score: GameScore) -> list[str]:
    sentences = []
    for side, name in enumerate(score.seating.side_names):
        hands = [hand.sides[side] for hand in score.counted]
        if bids := sum(bool(each.entry.bid) for each in hands):
            made = sum(each.made_bid for each in hands)
            bags = count(sum(each.bags_taken for each in hands), bag_noun(score.rules))
            sentences.append(f"{name} made {made} of {count(bids, 'bid')}, with {bags}.")
    return sentences


def who_played(score: GameScore) -> str:
    """Empty unless a side goes by a short name, which does not say who it is."""
    seating = score.seating
    return f"Played by {listed(seating.full_names)}." if any(seating.short_names) else ""


def credit_text(score: GameScore) -> str:
    """Empty unless a substitute finished a game that someone else mostly won."""
    winner = score.outcome.winner if score.outcome else None
    if winner is None:
        return ""
    credited = regulars(score).lineups[winner]
    if credited == score.seating.lineups[winner]:
        return ""
    return f"The records give the win to {credited}, who played most of the game."


def _breaches(hands: Iterable[tuple[HandScore, list[Breach]]]) -> Iterator[str]:
    hands_of: dict[str, list[int]] = {}
    for hand, breaches in hands:
        for breach in breaches:
            hands_of.setdefault(breach.text, []).append(hand.number)
    return (f"{capitalized(hands_text(numbers))}: {text}" for text, numbers in hands_of.items())


def _entered(hand: HandScore) -> str:
    return f"Hand {hand.number}: {hand_text(hand)}."


def notable_hands(score: GameScore) -> Iterator[str]:
    hands_of: dict[tuple[int, str], dict[str, list[int]]] = {}
    for hand in score.counted:
        for rank, feat, who in _feats(hand):
            hands_of.setdefault((rank, feat), {}).setdefault(who, []).append(hand.number)
    for (_, feat), people in sorted(hands_of.items()):
        each = (f"{who} in {hands_text(numbers)}" for who, numbers in people.items())
        yield f"{feat}: {'; '.join(each)}."


def _feats(hand: HandScore) -> Iterator[tuple[int, str, str]]:
    """Each with its rank, best first, and whose it is."""
    for name in dict.fromkeys(name_in(each, hand.seating) for each in feats.reneges(hand)):
        yield _FEATS.index(Mark.LOST_CHALLENGE), "Renege", name
    for place, (name, side) in enumerate(zip(hand.seating.side_names, hand.sides, strict=True)):
        marks = set(side.marks)
        if feats.lost_only_by_reneges(hand, place):
            marks.discard(Mark.LOST_CHALLENGE)
        yield from ((rank, mark, name) for rank, mark in enumerate(_FEATS) if mark in marks)
        for nil in side.entry.nils:
            made = nil.seat in side.nils_made
            feat = f"{Mark.BLIND_NIL if nil.blind else Mark.NIL} {'made' if made else 'failed'}"
            rank = _FEATS.index(Mark.BUBBLE if made else Mark.BAG_PENALTY)
            yield rank, feat, hand.seating.names[nil.seat]
        for each in side.entry.adjustments:
            yield len(_FEATS), f"{price_text(each, unit='')} for “{each.why}”", name


def _corrections(score: GameScore) -> tuple[list[str], str]:
    """With their caveat, if they need one."""
    log = score.record.changes
    lines = told(log, lasting_only=True)
    places = [place for place in _standing(log) if log[place].action in CORRECTIONS]
    texts = [lines[place] for place in places]
    if not all(log[place].facts for place in places):
        return texts, "(As noted at the time. Hand numbers and results may have changed since.)"
    is_dated = any(_renumbers(log[place]) for place in places[1:])
    return texts, "(Hands have the numbers that they had then.)" if is_dated else ""


def _renumbers(change: Change) -> bool:
    hands = change.facts.hands if change.facts else ()
    return any(hand.event in (HandEvent.INSERTED, HandEvent.DELETED) for hand in hands)


def _standing(log: Iterable[Change]) -> list[int]:
    """The places in the log of the steps that have not been undone."""
    done: list[int] = []
    undone: list[int] = []
    for place, change in enumerate(log):
        if change.action == Action.UNDO:
            undone += done[-1:]
            del done[-1:]
        elif change.action == Action.REDO:
            done += undone[-1:]
            del undone[-1:]
        elif change.action not in _NOT_STEPS:
            done.append(place)
    return done


def _substitutes(score: GameScore) -> Iterator[str]:
    is_at_the_table = score.seating == score.in_play.seating
    for hand in score.hands if is_at_the_table else score.counted:
        yield from (f"{each}, from hand {hand.number}." for each in substitutions(hand))
    if credit := credit_text(score):
        yield credit
