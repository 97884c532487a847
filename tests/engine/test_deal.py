from collections import Counter
from random import Random

import pytest

import referee
from referee.engine.cardplay import CardPlay
from referee.engine.play import play_rules
from referee.engine.shuffle import cut, deal_out, draw_for_dealer, highest_drawers, shuffle_and_deal
from referee.errors import ImpossibleError
from tests.support.tables import DECKS, game


@pytest.mark.parametrize(("rules", "players"), DECKS, ids=str)
def test_every_card_is_dealt_once_and_reaches_each_seat_evenly(rules, players):
    deck, chance, deals = game(rules=rules, players=players).deck, Random(7), 2000
    seen = Counter()
    for _ in range(deals):
        hands = shuffle_and_deal(deck, 0, chance)
        assert [len(hand) for hand in hands] == [deck.books] * players
        assert len({card for hand in hands for card in hand}) == deck.books * players
        seen.update((seat, card) for seat, hand in enumerate(hands) for card in hand)
    share = deck.books / len(deck.cards)
    spread = (deals * share * (1 - share)) ** 0.5
    assert len(seen) == players * len(deck.cards)
    assert all(abs(times - deals * share) < 4.5 * spread for times in seen.values())


def test_cards_go_out_one_at_a_time_from_the_dealers_left_and_are_sorted_trumps_first():
    deck = game().deck
    hands = deal_out(deck, deck.cards, dealer=2)
    assert [hand[0] for hand in hands] == ["LJ", "2S", "2D", "BJ"]
    assert hands[2][:2] == ["2D", "JS"]


def test_a_cut_moves_the_top_cards_to_the_bottom():
    assert cut(["AS", "KS", "QS"], 1) == ["KS", "QS", "AS"]
    with pytest.raises(ImpossibleError, match="1 to 2 cards"):
        cut(["AS", "KS", "QS"], 3)


def test_a_seed_always_gives_this_deal():
    assert (
        " ".join(referee.deal(seed=1)[0]["hands"][0]) == "LJ 2D AS 10S KH 10H KC 9C JD 8D 6D 5D 3D"
    )


def test_without_a_seed_deals_differ():
    assert referee.deal() != referee.deal()


def test_the_draw_ranks_top_trumps_first_then_by_rank_alone_and_ties_draw_again():
    deck = game().deck
    assert highest_drawers(deck, ("AS", "2D", "KH", "3C")) == [1]
    assert highest_drawers(deck, ("KS", "4D", "KH", "3C")) == [0, 2]
    draws = [draw_for_dealer(deck, Random(seed)) for seed in range(100)]
    assert any(len(rounds) > 1 for _, rounds in draws)
    assert all(highest_drawers(deck, rounds[-1]) == [dealer] for dealer, rounds in draws)


def test_an_illegal_card_is_refused_with_the_rule():
    hands = [["KD", "AS"], ["2D", "7D"], ["3H", "4H"], ["5H", "6H"]]
    play = CardPlay(play_rules(game().rules, 4), hands, dealer=3)
    with pytest.raises(ImpossibleError, match="not been broken"):
        play.play("AS")
    play.play("KD")
    with pytest.raises(ImpossibleError, match="the 2♦ is a spade") as refusal:
        play.play("2D")
    assert refusal.value.rule == "follow_suit"
    assert play.legal_plays() == ["7D"]
