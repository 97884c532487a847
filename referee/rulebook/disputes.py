"""The rulebook's entries on disputes."""

from collections.abc import Iterator

from referee.rulebook.entry import Entry, ruling, when
from referee.rules.deck import Deck
from referee.rules.ids import Rule
from referee.rules.options import RenegePenalty, Rules
from referee.scoring.penalty import penalty_in_force
from referee.words import count


def disputes(rules: Rules, deck: Deck, sides: int) -> Iterator[Entry]:
    penalty, books = penalty_in_force(rules, sides), count(rules.renege_books, "book")
    cost = {
        RenegePenalty.TRANSFER: f"gives {books} to the other side",
        RenegePenalty.DEDUCT: f"has {books} taken off",
        RenegePenalty.STUCK: "is stuck, whatever it won",
    }[penalty]
    moves_books = penalty is not RenegePenalty.STUCK
    yield Entry(
        Rule.RENEGE,
        "Reneging",
        "To renege is to fail to follow suit when you could. A challenge is lost by the accused "
        f"if it is proven, and by the challenger if it is not. The side that loses {cost}.",
        (
            *when(
                moves_books,
                "Leave the stacks as they were won: the score applies the penalty. A side never "
                "pays more books than it won.",
            ),
            *when(
                penalty is RenegePenalty.TRANSFER,
                "If both sides lose a challenge in one hand, they cancel one for one.",
            ),
            *when(
                not moves_books and rules.first_hand_bids_itself,
                f"In the first hand, which has no stucks, it costs {books}.",
            ),
        ),
        ruling(
            "The penalty books go across to the other side.",
            "That side was wronged, and it is what tables commonly do.",
            penalty is RenegePenalty.TRANSFER,
        )
        + ruling(
            "Penalty books decide only whether a bid is made. Bags, going over and bonuses go by "
            "the books really won.",
            "Otherwise a side could be stuck for going over because it was cheated, or could "
            "gain by a false challenge.",
            moves_books,
        ),
    )
    yield Entry(
        Rule.CHALLENGE,
        "Proving a renege",
        "The challenger points out the book and the player, and must prove that the player "
        "still held the suit led.",
        (
            "It is proven when the player later shows a card of that suit, or when the unseen "
            "cards of that suit can be nowhere else. It is cleared when the player led, followed "
            "suit, or cannot have held one. The referee never assumes that others followed suit.",
            "Anything else is undecided. Turn over more books, hold the challenge until the hand "
            "ends, or close it as not proven. The table can overrule any verdict.",
        ),
    )
    yield Entry(
        Rule.TABLE_TALK,
        "Table talk",
        "Cross-boarding is telling or signalling anyone what you hold or what to play. It is "
        "cheating, and the table decides what it costs.",
        ("There is no fixed penalty. The sheet keeps the points and the reason.",),
    )
    yield Entry(
        Rule.ENTRIES,
        "What the sheet accepts",
        f"The books of a hand must add up to {deck.books}, and no bid or count can be higher.",
        (
            "What cannot have happened is always refused. A bid that is only against the rules "
            "can be let stand: it is scored as entered, and marked on the sheet.",
            "A change of rules rescores every hand, and is refused if a hand would become "
            "impossible.",
        ),
    )
