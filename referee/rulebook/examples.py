"""A worked example for each scoring rule. The scorer works out every figure."""

from collections.abc import Iterator
from dataclasses import replace

from referee.record.entry import Adjustment, Nil, SideEntry, Standing
from referee.record.game import Hand, Record
from referee.record.log import EndedBy
from referee.rulebook.entry import Example
from referee.rules.deck import deck_for
from referee.rules.ids import Rule
from referee.rules.offences import Price
from referee.rules.options import BUBBLE_BID, Rules
from referee.scoring.replay import GameScore, replay
from referee.words import count, figure

_NAMES = ("North", "East", "South", "West", "Corner")


def examples(rules: Rules, players: int) -> dict[Rule, list[Example]]:
    books = deck_for(rules, players).books
    worked: dict[Rule, list[Example]] = {}
    for rule, entry, before in _situations(rules, books):
        if 0 <= (entry.books or 0) <= books and (entry.bid or 0) <= books:
            worked.setdefault(rule, []).append(worked_example(rules, players, entry, before))
    return worked


def usual_bid(rules: Rules, books: int) -> int:
    """One that the rules allow, if there is any."""
    least = max(rules.board, min(5, books - 1), 1)
    return next((bid for bid in range(least, books) if bid not in rules.banned_bids), least)


def _situations(rules: Rules, books: int) -> Iterator[tuple[Rule, SideEntry, Standing | None]]:
    bid, fresh = usual_bid(rules, books), Standing()
    made, short = SideEntry(bid, bid), SideEntry(bid, bid - 1)
    nil_bid = bid if rules.partners else 0
    if rules.first_hand_bids_itself:
        yield Rule.FIRST_HAND, SideEntry(books=books // 2 + 1), None
    yield Rule.MADE_BID, made, fresh
    yield Rule.STUCK, short, fresh
    yield Rule.BAGS, SideEntry(bid, bid + 1), fresh
    if rules.bag_limit:
        yield Rule.BAGS, SideEntry(bid, bid + 1), Standing(bags=rules.bag_limit - 1)
    if rules.over_limit:
        yield Rule.OVER, SideEntry(bid, bid + rules.over_limit), fresh
    for rule, points in ((Rule.NIL, rules.nil_points), (Rule.BLIND_NIL, rules.blind_nil_points)):
        for taken in (0, 1) if points is not None else ():
            nil = Nil(0, taken, blind=rule is Rule.BLIND_NIL)
            yield rule, SideEntry(nil_bid, nil_bid + taken, nils=(nil,)), fresh
    if least := rules.blind_minimum:
        yield Rule.BLIND, SideEntry(least, least, blind=True), fresh
        yield Rule.BLIND, SideEntry(least, least - 1, blind=True), fresh
    if rules.bubble_bonus is not None:
        yield Rule.BUBBLE, SideEntry(BUBBLE_BID, BUBBLE_BID), fresh
    if rules.ace_check_bonus is not None:
        yield Rule.ACE_CHECK, replace(made, ace_check=True), fresh
    yield Rule.RENEGE, replace(made, challenges_lost=1), fresh
    if rules.wrong_call_penalty:
        yield Rule.RENEGE, replace(made, challenges_lost=1, wrong_calls=1), fresh
    price = rules.offences.table_talk or Price(points=20)
    signal = Adjustment(-price.points, "signalling for a suit.", -price.books, price.stuck)
    yield Rule.TABLE_TALK, replace(made, adjustments=(signal,)), fresh
    if rules.target is not None:
        yield Rule.WINNING, made, Standing(total=rules.target - 1)
    if rules.reneges_that_lose == 1:
        yield Rule.RENEGE_OUT, replace(made, challenges_lost=1), fresh
    if rules.boston:
        yield Rule.BOSTON, SideEntry(books, books), fresh
    if rules.stucks_in_a_row or rules.stucks_in_a_game:
        so_far = (rules.stucks_in_a_row or rules.stucks_in_a_game or 1) - 1
        yield Rule.STUCK_OUT, short, Standing(stucks=so_far, stucks_in_a_row=so_far)
    if rules.floor is not None:
        yield Rule.FLOOR, short, Standing(total=rules.floor + 1)


def worked_example(
    rules: Rules, players: int, entry: SideEntry, before: Standing | None
) -> Example:
    score = example_game(rules, players, entry, before)
    story = score.seating.side_names[0] + _position(before or Standing())
    # One hand is all of a game of one hand, which says nothing about the rule in question.
    why = score.outcome.why if score.outcome and score.outcome.ended_by is not EndedBy.HANDS else ""
    return Example(story, score.counted[0].sides[0].lines, why)


def example_game(
    rules: Rules, players: int, entry: SideEntry, before: Standing | None, rival_reneges: int = 0
) -> GameScore:
    """One hand, in which side 0 has this entry and the others bid what they win."""
    record = Record(rules=rules, players=_NAMES[:players])
    rivals = len(record.seating.sides) - 1
    share, odd = divmod(record.deck.books - (entry.books or 0), rivals)
    counts = [share + (rival < odd) for rival in range(rivals)]
    others = [SideEntry(max(won, 1) if before else None, won) for won in counts]
    others[0] = replace(others[0], challenges_lost=rival_reneges)
    start = (before, *[Standing()] * rivals) if before else None
    return replay(replace(record, start=start, hands=(Hand(sides=(entry, *others)),)))


def _position(before: Standing) -> str:
    if before.total:
        return f", on {figure(before.total)}"
    if before.bags:
        return f", with {count(before.bags, 'bag')} already"
    return f", just after {count(before.stucks, 'stuck')}" if before.stucks else ""
