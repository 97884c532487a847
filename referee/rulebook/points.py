"""The rulebook's entries on points and on the end of the game."""

from collections.abc import Iterator

from referee.rulebook.entry import Entry, not_played, ruling, when
from referee.rules.ids import Rule
from referee.rules.options import BOOK_POINTS, BUBBLE_BID, Boston, Rules
from referee.words import count, figure, listed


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
    )
    yield _over(rules)
    yield _bags(rules)
    if rules.bubble_bonus is None:
        yield not_played(Rule.BUBBLE, "Bubble", f"a made bid of {BUBBLE_BID} earns a bonus.")
    else:
        yield Entry(
            Rule.BUBBLE,
            "Bubble",
            f"Bid {BUBBLE_BID} or more and make it, for {rules.bubble_bonus} on top."
            + (f" Stuck, it loses {rules.bubble_cost} on top." if rules.bubble_cost else ""),
            (f"The side must really win {BUBBLE_BID} books, and have no failed nil.",),
            ruling(
                f"Bids above {BUBBLE_BID} count too.", "A bolder bid should never be worth less."
            ),
        )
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


def _over(rules: Rules) -> Entry:
    if rules.over_limit is None:
        return not_played(Rule.OVER, "Going over", "too many extra books are a stuck.")
    spares_blinds = rules.over_limit_spares_blinds and rules.blind_minimum
    return Entry(
        Rule.OVER,
        "Going over",
        f"A side that wins {count(rules.over_limit, 'book')} over its bid, or more, is stuck"
        + (", unless it went blind." if spares_blinds else "."),
        ("Its extra books are then not bags.",),
        ruling(
            "A side that wins every book, and lost no challenge, is never over.",
            "Taking the whole hand is a feat, not a cautious bid.",
        )
        + ruling(
            "A blind is never over.",
            "It was bid with no cards to see, so nobody was bidding low on purpose.",
            spares_blinds,
        ),
    )


def _bags(rules: Rules) -> Entry:
    gist = f"Each book over a made bid scores {rules.bag_points or 'nothing'}"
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
        ),
    )


def ending(rules: Rules) -> Iterator[Entry]:
    yield Entry(
        Rule.WINNING,
        "Winning",
        f"When a hand ends with a side at {rules.target} or more, the highest total wins. "
        "If it is shared, everyone plays another hand.",
        (
            "Anyone can win that tie-break. If a correction moves the end earlier, the later "
            "hands are kept but not counted.",
        ),
    )
    if rules.boston is None:
        yield not_played(Rule.BOSTON, "Boston", "winning every book wins the game.")
    else:
        feat = "bids and wins" if rules.boston is Boston.WINS_IF_BID else "wins"
        yield Entry(
            Rule.BOSTON,
            "Boston",
            f"A side that {feat} every book wins the game at once, whatever the score.",
            ("It must not have lost a renege challenge in that hand.",),
            ruling(
                "There is no Boston when every opponent bid nil.",
                "Nobody was trying to win a book.",
            ),
        )
    both_out = "It loses even if it has reached the target. If both are out, the higher total wins."
    limits = [
        f"{count(limit, 'stuck')} in a {span}"
        for limit, span in ((rules.stucks_in_a_row, "row"), (rules.stucks_in_a_game, "game"))
        if limit
    ]
    if limits:
        gist = f"A side with {listed(limits, 'or')} is out, and loses."
        run = when(rules.stucks_in_a_row, "A hand without a stuck ends the run.")
        yield Entry(Rule.STUCK_OUT, "Too many stucks", gist, (both_out, *run))
    else:
        yield not_played(Rule.STUCK_OUT, "Too many stucks", "repeated stucks lose the game.")
    if rules.floor is None:
        yield not_played(Rule.FLOOR, "The floor", "a side that sinks far enough loses.")
    else:
        gist = f"A side at {figure(rules.floor)} or below is out, and loses."
        yield Entry(Rule.FLOOR, "The floor", gist, (both_out,))
    yield Entry(
        Rule.CALLED,
        "Stopping early",
        "A game can be stopped or conceded at any time, with the winner that the table names, "
        "or none.",
    )
