"""What the app promises about a hand comes true when that hand is really entered."""

import random
import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, pairwise, product
from math import inf

import pytest

from referee.errors import ImpossibleError
from referee.formats.records import read_record
from referee.record.entry import Adjustment, Nil, SideEntry, Standing
from referee.record.game import Hand
from referee.record.log import EndedBy
from referee.scoring.breaches import BreachError
from referee.scoring.lines import Mark
from referee.scoring.needs import ToBid, needs
from referee.scoring.replay import replay
from referee.screens.needs import needs_screen
from referee.screens.stakes import stakes
from referee.steps.hands import EnterHand
from referee.steps.step import apply
from tests.support.chance import random_game_data

SEED = 1


def close_game(chance, players):
    """Random rules near their end, and a random hand's bids and charges to play under them."""
    record = read_record(random_game_data(chance, players))
    # Five players get few games, so each must have a target to speak of.
    while (players == 4 and not record.rules.partners) or (
        players == 5 and not record.rules.target
    ):
        record = read_record(random_game_data(chance, players))
    rules, last = record.rules, record.hands[-1]
    # A new game, in which the first hand has rules of its own.
    is_new = not rules.first_hand_bids_itself and rules.first_hand_minimum and chance.random() < 0.3
    if is_new or record.bids_itself(len(record.hands) - 1):
        record = replace(record, rules=replace(rules, target=chance.randint(30, 150)), hands=())
        return record, last.sides
    if players < 5 and chance.random() < 0.2:
        record = replace(record, rules=replace(rules, hand_limit=1))
    lows = [] if rules.floor is None else [rules.floor + chance.randint(1, 120)] * 2
    start = [
        Standing(
            chance.choice(
                [*((rules.target or 300) - chance.randint(1, far) for far in (40, 90, 250)), *lows]
            ),
            chance.randrange(rules.bag_limit or 1),
            *[chance.choice([0, 0, 1, 2])] * 2,
        )
        for _ in last.sides
    ]
    record = replace(record, start=tuple(start), hands=(), first_dealer=0)
    return (tied(record, last) if chance.random() < 0.12 and rules.target else record), last.sides


def tied(record, hand):
    """The game after a hand that the table's adjustments leave level at the target."""
    record = replace(record, start=(Standing(),) * len(hand.sides), hands=(hand,))
    gaps = [record.rules.target - total for total in replay(record).totals]
    sides = tuple(
        replace(entry, adjustments=(*entry.adjustments, Adjustment(gap, "level")))
        for entry, gap in zip(hand.sides, gaps, strict=True)
    )
    level = replace(record, hands=(Hand(sides=sides),))
    return level if replay(level).tie_break else replace(record, hands=())


def in_play(record, sides):
    return replay(record.with_hand(record.open_index, Hand(sides=tuple(sides))))


def before_the_count(entry, keeps_nils=False):
    nils = entry.nils if keeps_nils else entry.call[2]
    return replace(entry, books=None, nils=nils, ace_check=entry.ace_check and keeps_nils)


def play(score, sides, let_stand=True):
    """The game after the hand, or None if it is impossible."""
    with suppress(ImpossibleError):
        return replay(apply(score, EnterHand(score.in_play.index, tuple(sides), None, let_stand)))
    return None


def splits(books, sides):
    for cuts in combinations(range(books + sides - 1), sides - 1):
        yield [b - a - 1 for a, b in pairwise((-1, *cuts, books + sides - 1))]


def counted(score, call, books):
    """Every way for a side to take so many books: each count of its nils, and an ace check."""
    partners, has_aces = score.record.rules.partners, score.record.rules.ace_check_bonus
    lowest = 0 if partners else books
    takes = [range(lowest, books + 1) if nil.books is None else [nil.books] for nil in call.nils]
    checks = {call.ace_check, call.ace_check or bool(has_aces and books >= 4)}
    for taken, check in product(product(*takes), checks):
        if sum(taken) == books or (sum(taken) < books and len(taken) < 1 + partners):
            nils = tuple(replace(nil, books=n) for nil, n in zip(call.nils, taken, strict=True))
            yield replace(call, books=books, nils=nils, ace_check=check)


