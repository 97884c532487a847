"""Seats, and the steps of a hand that the app deals."""

from collections.abc import Mapping
from dataclasses import replace

from referee.engine.shuffle import randomness, shuffled
from referee.errors import ImpossibleError, NotFoundError, StaleError
from referee.games.game import Game, load_game
from referee.games.writing import (
    Tap,
    is_repeat,
    refuse_copy,
    refuse_stale,
    save_step,
    take_step,
)
from referee.record.incident import Incident, IncidentKind
from referee.rules.ids import Rule
from referee.steps.claiming import claim_the_rest
from referee.steps.dealt_hand import Deal, DealtHand, Move
from referee.steps.rulings import PassDeal, RuleOn
from referee.steps.step import Step, refuse_if_over
from referee.steps.table import SitIn
from referee.storage import dealt_hands
from referee.storage.database import Database
from referee.storage.dealt_hands import Seat
from referee.storage.keys import new_secret
from referee.storage.safety import Occasion
from referee.words import listed

SPENT_INVITATION = (
    "This seat's code has been used or replaced. "
    "If the seat is yours, ask the scorekeeper to move it to a new phone."
)


def dealt_hand(db: Database, game: Game) -> DealtHand | None:
    deal = dealt_hands.deal(db, game.id)
    return DealtHand(game.score, deal) if deal else None


def shares_one_phone(seats: list[Seat]) -> bool:
    devices = {seat.device for seat in seats}
    return len(devices) == 1 and None not in devices


def without_a_phone(db: Database, game: Game) -> list[str]:
    claimed = {each.seat for each in dealt_hands.seats(db, game.id) if each.device}
    return [name for seat, name in enumerate(game.score.seating.names) if seat not in claimed]


def invite_seats(db: Database, game_id: str) -> None:
    """Give each seat a code for its own phone."""
    with db.transaction():
        game, seats = load_game(db, game_id), dealt_hands.seats(db, game_id)
        if len(seats) == len(game.record.players) and not shares_one_phone(seats):
            return
        if dealt_hands.deal(db, game_id):
            raise ImpossibleError("Finish this hand on the one phone, or throw it in, first.")
        for seat in game.score.seating.seats:
            dealt_hands.put_seat(db, Seat(game_id, seat, new_secret()))


def keep_seats(db: Database, earlier_id: str, game: Game, kept: Mapping[int, int]) -> None:
    """Carry phones into a table's next game. `kept` leads from a seat to its player's last one."""
    earlier = dealt_hands.seats(db, earlier_id)
    devices = {each.seat: each.device for each in earlier}
    for seat in game.score.seating.seats if earlier else ():
        device = earlier[0].device if shares_one_phone(earlier) else devices.get(kept.get(seat, -1))
        dealt_hands.put_seat(db, Seat(game.id, seat, None if device else new_secret(), device))


def share_one_phone(db: Database, game_id: str, device: str, tap: Tap) -> None:
    with db.transaction():
        game, seats = load_game(db, game_id), dealt_hands.seats(db, game_id)
        if len(dealt_hands.seats_held(db, game_id, device)) == len(game.record.players):
            return
        if dealt_hands.deal(db, game_id) and not shares_one_phone(seats):
            raise ImpossibleError("This hand was dealt to separate phones. Finish it first.")
        if any(seat.device not in (None, device) for seat in seats):
            _record(db, game, Incident(IncidentKind.NEW_PHONE), tap)
        for seat in game.score.seating.seats:
            dealt_hands.put_seat(db, Seat(game_id, seat, device=device))


def claim_seat(db: Database, game_id: str, invitation: str, device: str) -> None:
    with db.transaction():
        seat, held = (
            dealt_hands.invited_seat(db, invitation),
            dealt_hands.seats_held(db, game_id, device),
        )
        if seat is None and held:
            return  # The same tap again.
        if seat is None or seat.game_id != game_id:
            raise NotFoundError(SPENT_INVITATION)
        if held:
            name = load_game(db, game_id).score.seating.names[held[0]]
            raise ImpossibleError(f"This phone already holds {name}'s seat.")
        dealt_hands.put_seat(db, replace(seat, invitation=None, device=device))


