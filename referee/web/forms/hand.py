"""A hand's bids and books, for the score screen and for corrections."""

from dataclasses import replace
from enum import StrEnum, auto

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Form

from referee.record.game import Hand, Nil, Record, SideEntry, with_lone_nil_counted
from referee.rules.ids import Rule
from referee.rules.seating import Seating
from referee.scoring.penalty import as_really_won, books_owed_across
from referee.steps.edits import with_last_count
from referee.steps.rulings import rulings_still_charged
from referee.web.forms.fields import PenaltyForm, Text, UnansweredError, Values, WholeNumber, read


class Stage(StrEnum):
    BIDS = auto()
    BOOKS = auto()
    WHOLE = auto()


class HandForm(Form):
    dealer = WholeNumber("The dealer")
    counted = WholeNumber("The side that was counted")
    books = WholeNumber("The count of books")
    ace_check = WholeNumber("The side with the ace check")
    stacks = Text()


class SideForm(Form):
    bid = WholeNumber("A bid")
    blind = BooleanField()
    books = WholeNumber("A count of books")
    challenges_lost = WholeNumber("A count of lost challenges")


class SeatForm(Form):
    nil = Text()
    books = WholeNumber("A nil bidder's count of books")


def hand_values(hand: Hand, dealer: int) -> Values:
    """The form's values for a hand as it stands. A lone dealer's count is the one worked out."""
    values: dict[str, object] = {"dealer": dealer, "counted": 0, "books": hand.sides[0].books}
    values["stacks"] = "as won" if hand.finished else None
    for side, entry in enumerate(hand.sides):
        values[f"side{side}-bid"] = entry.bid
        values[f"side{side}-blind"] = "y" if entry.blind else None
        values[f"side{side}-books"] = "" if side == dealer else entry.books
        values[f"side{side}-challenges_lost"] = entry.challenges_lost
        if entry.ace_check:
            values["ace_check"] = side
        for nil in entry.nils:
            values[f"seat{nil.seat}-nil"] = "blind" if nil.blind else "nil"
            values[f"seat{nil.seat}-books"] = nil.books
    return MultiDict({name: str(value) for name, value in values.items() if value is not None})


def read_hand(
    values: Values, stage: Stage, record: Record, hand: Hand, seating: Seating, dealer: int
) -> Hand:
    """`hand`, with what this stage of the form holds put into it."""
    form, sides = read(HandForm, values), hand.sides
    if stage is not Stage.BOOKS:
        sides = tuple(_with_bid(values, seating, side, entry) for side, entry in enumerate(sides))
    if stage is not Stage.BIDS:
        sides = _with_books(values, form, record, seating, sides)
    if form.dealer.data not in (None, dealer):
        hand = replace(hand, dealer=form.dealer.data)
    counts_changed = [e.books for e in sides] != [e.books for e in hand.sides]
    return replace(
        hand,
        sides=sides,
        rulings=rulings_still_charged(hand, sides),
        # Cards that no longer add up to the sheet would tell another story.
        play=() if counts_changed else hand.play,
    )


def _with_bid(values: Values, seating: Seating, side: int, entry: SideEntry) -> SideEntry:
    form, seats = read(SideForm, values, f"side{side}"), seating.seats_of(side)
    calls = {seat: read(SeatForm, values, f"seat{seat}").nil.data for seat in seats}
    nils = tuple(Nil(seat, blind=call == "blind") for seat, call in calls.items() if call)
    bid = 0 if len(nils) == len(seats) else form.bid.data
    if bid is None:
        raise UnansweredError(f"Tap the bid for {seating.side_names[side]}.", form.bid.name)
    return replace(entry, bid=bid, blind=form.blind.data, nils=nils)


def _with_books(
    values: Values, form: HandForm, record: Record, seating: Seating, sides: tuple[SideEntry, ...]
) -> tuple[SideEntry, ...]:
    forms = [read(SideForm, values, f"side{side}") for side in seating.sides]
    counts = [each.books.data for each in forms]
    if len(sides) == 2:
        counts = [form.books.data if side == form.counted.data else None for side in seating.sides]
    counts_in_full = with_last_count(counts, record.deck.books)
    seating.check_side(form.ace_check.data, "The ace check")
    entries = [
        replace(
            entry,
            books=counts_in_full[side],
            nils=tuple(_counted_nil(values, nil, seating) for nil in entry.nils),
            ace_check=form.ace_check.data == side,
            challenges_lost=forms[side].challenges_lost.data or 0,
            adjustments=tuple(
                each
                for place, each in enumerate(entry.adjustments)
                if str(place) not in values.getlist(f"side{side}-drop")
            ),
        )
        for side, entry in enumerate(sides)
    ]
    penalty = read(PenaltyForm, values, "penalty")
    if not penalty.is_empty:
        side, adjustment = penalty.charge()
        seating.check_side(side, "The penalty")
        entries[side] = replace(entries[side], adjustments=(*entries[side].adjustments, adjustment))
    if books_owed_across(record.rules, entries) and not form.stacks.data:
        raise UnansweredError(
            "Say where the penalty books were when you counted.", "stacks", Rule.RENEGE
        )
    won = as_really_won(record.rules, entries) if form.stacks.data == "moved" else entries
    return tuple(with_lone_nil_counted(entry, seating.partners) for entry in won)


def _counted_nil(values: Values, nil: Nil, seating: Seating) -> Nil:
    books = read(SeatForm, values, f"seat{nil.seat}").books.data if seating.partners else None
    if books is None and seating.partners:
        raise UnansweredError(
            f"Tap how many books {seating.names[nil.seat]} took on the nil.",
            f"seat{nil.seat}-books",
        )
    return replace(nil, books=books)
