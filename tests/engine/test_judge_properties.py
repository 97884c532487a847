from random import Random

import pytest

from referee.engine.cardplay import CardPlay
from referee.engine.challenge import Verdict
from referee.engine.evidence import Book, Challenge, Dispute, Later
from referee.engine.judge import judge
from referee.engine.play import FaultKind, play_rules
from referee.engine.shuffle import shuffle_and_deal
from referee.rules.choices import FirstLead
from tests.support.chance import random_play
from tests.support.tables import DECKS, game


@pytest.fixture(params=DECKS, ids=str)
def table(request):
    rules, players = request.param
    record = game(rules=rules, players=players)
    return record, play_rules(record.rules, players), Random(str(request.param))


def shown_books(record, books, later=(), challenge=None):
    shown = tuple(Book(number=b.number, leader=b.leader, cards=b.cards) for b in books)
    return judge(Dispute(record.rules, record.players, 0, shown, later, challenge))


def play_with_a_renege(rules, chance):
    """A hand in which one player keeps back the suit led, and that book's number and seat."""
    while True:
        play = CardPlay(rules, shuffle_and_deal(rules.deck, 0, chance), 0)
        renege = None
        while not play.finished:
            hand = play.hands[play.turn]
            suit = rules.deck.suits[rules.deck.suit[play.led]] if play.led else frozenset()
            if not play.books and rules.first_lead is not FirstLead.DEALERS_LEFT:
                suit = frozenset()  # test_first_book.py plants those.
            kept = [card for card in hand if card in suit]
            if renege is None and 0 < len(kept) < len(hand) and chance.random() < 0.1:
                renege = len(play.books) + 1, play.turn
                hand[:] = [card for card in hand if card not in kept]
                play.play(chance.choice(hand))
                hand += kept
            else:
                play.play(chance.choice(play.legal_plays()))
        if renege:
            return play, *renege


def test_a_legal_hand_never_yields_a_fault_whichever_books_are_shown(table):
    record, rules, chance = table
    for _ in range(2000):
        books = random_play(rules, chance).books
        assert shown_books(record, books).faults == ()
        some = chance.sample(books, chance.randint(1, len(books)))
        last, seat = max(book.number for book in some), chance.randrange(len(record.players))
        later = tuple(book.card_of(seat) for book in books[last:] if chance.random() < 0.5)
        assert shown_books(record, some, (Later(seat, later),)).faults == ()


def test_a_planted_renege_is_always_found_in_the_whole_hand(table):
    record, rules, chance = table
    for _ in range(400):
        play, number, seat = play_with_a_renege(rules, chance)
        judgment = shown_books(record, play.books, challenge=Challenge(seat, number))
        found = [(fault.kind, fault.book, fault.seat) for fault in judgment.faults]
        assert found == [(FaultKind.RENEGE, number, seat)]
        assert judgment.finding.verdict is Verdict.PROVEN


def test_more_evidence_never_flips_a_verdict(table):
    record, rules, chance = table
    for _ in range(150):
        play, number, seat = play_with_a_renege(rules, chance)
        if chance.random() < 0.5:
            number, seat = chance.randint(1, len(play.books)), chance.randrange(len(record.players))
        others = [book for book in play.books if book.number != number]
        order = [play.books[number - 1], *chance.sample(others, len(others))]
        verdicts = [
            shown_books(record, order[:shown], challenge=Challenge(seat, number)).finding.verdict
            for shown in range(1, len(order) + 1)
        ]
        settled = [verdict for verdict in verdicts if verdict is not Verdict.UNDECIDED]
        assert len(set(settled)) == 1
        assert verdicts[-len(settled) :] == settled
