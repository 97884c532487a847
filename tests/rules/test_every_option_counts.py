"""No option is offered and then ignored: each of its values plays and reads unlike the others."""

from functools import cache
from itertools import combinations
from random import Random

import pytest

from referee.engine.evidence import Book, Dispute
from referee.engine.judge import judge
from referee.engine.play import play_rules
from referee.engine.shuffle import shuffled
from referee.errors import ImpossibleError
from referee.formats.records import read_record
from referee.formats.rules import rules_data
from referee.record.game import Record
from referee.rulebook.book import rulebook
from referee.rulebook.brief import in_brief
from referee.rules.options import OPTIONS
from referee.scoring.replay import replay
from referee.steps.dealt_hand import Deal, DealtHand, Move, Phase
from tests.support.chance import random_game_data, random_play, with_option

GAMES = 1000
# A printed page shows these in its heading and its columns.
BESIDE_THE_BRIEF = {"target", "hand_limit", "time_limit", "partners"}


@cache
def random_game(seed):
    data = random_game_data(Random(seed))
    return data, read_record(data)


def alike(name, observe, games=GAMES):
    """The pairs of an option's values between which `observe` sees no difference in any game."""
    values = OPTIONS[name].values
    pairs = list(combinations(values, 2))
    for seed in range(games):
        _, record = random_game(seed)
        seen = {
            value: observe(Record(rules=rules, players=record.players), seed)
            for value in {value for pair in pairs for value in pair}
            if (rules := with_option(record.rules, len(record.players), name, value))
        }
        pairs = [(a, b) for a, b in pairs if a not in seen or b not in seen or seen[a] == seen[b]]
        if not pairs:
            break
    return pairs


def results(table, seed):
    """What the rules decide. No text is included, since a rule can be quoted and not applied."""
    return [decide(table, seed) for decide in (scores, legal_play, faults, misdeal_calls)]


def scores(table, seed):
    try:
        score = replay(read_record(random_game(seed)[0] | {"rules": rules_data(table.rules)}))
    except ImpossibleError:
        return "refused"
    return (
        [[side.after for side in hand.sides] for hand in score.counted],
        [[breach.kind for breach in hand.breaches] for hand in score.counted],
        score.outcome and (score.outcome.winner, score.outcome.ended_by),
    )


def legal_play(table, seed):
    play = random_play(play_rules(table.rules, len(table.players)), Random(seed))
    return table.deck.cards, [(book.cards, book.winner) for book in play.books]


def faults(table, seed):
    """Of a hand in which the cards are played with no regard for the rules."""
    cards, seats = shuffled(table.deck, Random(seed)), len(table.players)
    books = [
        Book(leader=None if n else 1, cards=tuple(cards[n * seats :][:seats]))
        for n in range(table.deck.books)
    ]
    found = judge(Dispute(table.rules, table.players, dealer=0, books=tuple(books))).faults
    return [(fault.kind, fault.book, fault.seat) for fault in found]


def misdeal_calls(table, seed):
    """In a deal stacked by suit or by rank, so that some players get no trump or no face card."""
    seats, books, cards = table.seating.seats, table.deck.books, table.deck.cards
    if seed % 3:
        cards = sorted(
            cards,
            key=lambda card: (card[0] in "AKQJBL", seed % 3 == 1 and card in table.deck.trumps),
        )
    stacked = [cards[seat * books + n] for n in range(books) for seat in seats]
    hand = DealtHand(
        replay(table), Deal("stacked", (*stacked, *(c for c in cards if c not in stacked)))
    )
    while hand.play is None:
        phase, seat = hand.turn
        hand.move(Move(phase, seat, len(seats) if phase is Phase.CUT else None))
    return [hand.grounds_for_misdeal(seat) for seat in seats]


@pytest.mark.parametrize("name", OPTIONS)
def test_an_option_declares_values_to_try(name):
    # “Off” and one number would not show that the number is used.
    assert len(set(OPTIONS[name].values) - {None}) >= 2


@pytest.mark.parametrize("name", [name for name in OPTIONS if not OPTIONS[name].wording_only])
def test_each_value_of_an_option_changes_some_result(name):
    assert alike(name, results) == []


@pytest.mark.parametrize("name", [name for name in OPTIONS if OPTIONS[name].wording_only])
def test_an_option_declared_as_wording_only_changes_no_result(name):
    assert alike(name, results, games=50) == list(combinations(OPTIONS[name].values, 2))


@pytest.mark.parametrize("name", OPTIONS)
def test_each_value_of_an_option_is_worded_in_the_rulebook_and_on_its_card(name):
    def card(table, _):
        chapters = rulebook(table.rules, len(table.players)).card().values()
        return [entry.gist for chapter in chapters for entry in chapter]

    assert alike(name, card) == []


@pytest.mark.parametrize("name", [name for name in OPTIONS if name not in BESIDE_THE_BRIEF])
def test_each_value_of_an_option_shows_in_the_brief(name):
    assert alike(name, lambda table, _: in_brief(table.rules, len(table.seating.sides))) == []


@pytest.mark.parametrize("name", OPTIONS)
def test_an_option_that_the_editor_hides_changes_no_result(name):
    option = OPTIONS[name]
    idle = [seed for seed in range(300) if not option.applies(random_game(seed)[1].rules)]
    for seed in idle[:30]:
        _, record = random_game(seed)
        tables = (
            with_option(record.rules, len(record.players), name, value) for value in option.values
        )
        first, *others = (
            results(Record(rules=rules, players=record.players), seed) for rules in tables if rules
        )
        assert all(each == first for each in others), seed


def test_random_games_use_every_declared_value():
    rules = [random_game(seed)[1].rules for seed in range(200)]
    for name, option in OPTIONS.items():
        assert {getattr(each, name) for each in rules} >= set(option.values), name
