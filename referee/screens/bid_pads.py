"""The pads on which bids are tapped."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from referee.record.entry import Nil, SideEntry
from referee.rules.options import Rules
from referee.scoring.replay import GameScore
from referee.screens.pads import Key, Opened, Pad, PadKind, switch
from referee.steps.bidding import Bid, CallNil, GoBlind
from referee.wording.sheet import bid_text
from referee.words import capitalized


def bid_pad(score: GameScore, side: int, opened: Opened) -> Pad:
    rules, hand = score.rules, score.in_play
    name, entry = hand.seating.side_names[side], hand.hand.sides[side]
    is_low = opened.low or any(0 < (each.bid or 0) < rules.board for each in hand.hand.sides)
    keys = [
        Key(Bid(hand.index, side, n), str(n), f"{name} bid {n}", lit=n == entry.bid)
        for n in range(1 if is_low else max(rules.board, 1), score.deck.books + 1)
    ]
    keys = [_barred(key) if int(key.face) in rules.banned_bids else key for key in keys]
    choices, said, has_nil = _nil_choices(score, side), f"{name} bid nil", bool(entry.nils)
    if len(choices) == 1:
        nil = CallNil(hand.index, side, choices[0])
        keys.append(switch(nil, replace(nil, nils=()), "Nil", said, has_nil))
    elif choices:
        keys.append(Key(replace(opened, nil=side), "Nil", said, style="word", lit=has_nil))
    if rules.blind_minimum is not None:
        on, off = (GoBlind(hand.index, side, blind) for blind in (True, False))
        keys.append(switch(on, off, "Blind", f"{name} bid blind", entry.blind))
    return Pad(f"bid-{side}", PadKind.BIDS, f"{name}: the bid", keys, side)


def _barred(key: Key) -> Key:
    """It keeps its place, and can still be tapped and let stand."""
    return replace(key, name=f"{key.name}: not allowed", note="banned", style="barred")


def nil_pad(score: GameScore, side: int, opened: Opened) -> Pad:
    """Asks which of a side's players bids nil, and whether blind."""
    hand = score.in_play
    _, _, called = hand.hand.sides[side].call
    keys = []
    for nils in _nil_choices(score, side):
        text = capitalized(bid_text(SideEntry(nils=nils), hand.seating))
        keys.append(Key(CallNil(hand.index, side, nils), text, text, lit=set(nils) == set(called)))
    nobody = CallNil(hand.index, side) if called else replace(opened, nil=None)
    keys.append(Key(nobody, "No nil", "No nil", style="plain"))
    alone = f"Which nil does {hand.seating.side_names[side]} bid?"
    question = "Who bids nil?" if hand.seating.partners else alone
    return Pad(f"nil-{side}", PadKind.ASKING, question, keys, side)


def nil_kinds(rules: Rules) -> Iterator[bool]:
    """For each kind of nil that the table plays, whether it is blind."""
    worth = {False: rules.nil_points, True: rules.blind_nil_points}
    return (blind for blind, points in worth.items() if points is not None)


def _nil_choices(score: GameScore, side: int) -> list[tuple[Nil, ...]]:
    """Every way for a side to bid nil, the commonest first."""
    kinds = list(nil_kinds(score.rules))
    seats = score.in_play.seating.seats_of(side)
    calls = product(*([*(Nil(seat, blind=blind) for blind in kinds), None] for seat in seats))
    choices = filter(None, (tuple(filter(None, each)) for each in calls))
    return sorted(choices, key=lambda nils: (len(nils), sum(nil.blind for nil in nils)))
