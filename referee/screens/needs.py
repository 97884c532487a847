"""The page “What do we need?”, in the words that a player would use."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from referee.record.entry import SideEntry
from referee.rules.options import BOOK_POINTS
from referee.scoring.bags import bag_noun
from referee.scoring.breaches import may_go_blind, points_behind
from referee.scoring.lines import Mark
from referee.scoring.needs import Plan, ToBid, ToPlay, needs
from referee.scoring.prospects import Win, is_on_last_stuck
from referee.scoring.replay import GameScore
from referee.screens.outlook import bags_to_a_close_penalty, cost_of_last_stuck, to_go
from referee.screens.stakes import LOSSES, counts_in_words, winning_clause
from referee.words import count, figure, listed


class Tone(StrEnum):
    PLAIN = auto()
    QUIET = auto()
    WARNING = auto()


@dataclass(frozen=True)
class Sentence:
    start: str
    stressed: str = ""
    end: str = ""
    tone: Tone = Tone.PLAIN

    def __str__(self) -> str:
        return self.start + self.stressed + self.end


@dataclass(frozen=True)
class BlindTile:
    bid: str
    total: int
    gets_there: bool


@dataclass(frozen=True)
class SideNeeds:
    side: int
    name: str
    to_go: str
    sentences: tuple[Sentence, ...]
    blinds: tuple[BlindTile, ...]


@dataclass(frozen=True)
class NeedsScreen:
    way_back: str
    note: str
    sides: tuple[SideNeeds, ...]


def needs_screen(score: GameScore) -> NeedsScreen:
    sides = tuple(_side(score, side, need) for side, need in enumerate(needs(score)))
    way_back = "the result" if score.outcome else f"hand {score.in_play.number}"
    return NeedsScreen(way_back, _note(score, is_playable=bool(sides)), sides)


def _note(score: GameScore, is_playable: bool) -> str:
    if score.outcome:
        return f"Nothing: the game is over. {score.outcome.why}"
    if not is_playable:
        return "The counts and the ace check in this hand do not fit together. Check them first."
    if score.tie_break:
        return "This is a tie-break: the highest total after this hand wins."
    least = score.books_to_stay_in
    notes = {
        "The first hand bids itself.": score.record.bids_itself(score.in_play.index),
        f"A side needs {count(least, 'book')} in the first hand to stay in the game.": least,
        "This is the last hand: the highest total after it wins.": score.is_deciding,
    }
    return " ".join(text for text, applies in notes.items() if applies)


def _side(score: GameScore, side: int, need: ToBid | ToPlay) -> SideNeeds:
    blinds: tuple[BlindTile, ...] = ()
    if isinstance(need, ToBid):
        blinds = tuple(_tile(score, plan) for plan in need.blinds)
        said = [*_routes(score, need), *_stuck_to_come(score, side, need), *_bags(score, side)]
        said += _blind(score, side)
    elif score.record.bids_itself(score.in_play.index):
        said = [*_first_hand(score, need), *_ending(score, side, need)]
    else:
        said = [*_bid_made(score, need), *_ending(score, side, need)]
        said += [*_stuck_now(score, side, need), *_bags(score, side, need.penalty)]
    left = figure(score.totals[side]) if score.tie_break else to_go(score, side)
    return SideNeeds(side, score.seating.side_names[side], left, tuple(said), blinds)


def _routes(score: GameScore, need: ToBid) -> Iterator[Sentence]:
    target = score.rules.target
    if need.best is None:
        yield Sentence("The penalty leaves them no bid to make.", tone=Tone.WARNING)
        return
    unless = ", barring a bag penalty" if need.bags_can_spoil else ""
    for plan in need.routes[:1]:
        wins = f", and wins{unless}" if plan == need.sure else ""
        yield Sentence(
            "Making ", _described(score, plan), f" gets them to {figure(plan.total)}{wins}."
        )
    for plan in need.routes[1:]:
        yield Sentence("Or ", _described(score, plan), f", to {figure(plan.total)}.")
    if need.routes and need.sure != need.routes[0]:
        safe = (
            f" Making {_described(score, need.sure)} is sure to win{unless}." if need.sure else ""
        )
        yield Sentence(f"They could still be caught.{safe}", tone=Tone.QUIET)
    elif score.is_deciding and need.sure:
        yield Sentence("Making ", _described(score, need.sure), f" is sure to win{unless}.")
    elif score.is_deciding or target is None:
        yield Sentence(
            "Making ",
            _described(score, need.best),
            f" gets them to {figure(need.best.total)}, the most that a bid can.",
        )
    elif not need.routes:
        yield Sentence(f"No bid gets them to {target} in this hand.")
        most = (
            f"Even making {_described(score, need.best)} only gets them to "
            f"{figure(need.best.total)}."
        )
        yield Sentence(most, tone=Tone.QUIET)


def _described(score: GameScore, plan: Plan) -> str:
    bags = f" with {count(plan.bags, bag_noun(score.rules))}" if plan.bags else ""
    is_shifted = not plan.bags and plan.way.books != plan.way.bid
    books = f" with {count(plan.way.books or 0, 'book')}" if is_shifted else ""
    call = _call(plan.way, is_bubble=Mark.BUBBLE in plan.marks)
    return call + bags + books


def _call(entry: SideEntry, is_bubble: bool = False) -> str:
    number = f"blind {entry.bid}" if entry.blind else str(entry.bid)
    parts = [f"a bubble of {number}" if is_bubble and not entry.blind else number]
    nils = ["blind nil" if nil.blind else "nil" for nil in entry.nils]
    is_pair = len(nils) == 2 and nils[0] == nils[1]
    named = [f"two {nils[0]}s"] if is_pair else [f"a {nil}" for nil in nils]
    return listed([*parts, *named] if entry.bid else named)


def _stuck_to_come(score: GameScore, side: int, need: ToBid) -> Iterator[Sentence]:
    if is_on_last_stuck(score.rules, score.standings[side]):
        yield _last_stuck(score, side)
        return
    if need.floored:
        fall = f"{_stuck_on(need.floored)}, {_move(score, side, need.floored.total)}"
        yield Sentence(f"{fall} and are out.", tone=Tone.WARNING)
    elif need.is_stuck_free:
        yield Sentence("A stuck bid costs them no points.", tone=Tone.QUIET)
    elif need.stuck:
        bid = _stuck_on(need.stuck, is_least=not need.routes)
        yield Sentence(f"{bid}, {_move(score, side, need.stuck.total)}.")


def _stuck_on(plan: Plan, is_least: bool = False) -> str:
    way = plan.way
    bid = f"{'blind ' * way.blind}{way.bid}"
    return f"Stuck on {'even ' * is_least}{bid}{' with the nil made' * bool(way.nils)}"


def _move(score: GameScore, side: int, total: int) -> str:
    now = score.totals[side]
    verb = "stay at" if total == now else "drop to" if total < now else "go to"
    return f"they {verb} {figure(total)}"


def _last_stuck(score: GameScore, side: int) -> Sentence:
    standing, cost = score.standings[side], cost_of_last_stuck(score, side)
    if standing.stucks_in_a_row:
        return Sentence(f"They were stuck last hand. Stuck again {cost}.", tone=Tone.WARNING)
    if standing.stucks:
        past = f"They have had {count(standing.stucks, 'stuck')}."
        return Sentence(f"{past} One more {cost}.", tone=Tone.WARNING)
    return Sentence(f"A stuck {cost}.", tone=Tone.WARNING)


def _first_hand(score: GameScore, need: ToPlay) -> Iterator[Sentence]:
    if need.enough:
        books = count(need.enough.way.books or 0, "book")
        yield Sentence("Taking ", books, f" gets them to {figure(need.enough.total)}.")
    elif score.rules.target is None:
        yield Sentence("Each book scores ", str(BOOK_POINTS), ".")
    else:
        yield Sentence(f"Books alone cannot get them to {score.rules.target}.")


def _bid_made(score: GameScore, need: ToPlay) -> Iterator[Sentence]:
    if need.made is None:
        yield Sentence("They are stuck, however the books fall.", tone=Tone.WARNING)
        return
    way, total = need.made.way, figure(need.made.total)
    if not way.bid and any(nil.books for nil in way.nils):
        yield Sentence(f"With the nils as counted, they go to {total}.")
        return
    if not way.bid:
        yield Sentence("Making ", _call(way), f" gets them to {total}.")
        return
    books = counts_in_words(need.books, score.deck.books)
    yield Sentence(
        f"They bid {_call(way)}, and need ", books, " book." if books == "1" else " books."
    )
    nil = " and the nil" if any(not each.books for each in way.nils) else ""
    yield Sentence(f"Taking {way.books}{nil} gets them to {total}.")
    if need.enough and need.enough != need.made:
        more = f"Taking {need.enough.way.books}{nil} gets them to {figure(need.enough.total)}."
        yield Sentence(more)


def _ending(score: GameScore, side: int, need: ToPlay) -> Iterator[Sentence]:
    if need.prospect.win is Win.POSSIBLE:
        yield Sentence("They can win this hand, but could be caught.")
    elif need.prospect.win:
        yield Sentence("They ", "win", f" {winning_clause(score, side, need.prospect)}.")


def _stuck_now(score: GameScore, side: int, need: ToPlay) -> Iterator[Sentence]:
    totals, loss = need.stuck_totals, need.prospect.loss
    is_last = is_on_last_stuck(score.rules, score.standings[side])
    if len(totals) == 1 and not is_last:
        yield Sentence(f"Stuck, {_move(score, side, totals[0])}.")
    elif totals and not is_last:
        yield Sentence(f"Stuck, they end between {figure(totals[0])} and {figure(totals[-1])}.")
    if loss:
        yield Sentence(f"They {LOSSES[loss][0]}.", tone=Tone.WARNING)
    elif is_last and totals:
        yield _last_stuck(score, side)


def _bags(score: GameScore, side: int, penalty: Plan | None = None) -> Iterator[Sentence]:
    rules, bags = score.rules, score.standings[side].bags
    if not (rules.bag_limit and rules.bag_penalty):
        return
    held, room = f"They hold {count(bags, 'bag') if bags else 'no bags'}.", rules.bag_limit - bags
    tone = Tone.QUIET if bags_to_a_close_penalty(score, side) is None else Tone.WARNING
    if penalty and tone is Tone.WARNING:
        cost = (
            f"Taking {penalty.way.books} brings the penalty: {_move(score, side, penalty.total)}."
        )
    elif room > 0:
        verb = "would cost" if not bags else "more costs" if room == 1 else "more cost"
        cost = f"{room} {verb} {rules.bag_penalty}."
    else:
        cost = "The penalty falls in this hand."
    yield Sentence(f"{held} {cost}", tone=tone)


def _blind(score: GameScore, side: int) -> Iterator[Sentence]:
    rules, behind = score.rules, points_behind(score.standings, side)
    call = "go blind" if rules.blind_minimum is not None else "bid blind nil"
    if score.in_play.hand.sides[side].blind:
        yield Sentence("They have gone blind.")
    elif may_go_blind(rules, score.standings, side):
        yield Sentence(
            f"They are {behind} behind, and may {call}." if behind else f"They may {call}."
        )
    elif behind and (rules.blind_minimum is not None or rules.blind_nil_points is not None):
        text = f"They are {behind} behind, and must be {rules.blind_deficit} behind to {call}."
        yield Sentence(text, tone=Tone.QUIET)


def _tile(score: GameScore, plan: Plan) -> BlindTile:
    way = plan.way
    number, nil = [str(way.bid)] if way.bid else [], ["nil"] * len(way.nils)
    bid = "+".join([*number, *nil] if way.blind else [*nil, *number])
    return BlindTile(bid, plan.total, plan.gets_there and not score.is_deciding)