def every_end(score, calls, side=None, way=None):
    """Every game that can follow these bids, or those in which `side` ends one `way`."""
    for split in splits(score.record.deck.books, len(calls)):
        if way is None or split[side] == way.books:
            ways = [counted(score, *each) for each in zip(calls, split, strict=True)]
            for sides in product(*([way] if n == side else each for n, each in enumerate(ways))):
                if sum(entry.ace_check for entry in sides) < 2 and (end := play(score, sides)):
                    yield end


def last(end, side):
    return end.counted[-1].sides[side]


def winner(end):
    return end.outcome.winner if end.outcome else None


def named(score, subject):
    names = score.seating.side_names
    found = [side for side, name in enumerate(names) if name in subject]
    if subject.startswith(("All but", "Either", "Anyone")):
        return [side for side in score.seating.sides if side not in found]
    return found


def is_made(score, side, scored):
    """A failed nil need not be a stuck, but nobody calls that making it."""
    called = score.in_play.hand.sides[side].nils
    settled = {nil.seat for nil in called if nil.books is not None}
    return not scored.stuck and all(
        nil.seat in settled or not nil.books for nil in scored.entry.nils
    )


def check_stake(score, claim, side, ends):
    """Whether a claim is true of a side, as a player would read it. Returns its kind."""
    stuck = [end for end in ends if last(end, side).stuck]
    made = [end for end in ends if is_made(score, side, last(end, side))]
    if "renege" in claim:
        assert {winner(end) for end in ends} == {1 - side}
        return "lose by the renege"
    if "however" in claim:
        assert {winner(end) for end in ends} == {side}
        return "win by the renege"
    if "too few" in claim:
        assert any(winner(e) == 1 - side and e.outcome.ended_by is EndedBy.FIRST_HAND for e in ends)
    if claim.startswith("can"):
        among = stuck if "stuck" in claim else ends
        assert any(winner(end) == (side if "win" in claim else 1 - side) for end in among)
        return claim
    if claim.startswith("lose"):
        spared = [EndedBy.BOSTON] * ("Boston" in claim)
        assert stuck
        assert all(
            winner(e) == 1 - side or (e.outcome and e.outcome.ended_by in spared) for e in stuck
        )
        return "lose"
    if counts := re.search(r"with (\d+)(?: (?:or|to) (\d+|more))?", claim):
        most = score.deck.books if counts[2] == "more" else int(counts[2] or counts[1])
        entries = ((end, last(end, side).entry) for end in ends)
        made = [
            end
            for end, entry in entries
            if int(counts[1]) <= entry.books <= most
            and (end in made or not any(nil.books for nil in entry.nils))
        ]
    assert made
    assert {winner(end) for end in made} == {side}
    return "win with" if counts else "win if made"


def check_bid_made(score, side, need, ends):
    mine = [last(end, side) for end in ends]
    mine = [s for s in mine if s.entry.ace_check == score.in_play.hand.sides[side].ace_check]
    made = [each for each in mine if is_made(score, side, each)]
    assert set(need.books) <= {each.entry.books for each in made}
    assert need.stuck_totals == tuple(sorted({each.after.total for each in mine if each.stuck}))
    there = [s for s in made if s.after.total >= (score.rules.target or inf) or score.is_deciding]
    penalized = [each for each in made if Mark.BAG_PENALTY in each.marks]
    for plan, among in ((need.made, made), (need.enough, there), (need.penalty, penalized)):
        fewest = min((each.entry.books for each in among), default=None)
        assert (plan and plan.way.books) == fewest
        assert {s.after.total for s in among if s.entry.books == fewest} <= {plan and plan.total}


