"""The editor's plain questions. An answer sets some options, and is lit while they are so."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from referee.rules.choices import Boston, RenegePenalty, WrongedSide
from referee.rules.options import OPTIONS, Rules
from referee.rules.presets import TRUMP_ORDERS


class Topic(StrEnum):
    TRUMPS = auto()
    BIDS = auto()
    EXTRA_BOOKS = auto()
    TEN_BOOKS = auto()
    NILS = auto()
    RENEGES = auto()
    ENDING = auto()


@dataclass(frozen=True)
class Unless:
    """A setting that gives way to the table's own, if that will do as well."""

    setting: Any
    will_do: Callable[[Any], bool]


def _on(usual: int) -> Unless:
    return Unless(usual, lambda own: own is not None)


@dataclass(frozen=True)
class Answer:
    label: str
    settings: Mapping[str, Any]
    two_sides_only: bool = False

    def changes_to(self, rules: Rules, earlier: Mapping[str, int | None] = {}) -> dict[str, Any]:
        """`earlier` has the table's own numbers for options that have since been turned off."""
        changes = {}
        for name, wanted in self.settings.items():
            own = getattr(rules, name)
            if isinstance(wanted, Unless):
                if not wanted.will_do(own):
                    changes[name] = earlier.get(name) or wanted.setting
            elif own != wanted:
                changes[name] = wanted
        return changes


def _answer(label: str, two_sides_only: bool = False, **settings: Any) -> Answer:
    return Answer(label, settings, two_sides_only)


@dataclass(frozen=True)
class Question:
    key: str
    topic: Topic
    text: str
    answers: tuple[Answer, ...]
    is_asked: Callable[[Rules], object] = lambda rules: True


def _how_many(option: str, text: str, *numbers: int) -> Question:
    """It follows an answer that turns the option on."""
    answers = tuple(Answer(str(number), {option: number}) for number in numbers)
    return Question(option, Topic.ENDING, text, answers, lambda rules: getattr(rules, option))


_THREE_BOOKS = {"renege_books": 3, "reneges_that_lose": None}
_NOT_GAINED_TWICE = Unless(None, lambda own: own is not WrongedSide.GAINS_BOOKS)

