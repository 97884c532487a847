"""Pure edits to a record. Each returns a new record, which the write function then checks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from referee.engine.shuffle import draw_for_dealer
from referee.errors import ImpossibleError, NotFoundError
from referee.record.checks import check_record
from referee.record.game import Called, Hand, Record, Ruling, SideEntry, Standing
from referee.rules.ids import Rule
from referee.rules.options import Rules
from referee.rules.seating import Seating
from referee.scoring.breaches import refuse_new_breaches
from referee.scoring.ending import stuck_limit_reached
from referee.scoring.replay import GameScore, replay
from referee.words import count, person_key, quoted


def with_hand(record: Record, index: int, hand: Hand) -> Record:
    if not 0 <= index <= record.open_index:
        raise NotFoundError(f"There is no hand {index + 1}.")
    if all(entry == SideEntry() for entry in hand.sides):
        hand = replace(hand, sides=())
    kept = () if hand == Hand() else (hand,)
    return replace(record, hands=(*record.hands[:index], *kept, *record.hands[index + 1 :]))


def still_going(record: Record) -> GameScore:
    score = replay(record)
    _refuse_if_over(score)
    return score


def _refuse_if_over(score: GameScore) -> None:
    if score.outcome:
        raise ImpossibleError("This game is over. Undo or correct a hand to play on.", Rule.WINNING)


def enter_hand(before: GameScore, index: int, hand: Hand, let_stand: bool = False) -> Record:
    """Enter the bids or books of the hand in play, or correct an earlier hand."""
    if index == before.record.open_index:
        _refuse_if_over(before)
    edited = with_hand(before.record, index, hand)
    check_record(edited)
    if not let_stand:
        refuse_new_breaches(before.hands[index].breaches, replay(edited).hands[index].breaches)
    return edited


def insert_hand(record: Record, index: int, hand: Hand, let_stand: bool = False) -> Record:
    _check_finished(record, index)
    if record.bids_itself(index):
        raise ImpossibleError(
            "The first hand bids itself, so no hand can go before it.", Rule.FIRST_HAND
        )
    edited = replace(record, hands=(*record.hands[:index], hand, *record.hands[index:]))
    check_record(edited)
    if not let_stand:
        refuse_new_breaches((), replay(edited).hands[index].breaches)
    return edited


def delete_hand(record: Record, index: int) -> Record:
    _check_finished(record, index)
    gone, later = record.hands[index], record.hands[index + 1 :]
    if record.bids_itself(index) and any(hand.has_bids for hand in later):
        raise ImpossibleError(
            "The first hand bids itself, so it can be corrected but not deleted "
            "while later hands exist.",
            Rule.FIRST_HAND,
        )
    edited = replace(record, hands=(*record.hands[:index], *later))
    # Whoever sat in at the deleted hand is still at the table, and a corrected deal still holds.
    heir = edited.hand(index)
    dealer = gone.dealer if heir.dealer is None else heir.dealer
    return with_hand(
        edited, index, replace(heir, players=heir.players or gone.players, dealer=dealer)
    )


def _check_finished(record: Record, index: int) -> None:
    if not 0 <= index < record.open_index:
        raise NotFoundError(f"There is no scored hand {index + 1}.")


def counts_needed(sides: int) -> str:
    return f"Tap the books for {'one side' if sides == 2 else 'every player but one'}."


def with_last_count(counts: Sequence[int | None], books: int) -> list[int]:
    """Every side's books, working out one count that was left out."""
    given = [each for each in counts if each is not None]
    if len(given) < len(counts) - 1:
        raise ImpossibleError(counts_needed(len(counts)))
    if len(given) < len(counts) and sum(given) > books:
        raise ImpossibleError(
            f"That is {sum(given)} books already, but a hand has {count(books, 'book')}.",
            Rule.ENTRIES,
        )
    return [books - sum(given) if each is None else each for each in counts]


