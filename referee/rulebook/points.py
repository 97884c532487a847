"""The rulebook's entries on points."""

from collections.abc import Iterator

from referee.rulebook.entry import Entry, not_played, ruling, when
from referee.rules.choices import WrongedSide
from referee.rules.ids import Rule
from referee.rules.options import BOOK_POINTS, BUBBLE_BID, OPTIONS, Rules
from referee.rules.presets import extra_books_of
from referee.words import count, listed


def scoring(rules: Rules) -> Iterator[Entry]:
    yield Entry(
        Rule.MADE_BID,
        "Making a bid",
        f"A side that wins the books it bid scores {BOOK_POINTS} for each book bid.",
    )
    cost = f"loses {rules.stuck_cost} for each book bid" if rules.stuck_cost else "scores nothing"
    yield Entry(
        Rule.STUCK,
        "Getting stuck",
        f"A side that falls short of its bid is stuck, and {cost}.",
        ("One book short is enough. A side is stuck at most once in a hand.",),
        ruling(
            "“Under bidding”, which some rule sheets define as falling three books short, is "
            "read as an ordinary stuck.",
            "Those sheets also say that any side short of its bid is stuck, so three short adds "
            "nothing.",
        ),
    )
    yield _over(rules)
    yield _bags(rules)
    yield _bubble(rules)
    yield _boston(rules)
    if rules.ace_check_bonus is None:
        meaning = "a side earns a bonus when each of the four aces wins it a book."
        yield not_played(Rule.ACE_CHECK, "Ace check", meaning)
    else:
        yield Entry(
            Rule.ACE_CHECK,
            "Ace check",
            f"A side scores {rules.ace_check_bonus} when each of the four aces wins it a book, "
            "unless it is stuck in that hand.",
            ("Leave those books face up as proof. It counts in the first hand too.",),
        )


def _bubble(rules: Rules) -> Entry:
    if rules.bubble_bonus is None:
        return not_played(Rule.BUBBLE, "Bubble", f"a made bid of {BUBBLE_BID} earns a bonus.")
    is_flat, survives = rules.bubble_replaces_bid, rules.bubble_survives_failed_nil
    gist = (
        f"Bid {BUBBLE_BID} or more and make it, for {rules.bubble_bonus} "
        + ("in place of the bid's points." if is_flat else "on top."),
        *when(rules.bubble_cost, f"Stuck, it loses {rules.bubble_cost} on top."),
        *when(survives, "It is paid even if a partner's nil fails."),
    )
    return Entry(
        Rule.BUBBLE,
        "Bubble",
        " ".join(gist),
        (
            f"The side must really win {BUBBLE_BID} books"
            + ("." if survives else ", and have no failed nil."),
            *when(is_flat, "That holds even where the bid would have scored more."),
            *when(
                is_flat and rules.blind_minimum,
                f"A blind still adds {BOOK_POINTS} for each book bid.",
            ),
        ),
        ruling(f"Bids above {BUBBLE_BID} count too.", "A bolder bid should never be worth less."),
    )


def _boston(rules: Rules) -> Entry:
    if rules.boston is None:
        return not_played(Rule.BOSTON, "Boston", "winning every book wins the game.")
    feat = "bids and wins" if rules.boston.must_be_bid else "wins"
    prizes = (
        *when(rules.boston_points is not None, f"scores {rules.boston_points} in place of its bid"),
        *when(rules.boston.ends_the_game, "wins the game at once, whatever the score"),
    )
    return Entry(
        Rule.BOSTON,
        "Boston",
        f"A side that {feat} every book {listed(prizes)}.",
        (
            "It must not have lost a renege challenge in that hand, or had a penalty in books "
            "or as a stuck.",
            *when(
                rules.boston_points is not None,
                "It has no extra books and no bubble, and scores that even where the bid would "
                "have scored more.",
            ),
        ),
        ruling(
            "There is no Boston when every opponent bid nil.", "Nobody was trying to win a book."
        ),
    )


def _over(rules: Rules) -> Entry:
    if rules.over_limit is None:
        return not_played(Rule.OVER, "Going over", "too many extra books are a stuck.")
    spares_blinds = rules.over_limit_spares_blinds and rules.blind_minimum
    return Entry(
        Rule.OVER,
        "Going over",
        f"A side that wins {count(rules.over_limit, 'book')} over its bid, or more, is stuck"
        + (", unless it went blind." if spares_blinds else "."),
        (
            "Its extra books are then not bags.",
            *when(
                rules.wronged_side is WrongedSide.MAKES_BID,
                "A side that is given its bid after a renege is never over.",
            ),
            "Books lost to a penalty come off the count first, unless it was for a wrong call."
            if rules.penalty_lowers_extra_books
            else "It goes by the books really won, even after a penalty. The option "
            f"“{OPTIONS['penalty_lowers_extra_books'].label}” changes that.",
        ),
        ruling(
            "A side that wins every book with no penalty is never over.",
            "Taking the whole hand is a feat, not a cautious bid.",
        )
        + ruling(
            "A blind is never over.",
            "It was bid with no cards to see, so nobody was bidding low on purpose.",
            spares_blinds,
        ),
    )


def _bags(rules: Rules) -> Entry:
    worth = (
        f"costs {-rules.bag_points}"
        if rules.bag_points < 0
        else f"scores {rules.bag_points or 'nothing'}"
    )
    gist = f"Each book over a made bid {worth}"
    if rules.bag_limit is None:
        gist += ". There is no bag penalty."
    else:
        gist += f" and is a bag. Every {count(rules.bag_limit, 'bag')} cost {rules.bag_penalty}."
    return Entry(
        Rule.BAGS,
        "Bags",
        gist,
        when(
            rules.bag_limit,
            f"After a penalty the count drops by {rules.bag_limit}, and the rest carry over. "
            "The count is its own number, never the last digit of the score.",
        ),
        ruling(
            "What an extra book scores is chosen at each new game: 1 and a bag, nothing, or 10.",
            "Bags stop a side from bidding low to be safe, but many families play without them.",
            extra_books_of(rules) is not None,
        ),
    )
