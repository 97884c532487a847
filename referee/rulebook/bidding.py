"""The rulebook's entries on bids."""

from collections.abc import Iterator

from referee.rulebook.entry import Entry, not_played, ruling, when
from referee.rules.choices import FailedNilBooks, FailedNilCost
from referee.rules.ids import Rule
from referee.rules.options import BOOK_POINTS, Rules
from referee.scoring.bid import stuck_cost
from referee.words import count, listed

_FAILED_NIL_BOOKS = {
    FailedNilBooks.BAGS: "A failed nil's books are bags, and do not help a partner's bid.",
    FailedNilBooks.PARTNER: "A failed nil's books count toward the side's bid.",
    FailedNilBooks.IGNORED: "A failed nil's books count for nothing.",
}


def bidding(rules: Rules) -> Iterator[Entry]:
    yield Entry(
        Rule.BIDDING,
        "Bidding",
        "Bids go once around, from the dealer's left, and nobody may pass."
        + (" Partners give one bid for the side." if rules.partners else ""),
        ("A bid of 0 is possible only when every player of the side bids nil.",),
    )
    if rules.first_hand_bids_itself:
        yield Entry(
            Rule.FIRST_HAND,
            "The first hand",
            f"The first hand bids itself: nobody bids, and every book scores {BOOK_POINTS}.",
            (
                "It has no bags, no bubble and no stuck. It can be corrected, but not deleted "
                "while later hands exist. A game carried on from paper has no such hand.",
            ),
        )
    else:
        yield not_played(Rule.FIRST_HAND, "The first hand", "nobody bids in the first hand.")
    if rules.board:
        yield Entry(
            Rule.BOARD,
            "The board",
            f"A side must bid at least {rules.board}.",
            when(rules.nil_points and not rules.partners, "A nil is exempt."),
            ruling(
                f"A nil bidder's partner must still bid {rules.board}.",
                "The board is asked of the side, and a nil adds nothing to the side's bid.",
                rules.partners and rules.nil_points is not None,
            ),
        )
    else:
        yield not_played(Rule.BOARD, "The board", "it is the least that a side may bid.")
    if rules.table_minimum:
        gist = f"All bids together must come to at least {rules.table_minimum}."
        yield Entry(Rule.TABLE_MINIMUM, "The table minimum", gist)
    else:
        meaning = "all bids together must reach a set number."
        yield not_played(Rule.TABLE_MINIMUM, "The table minimum", meaning)
    yield _banned(rules)
    yield _nil(rules)
    yield from _blinds(rules)


def _banned(rules: Rules) -> Entry:
    bans = (
        *when(rules.banned_bids, f"No side may bid {listed(map(str, rules.banned_bids), 'or')}."),
        *when(rules.banned_total is not None, f"The bids may not add up to {rules.banned_total}."),
    )
    if not bans:
        return not_played(Rule.BANNED_BIDS, "Banned bids", "some bids or totals are not allowed.")
    return Entry(Rule.BANNED_BIDS, "Banned bids", " ".join(bans))


def _failing(rules: Rules, worth: str) -> str:
    """What a failed nil does, and what two nils on one side are."""
    if rules.failed_nil_cost is FailedNilCost.NOTHING:
        text = "Failed, it costs nothing and is not a stuck."
    elif rules.failed_nil_cost is FailedNilCost.BID and rules.partners:
        text = "Failed, the side is stuck and loses the partner's bid."
    else:
        text = f"Failed, the side is stuck and loses {worth}."
    text += f" {_FAILED_NIL_BOOKS[rules.failed_nil_books]}"
    if rules.double_nil_points is not None and rules.partners:
        text += (
            f" Both partners' nils are one bid worth {rules.double_nil_points}, which fails if "
            "either takes a book, "
            "and needs no board or table minimum."
        )
    return text


def _nil(rules: Rules) -> Entry:
    if rules.nil_points is None:
        return not_played(Rule.NIL, "Nil", "it is one player's bid to win no book.")
    spoils = rules.failed_nil_cost is FailedNilCost.BID and rules.partners
    is_free = rules.failed_nil_cost is FailedNilCost.NOTHING
    return Entry(
        Rule.NIL,
        "Nil",
        f"A nil is one player's bid to win no book. Made, it scores {rules.nil_points}. "
        + _failing(rules, str(rules.nil_points)),
        (
            "On a side that bid only nil, a lost renege challenge, or a penalty in books or as "
            "a stuck, fails every nil"
            + (", and then it does cost its points." if is_free else "."),
            *when(spoils, f"With no bid to lose, a failed nil loses {rules.nil_points}."),
        ),
        ruling(
            "When a nil fails, the partner's bid still scores by itself.",
            "They are two promises, and most tables score them apart.",
            rules.partners and not spoils,
        ),
    )


def _blinds(rules: Rules) -> Iterator[Entry]:
    who = f"A side {rules.blind_deficit} or more behind" if rules.blind_deficit else "Any side"
    if rules.blind_minimum is None:
        yield not_played(Rule.BLIND, "Blind bids", "a side bids before the deal, for double.")
    else:
        loss = "double" if rules.blind_loss_doubled else "no more than any other bid"
        if rules.blind_stuck_cost is not None:
            loss = f"{stuck_cost(rules, is_blind=True)} for each book bid"
        yield Entry(
            Rule.BLIND,
            "Blind bids",
            f"{who} may bid {rules.blind_minimum} or more before the cards are dealt. Made, it "
            f"scores {2 * BOOK_POINTS} a book. Stuck, it loses {loss}.",
            rulings=ruling(
                "A blind doubles the bid's points, but not bags or the bubble.",
                "The risk was taken on the bid alone.",
            ),
        )
    if rules.blind_nil_points is None:
        yield not_played(Rule.BLIND_NIL, "Blind nil", "it is a nil called before the deal.")
    else:
        yield Entry(
            Rule.BLIND_NIL,
            "Blind nil",
            f"{who} may have a player call nil before the cards are dealt. It works like a nil, "
            f"and is worth {count(rules.blind_nil_points, 'point')}."
            + (f" {_failing(rules, 'as much')}" if rules.nil_points is None else ""),
        )
