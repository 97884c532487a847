"""Every option, declared once. docs/adding-an-option.md says how to add one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from referee.cards import BIG_JOKER, LITTLE_JOKER, Card, parse_cards
from referee.rules.choices import (
    BigJoker,
    Boston,
    FailedNilBooks,
    FailedNilCost,
    FirstLead,
    NoFaces,
    RenegePenalty,
    WrongedSide,
)
from referee.rules.declaration import BidOf, Group, Kind, Option
from referee.rules.offences import Offences, Price

MAX_POINTS = 100_000
BOOK_POINTS = 10
BUBBLE_BID = 10
MAX_NOTES = 20
_MOST_CARDS = 54
_MINUTES_IN_A_DAY = 24 * 60
_PENALTIES = {
    RenegePenalty.TRANSFER: "hands books across",
    RenegePenalty.DEDUCT: "takes books away",
    RenegePenalty.STUCK: "is a stuck",
}


def _option(kind: Kind, group: Group, label: str, help: str = "", **details: Any) -> Any:
    option = Option(kind, group, label, help, **details)
    if option.is_always_stored:
        return field(metadata={"option": option})
    # As the field's default it is supplied wherever rules are read, however deep they lie.
    return field(default=option.absent, metadata={"option": option})


def _number(
    group: Group, label: str, help: str = "", most: int = MAX_POINTS, **details: Any
) -> Any:
    return _option(Kind.NUMBER, group, label, help, most=most, **details)


def _number_or_off(group: Group, label: str, help: str = "", **details: Any) -> Any:
    return _number(group, label, help, can_be_off=True, **details)


def _switch(group: Group, label: str, help: str = "", **details: Any) -> Any:
    return _option(Kind.SWITCH, group, label, help, **details)


def _choice(group: Group, label: str, choices: Mapping[Any, str], **details: Any) -> Any:
    details["can_be_off"] = "off_label" in details
    return _option(Kind.CHOICE, group, label, choices=choices, **details)


def _cards(group: Group, label: str, help: str, usual: tuple[str, ...], **details: Any) -> Any:
    return _option(Kind.CARDS, group, label, help, usual=tuple(map(parse_cards, usual)), **details)


def _plays_nils(rules: "Rules") -> bool:
    return rules.nil_points is not None or rules.blind_nil_points is not None


def _plays_blinds(rules: "Rules") -> bool:
    return rules.blind_minimum is not None


def _plays_the_bubble(rules: "Rules") -> bool:
    return rules.bubble_bonus is not None


def _challenges_move_books(rules: "Rules") -> bool:
    is_always_a_stuck = {rules.renege_penalty, rules.wrong_call_penalty} <= {
        RenegePenalty.STUCK,
        None,
    }
    gains = rules.wronged_side is WrongedSide.GAINS_BOOKS
    return not is_always_a_stuck or gains or rules.first_hand_bids_itself


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A rule set with every option spelled out. None turns a rule off."""

    preset: str
    name: str = ""

    partners: bool = _switch(
        Group.DECK, "Play in partnerships", "Needs four players.", words="teams solo cutthroat"
    )
    top_trumps: tuple[Card, ...] = _cards(
        Group.DECK,
        "Trumps above the ace of spades",
        "Highest first, such as BJ LJ 2S 2D.",
        usual=("BJ LJ 2S 2D", "BJ LJ 2D 2S", "BJ LJ 2S", "BJ LJ", ""),
        words="jokers deuces order",
    )
    removed: tuple[Card, ...] = _cards(
        Group.DECK,
        "Cards taken out of the deck",
        "Such as 2C 2H.",
        usual=("2C 2H", "2C 2D", ""),
        words="deuces",
    )
    big_joker: BigJoker = _choice(
        Group.DECK,
        "The Big Joker is",
        {
            BigJoker.BLACK_AND_WHITE: "the black and white one",
            BigJoker.COLOR: "the one in color",
            BigJoker.MARKED: "the one marked BIG",
        },
        applies=lambda rules: BIG_JOKER in rules.top_trumps,
        wording_only=True,
    )
    target: int | None = _number_or_off(
        Group.ENDING, "Points to win", usual=(200, 350, 500, 1000), least=1, words="score play to"
    )
    floor: int | None = _number_or_off(
        Group.ENDING,
        "Total that loses",
        "Such as -200.",
        usual=(-200, -100),
        least=-MAX_POINTS,
        two_sides_only=True,
        words="negative minus mercy",
    )
    first_hand_bids_itself: bool = _switch(
        Group.BIDS, "The first hand bids itself", "Nobody bids, and every book scores 10."
    )
    board: int = _number(
        Group.BIDS,
        "Board",
        "The least that a side may bid.",
        usual=(0, 1, 4),
        bid_of=BidOf.SIDE,
        words="minimum lowest",
    )
    table_minimum: int = _number(
        Group.BIDS,
        "Table minimum",
        "The least that all bids add up to.",
        usual=(0, 10),
        bid_of=BidOf.TABLE,
        words="total",
    )
    stuck_cost: int = _number(
        Group.BIDS,
        "Points lost for each book bid when stuck",
        usual=(0, 10),
        words="short under bidding underbid",
    )
    bag_points: int = _number(
        Group.BIDS,
        "Points for each extra book",
        "Usually 0, 1 or 10. Under 0, each one costs.",
        usual=(-1, 0, 1, 10),
        least=-MAX_POINTS,
    )
    bag_limit: int | None = _number_or_off(
        Group.BIDS, "Bags that bring a penalty", usual=(5, 10), least=1
    )
    bag_penalty: int = _number(
        Group.BIDS, "Bag penalty", usual=(50, 100), applies=lambda rules: rules.bag_limit
    )
    over_limit: int | None = _number_or_off(
        Group.BIDS,
        "Books over the bid that are a stuck",
        usual=(2, 3),
        least=1,
        words="extra underbid",
    )
    over_limit_spares_blinds: bool = _switch(
        Group.BIDS,
        "A blind is never stuck for going over",
        applies=lambda rules: rules.over_limit and _plays_blinds(rules),
    )
    nil_points: int | None = _number_or_off(Group.NILS, "Points for a nil", usual=(50, 100))
    blind_nil_points: int | None = _number_or_off(
        Group.NILS, "Points for a blind nil", usual=(100, 200)
    )
    failed_nil_cost: FailedNilCost = _choice(
        Group.NILS,
        "A failed nil costs",
        {
            FailedNilCost.NIL: "the nil's points",
            FailedNilCost.BID: "the partner's bid",
            FailedNilCost.NOTHING: "nothing",
        },
        applies=_plays_nils,
    )
    failed_nil_books: FailedNilBooks = _choice(
        Group.NILS,
        "A failed nil's books",
        {
            FailedNilBooks.BAGS: "are bags",
            FailedNilBooks.PARTNER: "count for the partner",
            FailedNilBooks.IGNORED: "count for nothing",
        },
        applies=_plays_nils,
    )
    blind_minimum: int | None = _number_or_off(
        Group.NILS, "Least blind bid", usual=(5, 6), least=1, bid_of=BidOf.SIDE
    )
    blind_deficit: int = _number(
        Group.NILS,
        "Points behind to go blind",
        "0 means at any time.",
        usual=(0, 100),
        applies=lambda rules: _plays_blinds(rules) or rules.blind_nil_points is not None,
    )
    blind_loss_doubled: bool = _switch(
        Group.NILS, "A stuck blind loses double", applies=_plays_blinds
    )
    bubble_bonus: int | None = _number_or_off(
        Group.BONUSES,
        "Bubble bonus",
        "For a made bid of ten or more.",
        usual=(100, 200),
        words="10 200 wheels",
    )
    bubble_cost: int = _number(
        Group.BONUSES, "Extra cost of a stuck bubble", usual=(0, 100), applies=_plays_the_bubble
    )
    boston: Boston | None = _choice(
        Group.BONUSES,
        "A Boston (every book)",
        {
            Boston.WINS: "wins the game",
            Boston.WINS_IF_BID: "wins the game if it was bid",
            Boston.SCORES: "scores points",
            Boston.SCORES_IF_BID: "scores points if it was bid",
        },
        off_label="is nothing special",
        words="13 slam moon sweep",
    )
    ace_check_bonus: int | None = _number_or_off(
        Group.BONUSES,
        "Ace check bonus",
        "For winning a book with each of the four aces.",
        usual=(50, 100),
    )
    stucks_in_a_row: int | None = _number_or_off(
        Group.ENDING, "Stucks in a row that lose", usual=(2, 3), least=1, two_sides_only=True
    )
    stucks_in_a_game: int | None = _number_or_off(
        Group.ENDING, "Stucks in a game that lose", usual=(3, 4), least=1, two_sides_only=True
    )
    renege_penalty: RenegePenalty = _choice(
        Group.PENALTIES, "A renege", _PENALTIES, words="challenge"
    )
    renege_books: int = _number(
        Group.PENALTIES,
        "Books that a lost challenge costs",
        usual=(2, 3),
        applies=_challenges_move_books,
    )
    spades_must_break: bool = _switch(
        Group.PLAY, "Spades must be broken before they are led", words="lead"
    )
    joker_leads: bool = _switch(
        Group.PLAY,
        "A joker lead calls for cards",
        "The Big Joker calls for the Little Joker; the Little, for everyone's lowest trump.",
        applies=lambda rules: LITTLE_JOKER in rules.top_trumps,
    )
    redeal_without_spades: bool = _switch(Group.DECK, "A player with no spades may call a misdeal")

    hand_limit: int | None = _number_or_off(
        Group.ENDING,
        "Hands in a game",
        "The highest total then wins.",
        after="target",
        absent=None,
        usual=(4, 8),
        least=1,
        words="rounds number tournament",
    )
    time_limit: int | None = _number_or_off(
        Group.ENDING,
        "Minutes on the clock",
        "At zero, the table calls a last hand.",
        after="hand_limit",
        absent=None,
        usual=(30, 45),
        least=1,
        most=_MINUTES_IN_A_DAY,
        words="timer timed tournament",
        wording_only=True,
    )
    first_hand_minimum: int | None = _number_or_off(
        Group.ENDING,
        "Books needed in the first hand",
        "A side that wins fewer loses the game.",
        absent=None,
        usual=(3, 4),
        least=1,
        most=_MOST_CARDS,
        two_sides_only=True,
    )
    reneges_that_lose: int | None = _number_or_off(
        Group.PENALTIES,
        "Reneges that lose the game",
        absent=None,
        usual=(1, 2),
        least=1,
        two_sides_only=True,
        words="forfeit",
    )
    boston_points: int | None = _number_or_off(
        Group.BONUSES,
        "Points for a Boston",
        "In place of the bid's, even where those are more.",
        after="boston",
        absent=None,
        usual=(200, 250),
        applies=lambda rules: rules.boston,
    )
    bubble_replaces_bid: bool = _switch(
        Group.BONUSES,
        "The bubble bonus is the whole score",
        "As where any made bid of ten or more is 200.",
        after="bubble_bonus",
        absent=False,
        applies=_plays_the_bubble,
        words="10 flat wheels",
    )
    bubble_survives_failed_nil: bool = _switch(
        Group.BONUSES,
        "The bubble is paid though a partner's nil fails",
        after="bubble_cost",
        absent=False,
        applies=lambda rules: _plays_the_bubble(rules) and _plays_nils(rules) and rules.partners,
    )
    blind_stuck_cost: int | None = _number_or_off(
        Group.NILS,
        "Points lost for each book of a stuck blind",
        after="blind_deficit",
        absent=None,
        usual=(5, 20),
        off_label="as usual",
        applies=_plays_blinds,
    )
    double_nil_points: int | None = _number_or_off(
        Group.NILS,
        "Points for a double nil",
        "Both partners' nils are then one bid, and need no board.",
        after="blind_nil_points",
        absent=None,
        usual=(100, 250),
        applies=lambda rules: _plays_nils(rules) and rules.partners,
        words="team side",
    )
    penalty_lowers_extra_books: bool = _switch(
        Group.PENALTIES,
        "Penalty books lower the extra books",
        "Books lost to a penalty are not bags, and do not put a side over.",
        absent=False,
        words="renege",
    )
    wrong_call_penalty: RenegePenalty | None = _choice(
        Group.PENALTIES,
        "A wrong call",
        _PENALTIES,
        after="renege_penalty",
        absent=None,
        off_label="costs the same as a renege",
        words="false challenge accusation",
    )
    wronged_side: WrongedSide | None = _choice(
        Group.PENALTIES,
        "After a renege, the wronged side",
        {WrongedSide.GAINS_BOOKS: "gains the books", WrongedSide.MAKES_BID: "makes its bid"},
        absent=None,
        off_label="gets nothing more",
        two_sides_only=True,
    )
    banned_bids: tuple[int, ...] = _option(
        Kind.BIDS,
        Group.BIDS,
        "Bids that nobody may make",
        "Such as 9.",
        after="table_minimum",
        absent=(),
        usual=((), (9,), (7, 9)),
        most=_MOST_CARDS,
        words="forbidden",
    )
    banned_total: int | None = _number_or_off(
        Group.BIDS,
        "What the bids may not add up to",
        "Such as 13.",
        after="banned_bids",
        absent=None,
        usual=(10, 13),
        bid_of=BidOf.TABLE,
        words="forbidden hook",
    )
    first_lead: FirstLead = _choice(
        Group.PLAY,
        "The first book",
        {
            FirstLead.DEALERS_LEFT: "is led from the dealer's left",
            FirstLead.LOWEST_CLUB: "is led with the lowest club",
            FirstLead.LOWEST_CLUBS: "is everyone's lowest club",
        },
        absent=FirstLead.DEALERS_LEFT,
        words="2 two deuce opening start",
    )
    first_book_cut: bool = _switch(
        Group.PLAY, "A trump may be played to the first book", absent=True, words="cutting spade"
    )
    redeal_without_faces: NoFaces | None = _choice(
        Group.DECK,
        "A hand with no face cards or aces",
        {NoFaces.ALWAYS: "is a misdeal", NoFaces.IF_NO_SPADES: "is one if it has no spades either"},
        absent=None,
        off_label="is played",
    )
    offences: Offences = _option(
        Kind.PRICES,
        Group.PENALTIES,
        "Usual prices for other offences",
        "The referee offers them. Left empty, the table decides each time.",
        absent=Offences(),
        usual=(
            Offences(),
            Offences(
                table_talk=Price(books=3), out_of_turn=Price(30), exposed_card=Price(stuck=True)
            ),
            Offences(early_spade=Price(20, 1, stuck=True), opening=Price()),
        ),
        words="penalty talking across cross boarding signal turn early spade joker club exposed "
        "shown claim",
        wording_only=True,
    )
    notes: tuple[str, ...] = _option(
        Kind.NOTES,
        Group.NOTES,
        "The table's own rules",
        f"One to a line, up to {MAX_NOTES}. They go in the rulebook and on its card.",
        absent=(),
        usual=(
            (),
            ("Pass two cards on a nil.",),
            ("A card laid is a card played.", "Losers shuffle."),
        ),
        words="notes custom",
        wording_only=True,
    )


OPTIONS: Mapping[str, Option] = {
    declared.name: replace(declared.metadata["option"], name=declared.name)
    for declared in fields(Rules)
    if declared.metadata
}
