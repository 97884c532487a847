"""Refuses options that are out of range or cannot work together."""

from collections.abc import Iterator
from typing import Any, assert_never

from referee.cards import Suit, shown
from referee.errors import ImpossibleError, RulesError
from referee.rules.choices import FirstLead, RenegePenalty, WrongedSide
from referee.rules.deck import deck_for
from referee.rules.declaration import BidOf, Kind, Option
from referee.rules.offences import OFFENCE_NAMES
from referee.rules.options import MAX_NOTES, MAX_POINTS, OPTIONS, Rules
from referee.rules.seating import PLAYER_COUNTS
from referee.words import MAX_NAME, MAX_REASON, check_text, count


class OptionError(RulesError):
    """A refusal made of words and of the options that it is about.

    As text it is worded for a file, where an option goes by its name.
    """

    def __init__(self, *parts: str | Option) -> None:
        self.parts = parts
        super().__init__(self._worded("“{0.label}” ({0.name})"))

    def for_editor(self) -> "EditorError":
        """The same refusal for someone who has seen only the options' labels."""
        names = [part.name for part in self.parts if isinstance(part, Option)]
        return EditorError(self._worded("“{0.label}”"), names)

    def _worded(self, mention: str) -> str:
        return "".join(p if isinstance(p, str) else mention.format(p) for p in self.parts)


class EditorError(RulesError):
    """A refusal about these options, whose controls the editor brings into view."""

    def __init__(self, message: str, options: list[str]) -> None:
        super().__init__(message)
        self.options, self.field = options, options[0]


class _FarOutError(OptionError):
    """A number past the bound on all points, which means nothing to a player."""

    def for_editor(self) -> EditorError:
        return OptionError(self.parts[0], " has too many digits.").for_editor()


def check_rules(rules: Rules, players: int) -> None:
    if players not in PLAYER_COUNTS:
        raise RulesError(f"Spades takes 2 to 5 players, not {players}.")
    check_text(rules.name, "A rule set's name", MAX_NAME)
    turned_on = [
        (option, value)
        for option in OPTIONS.values()
        if (value := getattr(rules, option.name)) is not None
    ]
    for option, value in turned_on:
        _check_range(option, value)
    if rules.partners and players != 4:
        raise RulesError(
            f"Partners need four players, not {players}: the jokers rules suit 2 to 5."
        )
    sides = 2 if rules.partners else players
    unusable = [option for option, _ in turned_on if option.two_sides_only and sides > 2]
    if unusable:
        *others, last = unusable
        named = (part for option in others for part in (option, " and "))
        verb = "work" if others else "works"
        raise OptionError(*named, last, f" {verb} only with two sides, and there are {sides}.")
    _check_deck(rules, players)
    if conflict := next(_conflicts(rules, players), None):
        raise conflict
    books = deck_for(rules, players).books
    for option, value in turned_on:
        if option.bid_of and value > books * (sides if option.bid_of is BidOf.TABLE else 1):
            raise OptionError(
                option, f" is more than can be bid with {count(books, 'book')} in a hand."
            )


def _conflicts(rules: Rules, players: int) -> Iterator[OptionError]:
    deck = deck_for(rules, players)
    if rules.target is None and not (rules.hand_limit or rules.time_limit):
        limits = OPTIONS["hand_limit"], " or ", OPTIONS["time_limit"]
        yield OptionError(
            OPTIONS["target"], " can be off only with ", *limits, ", or nothing would end the game."
        )
    if rules.floor is not None and rules.target is not None and rules.floor >= rules.target:
        yield OptionError(OPTIONS["floor"], f" must be under the {rules.target} points that win.")
    if (rules.first_hand_minimum or 0) > deck.books:
        yield OptionError(
            OPTIONS["first_hand_minimum"], f" is more than a hand's {count(deck.books, 'book')}."
        )
    if rules.boston and not rules.boston.ends_the_game and rules.boston_points is None:
        yield OptionError("A Boston that scores points needs ", OPTIONS["boston_points"], ".")
    if (
        rules.wronged_side is WrongedSide.GAINS_BOOKS
        and rules.renege_penalty is RenegePenalty.TRANSFER
    ):
        yield OptionError(
            OPTIONS["wronged_side"],
            " cannot gain the books when ",
            OPTIONS["renege_penalty"],
            " hands them across already.",
        )
    if rules.first_lead is not FirstLead.DEALERS_LEFT and players == 2:
        yield OptionError(
            OPTIONS["first_lead"],
            " cannot go by the lowest clubs with two players, since half of the deck is not dealt.",
        )
    if rules.first_lead is not FirstLead.DEALERS_LEFT and not deck.suits[Suit.CLUBS]:
        yield OptionError(OPTIONS["first_lead"], " cannot go by clubs, since this deck has none.")


