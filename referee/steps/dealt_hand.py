"""A hand that the app deals: its moves, whose turn it is, and what goes on the sheet."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from referee.cards import Card
from referee.engine.cardplay import CardPlay
from referee.engine.evidence import as_books
from referee.engine.judge import ace_check_side
from referee.engine.misdeal import Weakness, weakness_of
from referee.engine.play import play_rules
from referee.engine.shuffle import cut, deal_out
from referee.errors import ImpossibleError
from referee.record.entry import Nil, SideEntry
from referee.rules.ids import Rule
from referee.scoring.bid import own_books
from referee.scoring.breaches import Breach, find_breaches, may_go_blind, refuse_new_breaches
from referee.scoring.replay import GameScore
from referee.steps.hands import EnterHand


class Phase(StrEnum):
    BLIND = auto()
    CUT = auto()
    BID = auto()
    PLAY = auto()


@dataclass(frozen=True)
class Move:
    phase: Phase
    seat: int
    number: int | None = None
    """A bid, where 0 is nil and None declines a blind; or the depth of the cut."""
    card: Card | None = None
    request_id: str = ""


@dataclass(frozen=True)
class Deal:
    id: str
    cards: tuple[Card, ...]
    """The shuffled deck, before the cut."""
    moves: tuple[Move, ...] = ()

    @property
    def turn_id(self) -> str:
        return f"{self.id}-{len(self.moves)}"


class DealtHand:
    """A deal with its moves replayed."""

    def __init__(self, score: GameScore, deal: Deal) -> None:
        self.score, self.deal = score, deal
        self.rules, self.deck = score.in_play.rules, score.in_play.deck
        self.seating, self.dealer = score.in_play.seating, score.in_play.dealer
        self.sides = list(score.in_play.hand.sides)
        self.play: CardPlay | None = None
        has_bids = not score.record.bids_itself(score.in_play.index)
        self._order = self.seating.clockwise_from(score.in_play.leader) if has_bids else []
        self._asked: set[tuple[Phase, int]] = set()
        for move in deal.moves:
            self._apply(move)

    @property
    def turn(self) -> tuple[Phase, int]:
        if self.play is None:
            callers = [seat for seat in self._order if self._may_call_blind(seat)]
            return (Phase.BLIND, callers[0]) if callers else (Phase.CUT, self.score.in_play.cutter)
        bidders = [seat for seat in self._order if self._has_to_bid(seat)]
        return (Phase.BID, bidders[0]) if bidders else (Phase.PLAY, self.play.turn)

    @property
    def task(self) -> str:
        """What the player whose turn it is has to do."""
        phase = self.turn[0]
        if phase is Phase.PLAY and not self._dealt().on_table:
            return "lead"
        return "call a blind, or not" if phase is Phase.BLIND else phase

    @property
    def finished(self) -> bool:
        return self.play is not None and self.play.finished

    @property
    def score_with_bids(self) -> GameScore:
        """The game with this hand's bids so far, which reach the sheet only with its last card."""
        in_play = self.score.in_play
        hand = replace(in_play.hand, sides=tuple(self.sides))
        return replace(self.score, in_play=replace(in_play, hand=hand))

    def entry_of(self, seat: int) -> SideEntry:
        return self.sides[self.seating.side_of(seat)]

    def cards_of(self, seat: int) -> list[Card]:
        """Nothing until the cut, so that blinds are called before any card can be seen."""
        return self.play.hands[seat] if self.play else []

    def books_of(self, side: int) -> int:
        return sum(map(self.play.books_of, self.seating.seats_of(side))) if self.play else 0

    def counted(self, side: int) -> SideEntry:
        """A side's entry, with the books that it and its nil bidders have won so far."""
        entry, play = self.sides[side], self._dealt()
        nils = tuple(replace(nil, books=play.books_of(nil.seat)) for nil in entry.nils)
        return replace(entry, books=self.books_of(side), nils=nils)

    def books_toward_bid(self, side: int) -> int:
        return own_books(self.rules, self.counted(side))

    def may_bid_number(self, phase: Phase, seat: int) -> bool:
        plays_blinds = self.rules.blind_minimum is not None
        return not self.entry_of(seat).blind and (phase is Phase.BID or plays_blinds)

    def may_bid_nil(self, phase: Phase) -> bool:
        worth = self.rules.nil_points if phase is Phase.BID else self.rules.blind_nil_points
        return worth is not None

    def grounds_for_misdeal(self, seat: int) -> Weakness | None:
        """A player can call one until they play a card."""
        held = self.cards_of(seat)
        return weakness_of(self.rules, self.deck, held) if len(held) == self.deck.books else None

    def move(self, move: Move, let_stand: bool = False) -> None:
        phase, seat = self.turn
        if (move.phase, move.seat) != (phase, seat):
            raise ImpossibleError(f"It is {self.seating.names[seat]}'s turn.", Rule.LEAD)
        before = self._breaches()
        self._apply(move)
        if not let_stand and phase in (Phase.BLIND, Phase.BID):
            refuse_new_breaches(before, self._breaches())
        self.deal = replace(self.deal, moves=(*self.deal.moves, move))

    def as_step(self) -> EnterHand:
        """The step that puts the finished hand on the sheet."""
        play = self._dealt()
        pays = self.rules.ace_check_bonus is not None
        aces = ace_check_side(self.seating, play.books) if pays else None
        sides = tuple(
            replace(self.counted(s).uncharged, ace_check=s == aces) for s in self.seating.sides
        )
        # Any breach was asked about when it was bid.
        return EnterHand(self.score.in_play.index, sides, let_stand=True, play=as_books(play.books))

    def _breaches(self) -> list[Breach]:
        found = find_breaches(self.rules, self.seating, self.sides, self.score.standings)
        # A later bidder can still bring their side up to the board, or the table to its minimum.
        to_bid = {self.seating.side_of(seat) for seat in self._order if self._has_to_bid(seat)}
        mendable = {*to_bid, None} if to_bid else set()
        return [each for each in found if each.side not in mendable]

    def _dealt(self) -> CardPlay:
        if self.play is None:
            raise ImpossibleError("The cards have not been dealt yet.", Rule.DEAL)
        return self.play

    def _may_call_blind(self, seat: int) -> bool:
        side = self.seating.side_of(seat)
        if not may_go_blind(self.rules, self.score.standings, side):
            return False
        # A blind nil is each player's own call; a blind bid is asked once of the side.
        askers = [seat] if self.may_bid_nil(Phase.BLIND) else self.seating.seats_of(side)
        return all((Phase.BLIND, each) not in self._asked for each in askers) and (
            not self.entry_of(seat).blind
        )

    def _has_to_bid(self, seat: int) -> bool:
        entry = self.entry_of(seat)
        went_blind = entry.blind or any(nil.seat == seat for nil in entry.nils)
        return not went_blind and (Phase.BID, seat) not in self._asked

    def _apply(self, move: Move) -> None:
        if move.phase is Phase.CUT:
            hands = deal_out(self.deck, cut(self.deal.cards, move.number or 0), self.dealer)
            self.play = CardPlay(play_rules(self.rules, self.deck.players), hands, self.dealer)
        elif move.phase is Phase.PLAY:
            if move.card is None:
                raise ImpossibleError("Tap a card to play.")
            self._dealt().play(move.card)
        else:
            if move.number is not None:
                self.sides[self.seating.side_of(move.seat)] = self._with_bid(move, move.number)
            elif move.phase is Phase.BID:
                raise ImpossibleError("Tap a bid: nobody may pass.", Rule.BIDDING)
            self._asked.add((move.phase, move.seat))
            if move.phase is Phase.BID and move.number == 0:
                # A bid that was made for two must now be made alone.
                partners = self.seating.seats_of(self.seating.side_of(move.seat))
                self._asked -= {(Phase.BID, seat) for seat in partners}

    def _with_bid(self, move: Move, bid: int) -> SideEntry:
        entry, blind = self.entry_of(move.seat), move.phase is Phase.BLIND
        if bid == 0 and self.may_bid_nil(move.phase):
            nils = (*entry.nils, Nil(move.seat, blind=blind))
            everyone = len(nils) == len(self.seating.seats_of(self.seating.side_of(move.seat)))
            return replace(entry, nils=nils, bid=0 if everyone else entry.bid)
        if not (0 < bid <= self.deck.books and self.may_bid_number(move.phase, move.seat)):
            raise ImpossibleError(f"You cannot bid {bid} here.", Rule.BIDDING)
        return replace(entry, bid=bid, blind=blind)
