"""The rulebook's entries on the end of the game."""

from collections.abc import Iterator

from referee.rulebook.entry import Entry, not_played, when
from referee.rules.ids import Rule
from referee.rules.options import Rules
from referee.words import count, figure, listed


def ending(rules: Rules) -> Iterator[Entry]:
    end = (
        "After the last hand"
        if rules.target is None
        else f"When a hand ends with a side at {rules.target} or more"
    )
    yield Entry(
        Rule.WINNING,
        "Winning",
        f"{end}, the highest total wins. If it is shared, everyone plays another hand.",
        (
            "Anyone can win that tie-break. If a correction moves the end earlier, the later "
            "hands are kept but not counted.",
        ),
    )
    yield _last_hand(rules)
    yield from _ways_out(rules)
    yield Entry(
        Rule.CALLED,
        "Stopping early",
        "A game can be stopped or conceded at any time, with the winner that the table names, "
        "or none.",
    )


def _last_hand(rules: Rules) -> Entry:
    limits = (
        *when(rules.hand_limit, f"Hand {rules.hand_limit} is the last."),
        *when(
            rules.time_limit,
            f"After {count(rules.time_limit or 0, 'minute')}, the hand in play is called as "
            "the last.",
        ),
    )
    calling = "The table can call any hand as the last."
    return Entry(
        Rule.LAST_HAND,
        "The last hand",
        f"{' '.join(limits) or calling} The highest total after it wins.",
        (
            *when(limits, calling),
            *when(rules.hand_limit, "Hands that were kept on paper do not count toward that."),
            *when(
                rules.time_limit,
                "The clock runs from the start of the game, and can be paused or restarted. It "
                "ends nothing by itself.",
            ),
        ),
        in_force=bool(limits),
    )


def _ways_out(rules: Rules) -> Iterator[Entry]:
    title = "Too many reneges"
    if rules.reneges_that_lose is None:
        yield not_played(Rule.RENEGE_OUT, title, "a renege can lose the game.")
    else:
        yield Entry(
            Rule.RENEGE_OUT,
            title,
            f"A side with {count(rules.reneges_that_lose, 'renege')} in the game is out, and "
            "loses.",
            (
                "The hand is scored first. A wrong call is not a renege, and reneges on paper "
                "are not counted.",
                "It loses even if the other side is out too, unless that is by reneges as well.",
            ),
        )
    title = "Too few books at the start"
    if rules.first_hand_minimum is None:
        yield not_played(Rule.FIRST_HAND_MINIMUM, title, "a poor first hand loses the game.")
    else:
        yield Entry(
            Rule.FIRST_HAND_MINIMUM,
            title,
            f"A side that wins under {count(rules.first_hand_minimum, 'book')} in the first hand "
            "is out, and loses.",
            (
                "It goes by the books really won. A side that bid only nil is spared, and so is "
                "one whose opponents were penalized. A game carried on from paper has no such "
                "hand.",
            ),
        )
    unless = ", unless only one is out by reneges" * (rules.reneges_that_lose is not None)
    both_out = (
        "It loses even if it has reached the target. If both are out, the higher total "
        f"wins{unless}."
    )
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
