from dataclasses import replace

import pytest

from referee.errors import RefereeError
from referee.rules.conflicts import OptionError, check_rules
from referee.rules.presets import preset_rules, rules_title, with_extra_books
from tests.support.tables import game


@pytest.mark.parametrize(
    ("preset", "players", "cards", "books", "trumps"),
    [
        ("house", 4, 52, 13, 16),
        ("classic", 4, 52, 13, 13),
        ("jokers", 2, 52, 13, 15),
        ("jokers", 3, 54, 18, 15),
        ("jokers", 4, 52, 13, 15),
        ("jokers", 5, 50, 10, 14),
    ],
)
def test_each_deck_has_its_cards_books_and_trumps(preset, players, cards, books, trumps):
    deck = game(rules=preset, players=players).deck
    assert (len(deck.cards), deck.books, len(deck.trumps)) == (cards, books, trumps)


def test_the_house_two_of_diamonds_is_a_spade():
    deck = game().deck
    assert deck.cards[:5] == ("BJ", "LJ", "2S", "2D", "AS")
    assert deck.suit["2D"] == "S"


@pytest.mark.parametrize(
    ("rules", "players", "cause"),
    [
        ({"preset": "house"}, 3, "Partners need four players"),
        ({"preset": "jokers", "stucks_in_a_row": 2}, 3, "only with two sides"),
        ({"preset": "jokers", "floor": -200}, 4, "only with two sides"),
        ({"removed": "2C"}, 4, "does not deal out evenly"),
        ({"removed": "2C 2D"}, 4, "cannot be a top trump and also be removed"),
        ({"target": 0}, 4, "at least 1"),
        ({"board": 14}, 4, "more than can be bid"),
        ({"board": None}, 4, "not null"),
    ],
)
def test_options_that_cannot_work_are_refused_with_the_reason(rules, players, cause):
    with pytest.raises(RefereeError, match=cause):
        game(rules=rules, players=players)


def test_extra_books_are_bags_only_at_one_point():
    limits = [with_extra_books(preset_rules(), points).bag_limit for points in (1, 0, 10)]
    assert limits == [10, None, None]


def test_changed_rules_do_not_pass_for_their_preset():
    titles = [rules_title(game(rules=change).rules) for change in ({"target": 500}, {"board": 3})]
    assert titles == ["House rules", "House rules (changed)"]


def test_a_refusal_names_an_option_for_a_file_and_only_labels_it_for_the_editor():
    with pytest.raises(OptionError) as refused:
        check_rules(replace(preset_rules(), target=0), 4)
    assert str(refused.value) == "“Points to win” (target) must be at least 1."
    assert str(refused.value.for_editor()) == "“Points to win” must be at least 1."