@pytest.mark.parametrize(("players", "games"), [(2, 60), (4, 14), (3, 5), (5, 2)])
def test_what_is_said_of_the_bids_on_the_table_comes_true(players, games):
    chance, kinds = random.Random(f"{SEED}{players}"), Counter()
    for _ in range(games):
        record, sides = close_game(chance, players)
        is_counting = chance.random() < 0.25
        calls = [before_the_count(entry, is_counting) for entry in sides]
        score = in_play(record, calls)
        ends = list(every_end(score, calls))
        for stake in stakes(score):
            subject, claim = re.fullmatch(r"(.*?) ((?:can|win|lose).*)\.", stake.text).groups()
            kinds.update(check_stake(score, claim, side, ends) for side in named(score, subject))
        for side, (need, shown) in enumerate(
            zip(needs(score), needs_screen(score).sides, strict=True)
        ):
            check_bid_made(score, side, need, ends)
            for claim in re.findall(
                r"They ((?:can|win|lose)[^.]*)", " ".join(map(str, shown.sentences))
            ):
                kinds[check_stake(score, claim, side, ends)] += 1
    assert kinds["win with"] + kinds["win if made"] > 0
    assert players != 2 or {"lose", "can lose if stuck", "can win this hand"} <= set(kinds)


def is_allowed(score, side, call):
    sides = [call if n == side else entry for n, entry in enumerate(score.in_play.hand.sides)]
    with suppress(BreachError):
        return play(score, sides, let_stand=False) is not None
    return False


def allowed_calls(score, side):
    entry, seats = score.in_play.hand.sides[side], score.seating.seats_of(side)
    if entry.bid is not None:
        return [entry]
    nils = [(), *((Nil(seats[0], blind=blind),) for blind in (False, True))]
    every = product(nils, (False, True), range(score.record.deck.books + 1))
    calls = (replace(entry, bid=bid, blind=blind, nils=nil) for nil, blind, bid in every)
    return [call for call in calls if is_allowed(score, side, call)]


def one_end(score, side, way, options):
    calls = [each[0] for each in options]
    return last(next(every_end(score, calls, side, way)), side)


def check_bid_to_come(chance, score, side, need, options):
    target, books = score.rules.target or inf, score.record.deck.books
    for plan in filter(None, (*need.routes, *need.blinds, need.best, need.stuck, need.floored)):
        real = one_end(score, side, plan.way, options)
        assert (real.after.total, real.stuck) == (plan.total, plan in (need.stuck, need.floored))
        assert is_allowed(score, side, before_the_count(plan.way))
    assert all(plan.total >= target for plan in need.routes)
    assert need.floored is None or need.floored.total <= score.record.rules.floor
    plain = [p.way.bid for p in need.routes if not (p.way.blind or p.way.nils or p.bags)]
    for call in () if score.is_deciding else options[side]:
        is_less = not (call.blind or call.nils) and call.bid < min(plain, default=books + 1)
        if is_less or not need.routes:
            for won in {call.bid} if need.routes else {call.bid, chance.randint(call.bid, books)}:
                way = next(way for way in counted(score, call, won) if not way.ace_check)
                real = one_end(score, side, way, options)
                assert real.stuck or real.after.total < target
    for _ in range(12 if need.sure else 0):
        calls = [
            chance.choice([c for c in each if c.bid <= books - need.sure.way.books] or each)
            for each in options
        ]
        more = 0 if need.bags_can_spoil or not need.sure.way.bid else chance.choice([0, 0, 1, 2])
        way = replace(need.sure.way, books=need.sure.way.books + more)
        ends = every_end(score, calls, side, way)
        assert {winner(end) for end in ends if not last(end, side).stuck} <= {side}


@pytest.mark.parametrize(("players", "games"), [(2, 14), (4, 6), (3, 2), (5, 1)])
def test_what_is_said_of_a_bid_to_come_comes_true_and_the_least_is_least(players, games):
    chance, routes = random.Random(f"{SEED}{players}"), 0
    for _ in range(games):
        record, sides = close_game(chance, players)
        if record.bids_itself(record.open_index):
            continue
        unbid = [SideEntry().charged_as(e) for e in sides]
        if chance.random() < 0.3:
            unbid[0] = before_the_count(sides[0])
        score = in_play(record, unbid)
        options = [allowed_calls(score, side) for side in score.seating.sides]
        assert len(needs_screen(score).sides) == len(sides)
        for side, need in enumerate(needs(score)):
            if isinstance(need, ToBid) and all(options):
                check_bid_to_come(chance, score, side, need, options)
                routes += len(need.routes)
    assert routes > 0
