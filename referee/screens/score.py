"""The score screen: each side's total and bid, and the pads that the hand in play needs next."""

from dataclasses import dataclass, replace
from functools import cached_property

from referee.scoring.breaches import Breach
from referee.scoring.replay import GameScore, HandScore
from referee.screens.bid_pads import bid_pad, nil_pad
from referee.screens.book_pads import aces_pad, book_pads, nil_count_pad, stacks_pad
from referee.screens.outlook import Outlook, outlooks
from referee.screens.pads import Key, Opened, Pad, PadKind
from referee.screens.rulings import charged_in, held
from referee.steps.bidding import LetStand, is_bidding
from referee.steps.counting import (
    AnswerStacks,
    CountBooks,
    CountNil,
    books_owed,
    stacks_were_moved,
    uncounted_nils,
)
from referee.wording.sheet import bid_text
from referee.words import count, figure

_LONG_NAME = 17


def deal_id(score: GameScore) -> str:
    """An opened pad, and a tap that waits for a save, last only while this is unchanged."""
    return f"{score.in_play.number}.{score.in_play.hand.redeals}"


@dataclass(frozen=True)
class Column:
    """One side. With three or more, each is a row."""

    side: int
    name: str
    total: str
    outlook: Outlook
    word: str
    """What goes before its bid: “Bid” or “Blind”. Empty until it has called anything."""
    bid: str
    nils: str
    has_the_pad: bool
    change: Key | None
    recount: Key | None

    @property
    def has_long_name(self) -> bool:
        return len(self.name) > _LONG_NAME


@dataclass(frozen=True)
class Answered:
    """Something that the book keys rest on, with the key that changes it."""

    text: str
    change: Key