def hand_over_seat(db: Database, game_id: str, seat: int, tap: Tap) -> bool:
    """Shut out the seat's phone, if it has one, and make a new code. It goes on the record."""
    with db.transaction():
        game, seats = load_game(db, game_id), dealt_hands.seats(db, game_id)
        claimed = any(each.seat == seat and each.device for each in seats)
        if not claimed or shares_one_phone(seats) or is_repeat(db, game_id, tap):
            return False
        _record(db, game, Incident(IncidentKind.NEW_PHONE, seat), tap)
        dealt_hands.put_seat(db, Seat(game_id, seat, new_secret()))
        return True


def seat_substitute(db: Database, game_id: str, seat: int, name: str, tap: Tap) -> bool:
    """Whoever gets up must not go on seeing the seat's cards. True if it needs a new phone."""
    with db.transaction():
        take_step(db, game_id, tap, SitIn(seat, name))
        return hand_over_seat(db, game_id, seat, replace(tap, digest="new phone"))


def shuffle_for_hand(db: Database, game_id: str, tap: Tap) -> None:
    with db.transaction():
        game = load_game(db, game_id)
        if dealt_hands.deal(db, game_id):
            return
        refuse_copy(game)
        refuse_stale(db, game, tap)
        refuse_if_over(game.score)
        in_play = game.score.in_play
        if in_play.hand.has_bids:
            raise ImpossibleError(
                f"Hand {in_play.number} already has bids. Finish it with real cards, or undo them."
            )
        if waiting := without_a_phone(db, game):
            raise ImpossibleError(f"Every seat needs a phone first. Waiting for {listed(waiting)}.")
        cards = tuple(shuffled(in_play.deck, randomness()))
        dealt_hands.put_deal(db, game_id, Deal(new_secret(), cards))


def make_move(
    db: Database, game_id: str, turn_id: str, move: Move, tap: Tap, let_stand: bool = False
) -> None:
    """The last card puts the hand on the sheet, in the same transaction."""
    move = replace(move, request_id=tap.id)
    with db.transaction():
        game = load_game(db, game_id)
        hand = dealt_hand(db, game)
        if (hand and move in hand.deal.moves) or is_repeat(db, game_id, tap):
            return
        hand = _still_at(hand, turn_id)
        hand.move(move, let_stand)
        dealt_hands.put_deal(db, game_id, None if hand.finished else hand.deal)
        if hand.finished:
            save_step(db, game, hand.as_step(), tap)


def make_claim(db: Database, game_id: str, turn_id: str, seat: int, tap: Tap) -> None:
    """A proven claim puts the hand on the sheet. After any other, play goes on."""
    with db.transaction():
        game = load_game(db, game_id)
        if is_repeat(db, game_id, tap):
            return
        hand = _still_at(dealt_hand(db, game), turn_id)
        step = claim_the_rest(hand, seat)
        if hand.finished:
            dealt_hands.put_deal(db, game_id, None)
        save_step(db, game, step, tap)


def throw_in_hand(
    db: Database, game_id: str, deal_id: str, seat: int | None, tap: Tap, is_misdeal: bool
) -> None:
    """Thrown in, the same dealer deals again. For a hand too weak to play, the deal passes."""
    with db.transaction():
        game = load_game(db, game_id)
        if is_repeat(db, game_id, tap):
            return
        hand = dealt_hand(db, game)
        if hand is None or hand.deal.id != deal_id:
            raise StaleError("That hand is already over.")
        if not is_misdeal:
            step: Step = RuleOn(game.record.open_index, Incident(IncidentKind.THROWN_IN, seat))
        elif seat is not None and (weakness := hand.grounds_for_misdeal(seat)):
            step = PassDeal(Incident(IncidentKind(weakness), seat))
        else:
            raise ImpossibleError("You cannot call a misdeal on this hand.", Rule.MISDEAL)
        dealt_hands.put_deal(db, game_id, None)
        save_step(db, game, step, tap, final=True)


def _still_at(hand: DealtHand | None, turn_id: str) -> DealtHand:
    if hand is None or hand.deal.turn_id != turn_id:
        raise StaleError("The hand had moved on, so that tap did nothing. This is where it is now.")
    return hand


def _record(db: Database, game: Game, incident: Incident, tap: Tap) -> None:
    """Put a moved seat on the sheet for good, since Undo cannot give the seat back."""
    save_step(db, game, RuleOn(game.record.open_index, incident), tap, final=True)
    db.copy_after_commit(Occasion.NEW_LINK)
