"""The pads on which books are counted, and the questions that come before them."""

from dataclasses import replace

from referee.errors import ImpossibleError
from referee.record.entry import Nil
from referee.record.log import EndedBy
from referee.scoring.replay import GameScore, HandResult, if_played
from referee.screens.last_hand import could_have_aces
from referee.screens.pads import Key, Opened, Pad, PadKind, switch
from referee.steps.counting import AnswerStacks, CountBooks, CountNil, MarkAces, books_owed
from referee.wording.why import went_over
from referee.words import count, signed

Results = list[HandResult | None]
"""What each count of one side would bring, from 0 up. None where it cannot be."""


def book_pads(score: GameScore, side: int) -> list[Pad]:
    """The pad of the side to be counted next. Of two sides, either can be."""
    left = score.deck.books - sum(filter(None, score.in_play.hand.counts))
    results = [_tried(score, CountBooks(score.in_play.index, side, n)) for n in range(left + 1)]
    if len(score.seating.sides) > 2:
        return [_book_pad(score, side, results)]
    # One stack's 7 is the other's 6, so each hand is tried once.
    return [_book_pad(score, s, results if s == side else results[::-1]) for s in range(2)]


def _tried(score: GameScore, step: CountBooks) -> HandResult | None:
    """A key says what its own step would do, so the two cannot differ."""
    try:
        return if_played(score, step.played_out(score).sides)
    except ImpossibleError:
        return None


def _book_pad(score: GameScore, side: int, results: Results) -> Pad:
    hand = score.in_play
    name, entry = hand.seating.side_names[side], hand.hand.sides[side]
    keys = [
        _book_key(score, CountBooks(hand.index, side, books), result, name)
        for books, result in enumerate(results)
    ]
    if len(possible := [key for key in keys if key.style != "barred"]) == 1:
        keys = possible  # As after a double nil, whose counts leave nothing to choose.
    if score.rules.ace_check_bonus is not None:
        if len(hand.seating.sides) == 2:
            on, off = MarkAces(hand.index, side), MarkAces(hand.index)
            aces = switch(on, off, "Ace check", f"{name} ace check", entry.ace_check)
            aces = replace(aces, is_sole=True)
        else:  # The last player never gets a pad.
            is_claimed = any(each.ace_check for each in hand.hand.sides)
            aces = Key(Opened(aces=True), "Ace check", "Ace check", style="word", lit=is_claimed)
        keys.append(aces)
    return Pad(f"books-{side}", PadKind.BOOKS, f"{name}: books won", keys, side)


def _book_key(score: GameScore, step: CountBooks, result: HandResult | None, name: str) -> Key:
    face, said = str(step.books), f"{name} won {step.books}"
    if result is None:
        return Key(step, face, f"{said}: not possible", "–", "barred")
    scored = result.sides[step.side]
    outcome = result.outcome if result.outcome and step.is_last(score) else None
    note, hurts = signed(scored.points), scored.stuck or scored.points < 0
    said += f": {note}"
    if went_over(scored):
        note, said = "over", f"{said}, over"
    elif scored.stuck:
        said += ", stuck"
    if outcome and outcome.winner != step.side:
        note, said, hurts = "loses", f"{said}, loses the game", True
    elif outcome:
        said += ", wins the game"
        if outcome.ended_by is EndedBy.BOSTON:
            note, hurts = "wins", False
    return Key(step, face, said, note, ("made " * (not scored.stuck) + "hurts" * hurts).strip())


def nil_count_pad(score: GameScore, nil: Nil) -> Pad:
    hand = score.in_play
    name, side = hand.seating.names[nil.seat], hand.seating.side_of(nil.seat)
    others = sum(each.books or 0 for entry in hand.hand.sides for each in entry.nils)
    none, *some = (
        Key(CountNil(hand.index, nil.seat, n), str(n), f"{name} took {n}")
        for n in range(max(score.deck.books - others, 0) + 1)
    )
    keys = [replace(none, note="none", style="made"), *some]
    question = f"How many books did {name} take on the nil?"
    return Pad(f"took-{nil.seat}", PadKind.BOOKS, question, keys, side)


def stacks_pad(score: GameScore) -> Pad:
    index, names, owed = score.in_play.index, score.in_play.seating.side_names, books_owed(score)
    giver, taker = names if owed > 0 else reversed(names)
    books = count(abs(owed), "book")
    answers = {
        False: ("No", "Each stack is what that side won"),
        True: ("Yes", f"The {books} {'is' if abs(owed) == 1 else 'are'} in the other stack now"),
    }
    keys = [
        Key(AnswerStacks(index, moved), face, f"{face}. {note}", note)
        for moved, (face, note) in answers.items()
    ]
    return Pad("stacks", PadKind.ASKING, f"Did {giver} hand {books} to {taker}?", keys)


def aces_pad(score: GameScore) -> Pad:
    hand = score.in_play
    names, sides = hand.seating.side_names, hand.hand.so_far
    keys = [
        Key(MarkAces(hand.index, side), names[side], names[side], lit=sides[side].ace_check)
        for side in could_have_aces(score.rules, sides)
    ]
    keys.append(Key(MarkAces(hand.index), "Nobody", "Nobody", style="plain"))
    return Pad("aces", PadKind.ASKING, "Who won books with all four aces?", keys)