QUESTIONS = (
    Question(
        "trumps",
        Topic.TRUMPS,
        "Which cards are the top trumps?",
        tuple(
            _answer(
                OPTIONS["top_trumps"].describe(order).replace("Big Joker, Little Joker", "Jokers")
                if order
                else "Ace high",
                top_trumps=order,
            )
            for order in TRUMP_ORDERS.values()
        ),
    ),
    Question(
        "first_hand",
        Topic.BIDS,
        "Do you bid the first hand?",
        (
            _answer("Yes", first_hand_bids_itself=False),
            _answer("It bids itself", first_hand_bids_itself=True),
        ),
    ),
    Question(
        "board",
        Topic.BIDS,
        "The least bid",
        (
            _answer("Any", board=Unless(0, lambda own: own <= 1), table_minimum=0),
            _answer("3", board=3),
            _answer("4", board=4),
        ),
    ),
    Question(
        "extra_books",
        Topic.EXTRA_BOOKS,
        "What does an extra book score?",
        (
            _answer("1, and a bag", bag_points=1, bag_limit=_on(10)),
            _answer("0", bag_points=0, bag_limit=None),
            _answer("10", bag_points=10, bag_limit=None),
            _answer("−1", bag_points=-1, bag_limit=None),
            _answer("−10", bag_points=-10, bag_limit=None),
        ),
    ),
    Question(
        "over",
        Topic.EXTRA_BOOKS,
        "How many over is a stuck?",
        (
            _answer("No limit", over_limit=None),
            _answer("3 over", over_limit=3),
            _answer("4 over", over_limit=4),
        ),
    ),
    Question(
        "ten",
        Topic.TEN_BOOKS,
        "What does a bid of ten pay?",
        (
            _answer("No bonus", bubble_bonus=None),
            _answer("100 on top", bubble_bonus=100, bubble_replaces_bid=False),
            _answer("A flat 200", bubble_bonus=200, bubble_replaces_bid=True),
        ),
    ),
    Question(
        "boston",
        Topic.TEN_BOOKS,
        "And winning every book?",
        (
            _answer("Nothing more", boston=None),
            _answer("Wins the game", boston=Boston.WINS, boston_points=None),
            _answer("Scores 250", boston=Boston.SCORES, boston_points=250),
        ),
    ),
    Question(
        "nil",
        Topic.NILS,
        "Do you play nil?",
        (
            _answer("No nil", nil_points=None, blind_nil_points=None),
            _answer("Nil", nil_points=_on(100), blind_nil_points=None),
            _answer("Nil and blind nil", nil_points=_on(100), blind_nil_points=_on(200)),
        ),
    ),
    Question(
        "blinds",
        Topic.NILS,
        "And blind bids?",
        (
            _answer("No blinds", blind_minimum=None),
            _answer("When 100 behind", blind_minimum=_on(5), blind_deficit=100),
            _answer("Any time", blind_minimum=_on(5), blind_deficit=0),
        ),
    ),
    Question(
        "renege",
        Topic.RENEGES,
        "What does a renege cost?",
        (
            Answer(
                "3 books across",
                _THREE_BOOKS
                | {"renege_penalty": RenegePenalty.TRANSFER, "wronged_side": _NOT_GAINED_TWICE},
                two_sides_only=True,
            ),
            Answer("3 books off", _THREE_BOOKS | {"renege_penalty": RenegePenalty.DEDUCT}),
            _answer("A stuck", renege_penalty=RenegePenalty.STUCK, reneges_that_lose=None),
            _answer("The game", two_sides_only=True, reneges_that_lose=1),
        ),
    ),
    Question(
        "ending",
        Topic.ENDING,
        "How does the game end?",
        (
            _answer("At a total", target=_on(500), hand_limit=None, time_limit=None),
            _answer("After so many hands", target=None, hand_limit=_on(8), time_limit=None),
            _answer("On time", target=None, hand_limit=None, time_limit=_on(30)),
            _answer("At a total, or on time", target=_on(500), hand_limit=None, time_limit=_on(30)),
        ),
    ),
    _how_many("target", "Play to", 200, 250, 300, 350, 500),
    _how_many("hand_limit", "How many hands?", 4, 6, 8, 10, 12),
    _how_many("time_limit", "How many minutes?", 15, 20, 30, 45, 60),
    Question(
        "stucks",
        Topic.ENDING,
        "Can stucks lose the game?",
        (
            _answer("Never", stucks_in_a_row=None, stucks_in_a_game=None),
            _answer("2 in a row, or 3", two_sides_only=True, stucks_in_a_row=2, stucks_in_a_game=3),
            _answer("Any 2", two_sides_only=True, stucks_in_a_row=None, stucks_in_a_game=2),
        ),
    ),
)


@dataclass(frozen=True)
class AnswerKey:
    id: str
    label: str
    is_lit: bool


@dataclass(frozen=True)
class Asked:
    text: str
    keys: tuple[AnswerKey, ...]

    @property
    def is_set_another_way(self) -> bool:
        return not any(key.is_lit for key in self.keys)


def asked_about(topic: Topic, rules: Rules, sides: int) -> Iterator[Asked]:
    for question in QUESTIONS:
        keys = tuple(
            AnswerKey(f"{question.key}-{place}", each.label, is_lit=not each.changes_to(rules))
            for place, each in enumerate(question.answers)
            if sides == 2 or not each.two_sides_only
        )
        is_settled = len(keys) == 1 and keys[0].is_lit
        if question.topic is topic and question.is_asked(rules) and not is_settled:
            yield Asked(question.text, keys)


def answer_named(key_id: str) -> Answer | None:
    every = ((f"{q.key}-{place}", each) for q in QUESTIONS for place, each in enumerate(q.answers))
    return dict(every).get(key_id)
