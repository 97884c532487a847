"""Club openings, no cutting, and hands too weak to play."""

from itertools import product
from random import Random

import pytest

import referee
from referee.cards import parse_cards
from referee.engine.cardplay import CardPlay
from referee.engine.evidence import Dispute, as_books
from referee.engine.judge import judge
from referee.engine.misdeal import weakness_of
from referee.engine.play import play_rules
from referee.engine.shuffle import shuffle_and_deal
from referee.rules.choices import FirstLead
from tests.support.chance import random_play
from tests.support.tables import NAMES, game

OPENINGS = [
    (
        {
            "preset": preset,
            "first_lead": lead,
            "first_book_cut": cut,
            "spades_must_break": breaks,
            "joker_leads": True,
        },
        players,
    )
    for (preset, players), lead, cut, breaks in product(
        [("house", 4), ("jokers", 3), ("jokers", 5)], FirstLead, (True, False), (True, False)
    )
]


def checked(cards, later=(), challenge=None, **options):
    return referee.check(
        {
            "players": NAMES[:4],
            "rules": {"preset": "classic", **options},
            "dealer": 1,
            "books": [{"leader": 0, "cards": cards}],
            "later": [{"seat": seat, "cards": held} for seat, held in dict(later).items()],
            "challenge": challenge,
        }
    )


def faults(*details, **options):
    return [(each["kind"], each["seat"]) for each in checked(*details, **options)["faults"]]


def lopsided_deal(deck, chance):
    """Mostly by suit, so that players with no club, or only trumps, are common."""
    cards = sorted(deck.cards, key=lambda card: deck.position[card] + chance.random() * 12)
    hands = [cards[seat * deck.books :][: deck.books] for seat in range(deck.players)]
    return chance.sample(hands, len(hands))


@pytest.mark.parametrize(("rules", "players"), OPENINGS, ids=str)
def test_a_first_book_has_a_fault_exactly_when_a_dealt_hand_would_refuse_the_card(rules, players):
    record, chance = game(rules=rules, players=players), Random(str(rules))
    play = play_rules(record.rules, players)

    def found(table):
        dispute = Dispute(record.rules, record.players, 0, as_books(table.books))
        return {(fault.book, fault.seat) for fault in judge(dispute).faults}

    for _ in range(20):
        assert found(random_play(play, chance)) == set()
    for deal in range(40):
        hands = (
            lopsided_deal(play.deck, chance) if deal % 4 else shuffle_and_deal(play.deck, 0, chance)
        )
        table, wrong = CardPlay(play, hands, 0), set()
        while not table.finished:
            held, legal = table.hands[table.turn], table.legal_plays()
            card = chance.choice(held if not table.books and chance.random() < 0.3 else legal)
            if card not in legal:
                wrong.add((1, table.turn))
            rest, held[:] = [each for each in held if each != card], [card]
            table.play(card)
            held += rest
        assert found(table) == wrong


def test_the_holder_of_the_lowest_club_opens_a_dealt_hand_with_it():
    record = game(rules={"first_lead": "lowest_club"})
    for seed in range(8):
        first = random_play(play_rules(record.rules, 4), Random(seed)).books[0]
        assert first.cards[0] == "3C"


def test_the_lowest_club_needs_its_leader_named_though_the_dealer_is():
    dispute = {"players": NAMES[:4], "rules": {"first_lead": "lowest_club"}, "dealer": 3}
    with pytest.raises(referee.RefereeError, match="whoever holds the 3♣ leads"):
        referee.check(dispute | {"books": [{"cards": "3C 4C 5C 6C"}]})


def test_a_club_opening_is_refused_for_two_players():
    with pytest.raises(referee.RefereeError, match="with two players"):
        game(rules={"preset": "jokers", "first_lead": "lowest_clubs"}, players=2)


def test_with_no_club_or_trump_the_first_of_the_highest_rank_wins():
    assert checked("4H KD KH 9D", first_lead="lowest_clubs")["books"][0]["winner"] == 1


def test_the_first_player_of_lowest_clubs_can_renege():
    result = checked("AH 3C 2C 5C", {0: "9C"}, {"book": 1, "accused": 0}, first_lead="lowest_clubs")
    assert (result["verdict"], [each["kind"] for each in result["faults"]]) == (
        "proven",
        ["renege"],
    )


def test_a_club_follows_suit_there_whatever_came_first():
    result = checked("AH 3C 2C 5C", {1: "9H"}, {"book": 1, "accused": 1}, first_lead="lowest_clubs")
    assert (result["verdict"], result["faults"]) == ("cleared", [])


def test_a_player_gets_each_kind_of_fault_once():
    options = {"first_lead": "lowest_club", "first_book_cut": False}
    assert faults("AS 3S 4S 5S", {0: "9H", 1: "8H"}, **options) == [
        ("opening", 0),
        ("early_spade", 0),
    ]
    assert faults("2C 3S 4C 5C", {1: "9C"}, **options) == [("renege", 1), ("early_spade", 1)]


@pytest.mark.parametrize(
    ("cards", "weaknesses"),
    [
        ("10H 9C 3D", ("no_faces", "no_faces")),
        ("10H 9C 3S", ("no_faces", None)),
        ("AH 9C 3D", (None, None)),
        ("JH 9C 3D", (None, None)),
        ("10H 9C 2D", (None, None)),
    ],
)
def test_a_hand_with_no_face_card(cards, weaknesses):
    tables = (game(rules={"redeal_without_faces": each}) for each in ("always", "if_no_spades"))
    assert tuple(weakness_of(t.rules, t.deck, parse_cards(cards)) for t in tables) == weaknesses
