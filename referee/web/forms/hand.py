"""A whole hand's bids and books, as one form."""

from dataclasses import replace
from typing import TypeVar

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Form

from referee.engine.judge import Judgment
from referee.errors import UnansweredError
from referee.record.charges import with_incidents
from referee.record.entry import Nil, SideEntry, with_lone_nil_counted
from referee.record.game import Hand
from referee.record.incident import Incident
from referee.rules.ids import Rule
from referee.rules.options import Rules
from referee.rules.seating import Seating
from referee.scoring.replay import HandScore
from referee.scoring.stacks import as_really_won, books_owed_across
from referee.screens.hand_form import HandForm, Stage
from referee.steps.counting import with_last_count
from referee.steps.hands import HandStep
from referee.web.forms.fields import Text, Values, WholeNumber, read
from referee.web.forms.older import read_counters, read_penalty

S = TypeVar("S", bound=HandStep)


class WholeForm(Form):
    dealer = WholeNumber("The dealer")
    counted = WholeNumber("The side that was counted")
    books = WholeNumber("The count of books")
    ace_check = WholeNumber("The side with the ace check")
    stacks = Text()


class SideForm(Form):
    bid = WholeNumber("A bid")
    blind = BooleanField()
    books = WholeNumber("A count of books")


class NilForm(Form):
    nil = Text()
    books = WholeNumber("A nil bidder's count of books")


def hand_values(hand: Hand, dealer: int) -> Values:
    """The form's values for a hand as it stands. With no partners, the dealer has “the rest”."""
    values: dict[str, object] = {"dealer": dealer, "counted": 0, "books": hand.sides[0].books}
    values["stacks"] = "as won" if hand.finished else None
    for side, entry in enumerate(hand.sides):
        values[f"side{side}-bid"] = entry.bid
        values[f"side{side}-blind"] = "y" if entry.blind else None
        values[f"side{side}-books"] = "" if side == dealer else entry.books
        if entry.ace_check:
            values["ace_check"] = side
        for nil in entry.nils:
            values[f"seat{nil.seat}-nil"] = "blind" if nil.blind else "nil"
            values[f"seat{nil.seat}-books"] = nil.books
    return MultiDict({name: str(value) for name, value in values.items() if value is not None})


def counted_values(judgment: Judgment, rules: Rules) -> dict[str, object]:
    """The form's values for the books as the referee counted them."""
    seating, aces = judgment.seating, judgment.ace_check
    return {
        "counted": 0,
        "books": judgment.books_of_side(0),
        "stacks": "as won",
        "ace_check": "" if aces is None or rules.ace_check_bonus is None else aces,
        **{f"side{side}-books": judgment.books_of_side(side) for side in seating.sides},
        **{f"seat{seat}-books": judgment.books_of_seat(seat) for seat in seating.seats},
    }


def open_drawers(values: Values, form: HandForm) -> set[str]:
    """The names of the drawers that hold a choice, or that were left open."""
    seating, board = form.subject.seating, form.subject.rules.board
    bids = [values.get(f"side{side}-bid", board, type=int) for side in seating.sides]
    in_use = {
        "nil": any(values.get(f"seat{seat}-nil") for seat in seating.seats),
        "blind": any(values.get(f"side{side}-blind") for side in seating.sides),
        "rare": any(0 < bid < board for bid in bids),
        "aces": values.get("ace_check"),
    }
    return {name for name, is_used in in_use.items() if is_used or values.get(f"open-{name}")}


def read_hand(values: Values, stage: Stage, subject: HandScore, kind: type[S]) -> S:
    """The step that puts what this stage of the form holds into the hand of `subject`."""
    form, sides, seating = read(WholeForm, values), subject.hand.sides, subject.seating
    added: list[Incident] = []
    withdrawn: list[int] = []
    if stage is not Stage.BOOKS:
        sides = tuple(_with_bid(values, seating, side, entry) for side, entry in enumerate(sides))
    if stage is not Stage.BIDS:
        added, withdrawn = read_counters(values, subject)
        kept = [each for each in subject.incidents if each.id not in withdrawn]
        charged = with_incidents(Hand(sides=sides), [*kept, *added]).sides
        sides = _with_books(values, form, subject, charged)
        added += read_penalty(values, seating)
    return kind(
        subject.index,
        tuple(entry.uncharged for entry in sides),
        dealer=None if form.dealer.data == subject.dealer else form.dealer.data,
        let_stand="let_stand" in values,
        added=tuple(added),
        withdrawn=tuple(withdrawn),
    )


def _with_bid(values: Values, seating: Seating, side: int, entry: SideEntry) -> SideEntry:
    form, seats = read(SideForm, values, f"side{side}"), seating.seats_of(side)
    calls = {seat: read(NilForm, values, f"seat{seat}").nil.data for seat in seats}
    nils = tuple(Nil(seat, blind=call == "blind") for seat, call in calls.items() if call)
    bid = 0 if len(nils) == len(seats) else form.bid.data
    if bid is None:
        raise UnansweredError(f"Tap the bid for {seating.side_names[side]}.", form.bid.name)
    return replace(entry, bid=bid, blind=form.blind.data, nils=nils)


def _with_books(
    values: Values, form: WholeForm, subject: HandScore, sides: tuple[SideEntry, ...]
) -> tuple[SideEntry, ...]:
    seating = subject.seating
    forms = [read(SideForm, values, f"side{side}") for side in seating.sides]
    counts = [each.books.data for each in forms]
    if len(sides) == 2:
        counts = [form.books.data if side == form.counted.data else None for side in seating.sides]
    counts_in_full = with_last_count(counts, subject.deck.books)
    seating.check_side(form.ace_check.data, "The ace check")
    entries = [
        replace(
            entry,
            books=counts_in_full[side],
            nils=tuple(_counted_nil(values, nil, seating) for nil in entry.nils),
            ace_check=form.ace_check.data == side,
        )
        for side, entry in enumerate(sides)
    ]
    if books_owed_across(subject.rules, entries) and not form.stacks.data:
        raise UnansweredError(
            "Say where the penalty books were when you counted.", "stacks", Rule.RENEGE
        )
    won = as_really_won(subject.rules, entries) if form.stacks.data == "moved" else entries
    return tuple(with_lone_nil_counted(entry, seating.partners) for entry in won)


def _counted_nil(values: Values, nil: Nil, seating: Seating) -> Nil:
    books = read(NilForm, values, f"seat{nil.seat}").books.data if seating.partners else None
    if books is None and seating.partners:
        raise UnansweredError(
            f"Tap how many books {seating.names[nil.seat]} took on the nil.",
            f"seat{nil.seat}-books",
        )
    return replace(nil, books=books)