def check_board_can_be_made(rules: Rules, players: int) -> None:
    """For the editor alone: files and stored rules that have such a board must still load."""
    books = deck_for(rules, players).books
    if 2 * rules.board > books:
        raise OptionError(
            OPTIONS["board"],
            f" can be at most {books // 2}: two sides cannot both make {rules.board} with "
            f"{count(books, 'book')} in a hand.",
        )
    could_be_made = set(range(max(rules.board, 1), books // 2 + 1))
    if could_be_made and could_be_made <= set(rules.banned_bids):
        raise OptionError(
            OPTIONS["banned_bids"],
            " and ",
            OPTIONS["board"],
            f" leave no bid that two sides can both make with {count(books, 'book')} in a hand.",
        )


def _check_range(option: Option, value: Any) -> None:
    match option.kind:
        case Kind.NUMBER:
            _check_number(option, value)
        case Kind.CARDS:
            for card in value:
                if value.count(card) > 1:
                    raise OptionError(option, f" has the {shown(card)} twice.")
        case Kind.BIDS:
            if len(value) > option.most:
                raise OptionError(option, f" can list at most {option.most} bids.")
            for bid in value:
                _check_number(option, bid)
                if value.count(bid) > 1:
                    raise OptionError(option, f" has {bid} twice.")
        case Kind.PRICES:
            for name, price in value.priced.items():
                if not all(0 <= amount <= MAX_POINTS for amount in (price.points, price.books)):
                    raise OptionError(
                        option,
                        f": give what {OFFENCE_NAMES[name]} costs as a number from 0 to "
                        f"{MAX_POINTS}.",
                    )
        case Kind.NOTES:
            if len(value) > MAX_NOTES:
                raise OptionError(
                    option, f" can be at most {MAX_NOTES}, and there are {len(value)}."
                )
            for note in value:
                try:
                    check_text(note, "each", MAX_REASON)
                except ImpossibleError as error:
                    raise OptionError(option, f": {error}") from None
        case Kind.SWITCH | Kind.CHOICE:
            pass
        case _:
            assert_never(option.kind)


def _check_number(option: Option, value: int) -> None:
    if value < option.least:
        raise _out_of_range(option, "must be at least", option.least)
    if value > option.most:
        raise _out_of_range(option, "can be at most", option.most)


def _out_of_range(option: Option, words: str, bound: int) -> OptionError:
    kind = _FarOutError if abs(bound) == MAX_POINTS else OptionError
    return kind(option, f" {words} {bound}.")


def _check_deck(rules: Rules, players: int) -> None:
    for card in rules.top_trumps:
        if card in rules.removed:
            raise RulesError(
                f"The {shown(card)} cannot be a top trump and also be removed from the deck."
            )
    deck = deck_for(rules, players)
    size = len(deck.cards)
    if size < max(deck.books, 1) * players:
        raise RulesError(f"A deck of {count(size, 'card')} is too small for {players} players.")
    if players > 2 and size % players:
        raise RulesError(
            f"A deck of {size} cards does not deal out evenly to {players} players: "
            "change the cards that are removed."
        )
