import pytest

from referee.cards import STANDARD_CARDS, parse_card, parse_cards, shown, spoken
from referee.errors import CardError


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("TH", "10H"),
        ("10h", "10H"),
        ("K♦", "KD"),
        ("♦K", "KD"),
        ("K♦️", "KD"),
        ("King of Diamonds", "KD"),
        ("deuce of spades", "2S"),
        ("2 of Diamond", "2D"),
        ("big joker", "BJ"),
        ("little joker", "LJ"),
        ("Small Joker", "LJ"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, card):
    assert parse_card(typed) == card


def test_every_card_is_read_back_from_how_it_is_shown_and_spoken():
    for card in (*STANDARD_CARDS, "BJ", "LJ"):
        assert parse_card(shown(card)) == parse_card(spoken(card)) == card


def test_a_list_may_mix_commas_spaces_and_words():
    assert parse_cards("KD, 4d big joker,ace of spades ♥10") == ("KD", "4D", "BJ", "AS", "10H")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("joker", "Which joker"), ("1S", "“1s” is not a card"), ("AS KS", "One card")],
)
def test_what_is_not_one_card_is_refused(typed, cause):
    with pytest.raises(CardError, match=cause):
        parse_card(typed)