@dataclass(frozen=True)
class ScoreScreen:
    score: GameScore
    opened: Opened

    @property
    def hand(self) -> HandScore:
        return self.score.in_play

    @property
    def deal_id(self) -> str:
        return deal_id(self.score)

    @property
    def has_columns(self) -> bool:
        return len(self.hand.seating.sides) == 2

    @property
    def bids_itself(self) -> bool:
        return self.score.record.bids_itself(self.hand.index)

    @cached_property
    def is_bidding(self) -> bool:
        return is_bidding(self.score)

    @property
    def bid_so_far(self) -> str:
        total = sum(entry.bid or 0 for entry in self.hand.hand.sides)
        return f"{total} of {self.score.deck.books} bid"

    @cached_property
    def pads(self) -> list[Pad]:
        score, opened, sides = self.score, self.opened, self.hand.seating.sides
        if not self.bids_itself and opened.nil is not None and opened.nil in sides:
            return [nil_pad(score, opened.nil, opened)]
        if self._bidders:
            return [bid_pad(score, side, opened) for side in self._bidders]
        if stacks_were_moved(score) is None:
            return [stacks_pad(score)]
        if nils := uncounted_nils(score):
            return [nil_count_pad(score, nils[0])]
        if opened.aces:
            return [aces_pad(score)]
        counts = self.hand.hand.counts
        return book_pads(score, next(side for side in self._order if counts[side] is None))

    @cached_property
    def _bidders(self) -> list[int]:
        """The sides whose bid pad is open."""
        hand, change = self.hand, self.opened.change
        if self.has_columns and self.is_bidding:
            return list(hand.seating.sides)
        if not self.bids_itself and change is not None and change in hand.seating.sides:
            return [change]
        if not self.is_bidding:
            return []
        asked = [each.side for each in hand.unwaived if each.side is not None]
        waiting = [side for side in self._order if hand.hand.sides[side].bid is None]
        return [*asked, *waiting, self._order[-1]][:1]

    @property
    def _order(self) -> list[int]:
        return self.hand.seating.sides_from(self.hand.leader)

    @property
    def pad_style(self) -> str:
        """With two sides, each pad stands under its own. With many, the keys leave them room."""
        is_in_columns = self.has_columns and (self.shows_bid_pads or len(self.pads) == 2)
        layout = "cols" if is_in_columns else "six" if len(self.columns) > 3 else ""
        return f"{layout} {self.pads[0].kind}"

    @property
    def shows_draw(self) -> bool:
        """Until the first hand is on. Any sooner, and the pads would move between two bids."""
        hand = self.hand.hand
        return self.hand.index == 0 and hand.dealer is None and not hand.has_every_bid

    @property
    def shows_bid_pads(self) -> bool:
        return self.pads[0].kind is PadKind.BIDS

    @property
    def heading(self) -> tuple[str, str]:
        """Over the pads, with a hint. Two bid pads are headed by their own columns."""
        pad = self.pads[0]
        name = "" if pad.side is None else self.hand.seating.side_names[pad.side]
        if self.shows_bid_pads:
            if self.has_columns:
                return "" if self.is_bidding else f"A new bid for {name}", ""
            return f"{name} bids", ""
        if not isinstance(pad.keys[0].does, CountBooks):
            return pad.name, ""
        return (
            ("Books won", "Count either stack.")
            if self.has_columns
            else (f"Books won by {name}", "")
        )

    @cached_property
    def columns(self) -> list[Column]:
        return list(map(self._column, outlooks(self.score)))

    def _column(self, outlook: Outlook) -> Column:
        side, hand = outlook.side, self.hand
        name, entry = hand.seating.side_names[side], hand.hand.sides[side]
        won = hand.hand.counts[side]
        nils = bid_text(replace(entry, bid=None, blind=False), hand.seating)
        is_lone_nil = bool(entry.nils) and not hand.seating.partners
        recount = Key(CountBooks(hand.index, side), f"won {won}", f"{name}: recount, won {won}")
        return Column(
            side,
            name,
            figure(self.score.totals[side]),
            outlook,
            word=("Blind" if entry.blind or (is_lone_nil and entry.nils[0].blind) else "Bid")
            * entry.has_called,
            bid="nil" if is_lone_nil else "…" if entry.bid is None else str(entry.bid),
            nils="" if is_lone_nil else nils,
            has_the_pad=any(pad.side == side for pad in self.pads),
            change=self._change_key(side, name),
            recount=None if won is None else recount,
        )

    def _change_key(self, side: int, name: str) -> Key | None:
        if self.bids_itself or (self.has_columns and self.is_bidding):
            return None
        if side == self.opened.change:
            return Key(Opened(), "Done", f"Done with the bid of {name}")
        if side in self._bidders:
            return None
        if self.hand.hand.sides[side].has_called:
            return Key(Opened(change=side), "Change", f"Change the bid of {name}")
        return Key(Opened(change=side), "Bid now", f"Bid now for {name}", style="link quiet")

    @cached_property
    def answered(self) -> list[Answered]:
        if self._bidders:
            return []
        hand, names = self.hand, self.hand.seating.names
        found = [
            Answered(
                f"{names[nil.seat]} took {nil.books or 'none'}.",
                Key(CountNil(hand.index, nil.seat), "Change", f"Change {names[nil.seat]}'s count"),
            )
            for entry in hand.hand.sides
            for nil in entry.nils
            if nil.books is not None
        ]
        owed, moved = abs(books_owed(self.score)), stacks_were_moved(self.score)
        if owed and moved is not None:
            text = f"{count(owed, 'book') if moved else 'No books'} moved."
            other = AnswerStacks(hand.index, not moved)
            found.append(Answered(text, Key(other, "Change", "Change whether books were moved")))
        return found

    @property
    def is_crowded(self) -> bool:
        """Whether rulings, answers or long names need the room that the totals usually have."""
        has_long_name = any(column.has_long_name for column in self.columns)
        return bool(has_long_name or self.answered or charged_in(self.hand) or held(self.score))

    @property
    def breaches(self) -> list[Breach]:
        """Those that the table is being asked about."""
        return self.hand.unwaived

    @property
    def let_stand(self) -> Key:
        return Key(LetStand(self.hand.index), "Let it stand", "Let it stand")

    @property
    def low_bids(self) -> Key | None:
        board = self.score.rules.board
        if board <= 1 or self.opened.low or not self.shows_bid_pads:
            return None
        return Key(replace(self.opened, low=True), f"Bid under {board}", f"Bid under {board}")

    @property
    def spoken(self) -> str:
        """For a screen reader, after each tap: where the hand stands."""
        names, hand = self.hand.seating.side_names, self.hand.hand
        if not hand.has_bids:
            return " ".join(f"{each.name} {each.total}." for each in self.columns)
        bids = zip(names, (bid_text(each, self.hand.seating) for each in hand.sides), strict=True)
        return " ".join(f"{name} bid {bid}." for name, bid in bids if bid)
