from random import Random

import pytest

from referee.engine.evidence import Dispute
from referee.engine.judge import judge
from referee.engine.shuffle import shuffled
from referee.errors import ImpossibleError
from referee.scoring.breaches import BreachError
from referee.scoring.replay import replay
from referee.steps.dealt_hand import Deal, DealtHand, Move, Phase
from referee.steps.step import apply
from tests.support.tables import DECKS, game, hand


def dealt(record, cards=None, seed=1):
    return DealtHand(replay(record), Deal("d", tuple(cards or shuffled(record.deck, Random(seed)))))


def say(table, *numbers, let_stand=False):
    for number in numbers:
        table.move(Move(*table.turn, number), let_stand)


def play_out(table, choose):
    while not table.finished:
        table.move(Move(*table.turn, card=choose(table.play.legal_plays())))
    return apply(table.score, table.as_step()).hands[table.score.in_play.index]


@pytest.mark.parametrize(("rules", "players"), DECKS, ids=str)
def test_any_dealt_hand_goes_on_the_sheet_and_passes_the_judge(rules, players):
    sides = len(game(rules=rules, players=players).seating.sides)
    record = game(rules=rules, players=players, start=[{"total": 200 * n} for n in range(sides)])
    for seed in range(40):
        table, chance = dealt(record, seed=seed), Random(seed)
        while (phase := table.turn[0]) is not Phase.PLAY:
            options = [7] if phase is Phase.CUT else [None] * (phase is Phase.BLIND)
            if phase is not Phase.CUT:
                options += [5, 6] * table.may_bid_number(*table.turn) + [0] * table.may_bid_nil(
                    phase
                )
            say(table, chance.choice(options), let_stand=True)
        finished = play_out(table, chance.choice)
        judgment = judge(Dispute(record.rules, record.players, 0, finished.play))
        assert judgment.faults == ()
        assert [entry.books for entry in finished.sides] == list(
            map(judgment.books_of_side, range(sides))
        )


def test_a_blind_is_called_before_any_card_can_be_seen_and_the_right_hand_cuts():
    table = dealt(game(hand(12, 1)))
    assert (table.turn, table.cards_of(3)) == ((Phase.BLIND, 3), [])
    say(table, 6)
    assert (table.turn, table.cards_of(3)) == ((Phase.CUT, 0), [])
    say(table, 20, 5, 5)
    assert (table.turn, table.sides[1].blind, len(table.cards_of(3))) == ((Phase.PLAY, 2), True, 13)


def test_only_the_last_bidder_is_held_to_the_table_minimum():
    table = dealt(game(hand(7, 6)))
    say(table, 20, 4, 4, 4)
    with pytest.raises(BreachError, match="add up to 9"):
        say(table, 5)


def test_nobody_moves_out_of_turn_or_passes():
    table = dealt(game(hand(7, 6)))
    say(table, 20)
    with pytest.raises(ImpossibleError, match="Cy's turn"):
        table.move(Move(Phase.BID, 0, 5))
    with pytest.raises(ImpossibleError, match="nobody may pass"):
        say(table, None)


def test_an_ace_check_goes_on_the_sheet_by_itself():
    def with_aces_first(legal):
        return next((card for card in legal if card[0] == "A"), legal[-1])

    for seed in range(500):
        table = dealt(game(), seed=seed)
        say(table, 20)
        sides = play_out(table, with_aces_first).sides
        aces = [book.winner % 2 for book in table.play.books if book.winning_card[0] == "A"]
        assert [entry.ace_check for entry in sides] == [aces == [0] * 4, aces == [1] * 4]
        if any(entry.ace_check for entry in sides):
            return
    pytest.fail("No deal gave an ace check.")


def test_the_board_is_asked_of_a_side_only_when_both_partners_have_bid():
    table = dealt(game(hand(7, 6)))
    say(table, 20, 2, 8)
    with pytest.raises(BreachError, match="under the board"):
        say(table, 3)


def test_a_nil_from_the_second_partner_sends_the_bid_back_to_the_first():
    table = dealt(game(hand(7, 6)))
    say(table, 26, 4, 4, 0)
    assert table.turn == (Phase.BID, 2)
    say(table, 6, 4)
    assert (table.turn[0], [entry.bid for entry in table.sides]) == (Phase.PLAY, [6, 4])
    assert [nil.seat for nil in table.sides[0].nils] == [0]
