"""The line under the pads: what this hand can do to the game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from referee.scoring.breaches import may_go_blind
from referee.scoring.prospects import Loss, Prospect, Win, is_on_last_stuck, prospect
from referee.scoring.race import Race
from referee.scoring.replay import GameScore
from referee.screens.outlook import bags_to_a_close_penalty, can_be_out_unstuck, is_on_last_renege
from referee.words import count, listed

_ROOM = 72
_ALWAYS_SHOWN = 2
_MOST_NAMES = 3
LOSSES = {
    Loss.IF_STUCK: ("lose if stuck", "loses if stuck"),
    Loss.BARRING_A_BOSTON: ("lose if stuck, barring a Boston", "loses if stuck, barring a Boston"),
    Loss.POSSIBLE_IF_STUCK: ("can lose if stuck",) * 2,
    Loss.POSSIBLE: ("can lose this hand",) * 2,
    Loss.BY_RENEGE: ("lose the game by the renege", "loses the game by the renege"),
    Loss.WITH_TOO_FEW: ("can lose with too few books",) * 2,
}


@dataclass(frozen=True)
class Stake:
    text: str
    hurts: bool


def stakes(score: GameScore) -> list[Stake]:
    """The most important sentences that fit, each true however the books fall."""
    if score.outcome:
        return []
    is_on = score.in_play.hand.has_every_bid or score.record.bids_itself(score.in_play.index)
    found = list(_in_play(score) if is_on else _before_the_bids(score))
    lengths = accumulate(len(stake.text) + 1 for stake in found)
    return found[: max(_ALWAYS_SHOWN, sum(length <= _ROOM for length in lengths))]


def counts_in_words(books: range, most: int) -> str:
    if len(books) == 1:
        return str(books[0])
    if books[-1] == most:
        return f"{books[0]} or more"
    return f"{books[0]} {'or' if len(books) == 2 else 'to'} {books[-1]}"


def winning_clause(score: GameScore, side: int, hope: Prospect) -> str:
    """What follows the verb “win” for a side that is sure to, if it does its part."""
    entry = score.in_play.hand.sides[side]
    nils = sum(not each.books for each in entry.nils)  # One that has failed may cost nothing.
    nil = "the nil" if nils == 1 else "both nils"
    if hope.win is Win.BY_RENEGE:
        return "however the books fall"
    if hope.win is Win.IF_MADE and nils:
        return f"with {'their bid and ' if entry.bid else ''}{nil} made"
    if hope.win is Win.IF_MADE:
        return "if they make it" if score.rules.partners else f"by making {entry.bid}"
    books = counts_in_words(hope.books, score.deck.books)
    return f"with {books} and {nil}" if nils else f"with {books}"


def _in_play(score: GameScore) -> Iterator[Stake]:
    seating, race = score.seating, Race(score)
    found = [prospect(race, side) for side in race.sides] if race.is_playable else []
    wins = [
        Stake(f"{seating.says(side, 'win', 'wins')} {winning_clause(score, side, each)}.", False)
        for side, each in enumerate(found)
        if each.win in (Win.IF_MADE, Win.WITH_BOOKS)
    ]
    if hopeful := [side for side, each in enumerate(found) if each.win is Win.POSSIBLE]:
        wins.append(Stake(f"{_any_of(score, hopeful)} can win this hand.", hurts=False))
    yield from wins[:1]
    for loss, (plural, singular) in LOSSES.items():
        sides = [side for side, each in enumerate(found) if each.loss is loss]
        if len(sides) == 1:
            yield Stake(f"{seating.says(sides[0], plural, singular)}.", hurts=True)
        elif sides:
            yield Stake(f"{_any_of(score, sides)} {singular}.", hurts=True)
    yield from wins[1:]


def _before_the_bids(score: GameScore) -> Iterator[Stake]:
    rules, seating, entries = score.rules, score.seating, score.in_play.hand.sides
    if score.tie_break:
        yield Stake("Tie-break: this hand can decide it.", hurts=False)
    elif score.is_deciding:
        yield Stake("Last hand: the highest total wins.", hurts=False)
    if least := score.books_to_stay_in:
        yield Stake(f"Under {count(least, 'book')} can lose the game.", hurts=True)
    # Where anyone may go blind at any time, it is no news.
    blind = [
        side
        for side in seating.sides
        if rules.blind_deficit
        and not entries[side].has_called
        and may_go_blind(rules, score.standings, side)
    ]
    if blind:
        call = "go blind" if rules.blind_minimum is not None else "bid blind nil"
        yield Stake(f"{_any_of(score, blind)} may {call}.", hurts=False)
    last = [side for side in seating.sides if is_on_last_stuck(rules, score.standings[side])]
    if last:
        yield Stake(_last_stuck(score, last, is_just_named=blind == last), hurts=True)
    if reneged := [side for side in seating.sides if is_on_last_renege(score, side)]:
        who = _any_of(score, reneged) if len(reneged) == 1 else "either side"
        yield Stake(f"One more renege puts {who} out.", hurts=True)
    rooms = [(bags_to_a_close_penalty(score, side), side) for side in seating.sides]
    for room, side in sorted((room, side) for room, side in rooms if room):
        name, cost = seating.side_names[side], "costs" if room == 1 else "cost"
        yield Stake(f"{count(room, 'more bag')} {cost} {name} {rules.bag_penalty}.", hurts=True)


def _last_stuck(score: GameScore, sides: Sequence[int], is_just_named: bool) -> str:
    if len(sides) > 1:
        return "A stuck puts either side out."
    side, rules = sides[0], score.rules
    when = "Stuck again" if score.standings[side].stucks else "If stuck"
    # The other side could be out too, and then the higher total wins.
    plural, singular = ("are out", "is out") if can_be_out_unstuck(score) else ("lose", "loses")
    if is_just_named and rules.partners:
        return f"{when}, they {plural}."
    return f"{when}, {score.seating.says(side, plural, singular)}."


def _any_of(score: GameScore, sides: Sequence[int]) -> str:
    names = score.seating.side_names
    if len(sides) == len(names):
        return "Either side" if len(names) == 2 else "Anyone"
    if len(sides) > _MOST_NAMES:
        return f"All but {listed(name for side, name in enumerate(names) if side not in sides)}"
    return listed(names[side] for side in sides)