def set_dealer(record: Record, dealer: int) -> Record:
    index = record.open_index
    if index == 0 and record.hand(0).dealer is None:
        draw = record.draw if dealer == record.first_dealer else ()
        return replace(record, first_dealer=dealer, draw=draw)
    return with_hand(record, index, replace(record.hand(index), dealer=dealer))


def with_draw(record: Record, chance: Random) -> Record:
    if record.hands:
        raise ImpossibleError("Cards are drawn only before the first hand.", Rule.FIRST_DEALER)
    dealer, draw = draw_for_dealer(record.deck, chance)
    return replace(record, first_dealer=dealer, draw=draw)


def check_distinct(players: Sequence[str]) -> None:
    """Two players with one name could not be told apart on the sheet or in the records."""
    keys = [person_key(name) for name in Seating(tuple(players), partners=False).names]
    for name, key in zip(players, keys, strict=True):
        if name and keys.count(key) > 1:
            raise ImpossibleError(f"Two players are called {quoted(name)}. Add an initial to one.")


def sit_in(record: Record, seat: int, name: str) -> Record:
    in_play = still_going(record).in_play
    in_play.seating.check_seat(seat, "The place")
    players = tuple(name if i == seat else old for i, old in enumerate(in_play.seating.players))
    check_distinct(players)
    rulings = tuple(
        replace(each, player=each.name_in(in_play.seating)) if each.seat == seat else each
        for each in in_play.hand.rulings
    )
    return with_hand(record, in_play.index, replace(in_play.hand, players=players, rulings=rulings))


def occupants(record: Record) -> list[tuple[int, str]]:
    """Each seat with each name that has sat in it."""
    lineups = [record.players, *(hand.players for hand in record.hands if hand.players)]
    return list(dict.fromkeys(place for lineup in lineups for place in enumerate(lineup)))


def rename(record: Record, new_names: Mapping[tuple[int, str], str]) -> Record:
    def renamed(lineup: tuple[str, ...]) -> tuple[str, ...]:
        players = tuple(new_names.get(place, place[1]) for place in enumerate(lineup))
        check_distinct(players)
        return players

    def reworded(ruling: Ruling) -> Ruling:
        if not ruling.player or ruling.seat is None:
            return ruling
        return replace(ruling, player=new_names.get((ruling.seat, ruling.player)) or ruling.player)

    hands = tuple(
        replace(hand, players=renamed(hand.players), rulings=tuple(map(reworded, hand.rulings)))
        if hand.players
        else hand
        for hand in record.hands
    )
    return replace(record, players=renamed(record.players), hands=hands)


def call_game(record: Record, winner: int | None) -> Record:
    still_going(record)
    return replace(record, called=Called(winner))


def resume_game(record: Record) -> Record:
    return replace(record, called=None)


def change_rules(record: Record, rules: Rules) -> Record:
    changed = replace(record, rules=rules)
    try:
        check_record(changed)
    except ImpossibleError as error:
        raise ImpossibleError(
            f"The rules cannot change to that now, because a hand on the sheet could not have "
            f"been played under them. {error}",
            error.rule,
        ) from None
    return changed


def carry_on_from(record: Record, start: Sequence[Standing]) -> Record:
    """Set the figures taken over from paper, refusing those that a running game cannot have."""
    rules, totals = record.rules, [standing.total for standing in start]
    for name, standing in zip(record.seating.side_names, start, strict=True):
        if standing.stucks_in_a_row > standing.stucks:
            raise ImpossibleError(f"{name} cannot have more stucks in a row than stucks.")
        if rules.bag_limit and standing.bags >= rules.bag_limit:
            raise ImpossibleError(
                f"{name}: give only the bags since the last penalty, under {rules.bag_limit}.",
                Rule.BAGS,
            )
        if limit := stuck_limit_reached(rules, standing):
            raise ImpossibleError(f"With {limit}, {name} would already be out.", Rule.STUCK_OUT)
        if standing.total >= rules.target and totals.count(max(totals)) == 1:
            raise ImpossibleError(
                f"With {standing.total}, {name} would already have reached {rules.target}. "
                "Check the total, or play to more.",
                Rule.WINNING,
            )
    return replace(record, start=tuple(start))
