"""What a game's summary says. `keepsake` lays it out for the printed page and the PDF."""

from dataclasses import dataclass

from referee.record.game import Record
from referee.reports import feats
from referee.reports.chart import Chart, chart
from referee.reports.highlights import TurningPoint, badges, turning_point
from referee.reports.notes import Note, notes
from referee.reports.story import story_of
from referee.rulebook.brief import in_brief
from referee.scoring.lines import Mark, SideScore
from referee.scoring.replay import GameScore, HandScore, replay
from referee.wording.sheet import flags, headline, new_rules, short_bid
from referee.words import abbreviated, figure, signed

_LONGEST_DEALER = 11


@dataclass(frozen=True)
class Entry:
    """One side's part of a row."""

    total: str
    bid: str = ""
    won: str = ""
    points: str = ""
    marks: tuple[Mark, ...] = ()
    remark: str = ""
    """The marks in words."""


@dataclass(frozen=True)
class Row:
    hand: str
    dealer: str
    sides: tuple[Entry, ...]


@dataclass(frozen=True)
class Summary:
    headline: str
    """The result and the score in a line, for a title."""
    dateline: str
    result: str
    score: str
    """The totals, the winner's first. Empty until there are some."""
    against: str
    """Whose the other totals are, in their order."""
    why: str
    who: str
    """Empty if the sides' names say it."""
    badges: tuple[str, ...]
    chart: Chart | None
    turn: TurningPoint | None
    sides: tuple[str, ...]
    final_totals: tuple[str, ...]
    hands: int
    rows: tuple[Row, ...]
    legend: str
    notes: tuple[Note, ...]
    rules: str


def summarize(record: Record) -> Summary:
    score = replay(record)
    rows = list(map(_row, score.counted))
    if record.start:
        rows.insert(0, Row("Paper", "", tuple(Entry(figure(each.total)) for each in record.start)))
    winner = score.outcome.winner if score.outcome else None
    story = story_of(score)
    return Summary(
        headline=headline(score),
        dateline=story.dateline,
        result=story.result,
        score=story.figures if rows or story.is_over else "",
        against=story.against,
        why=score.outcome.why if score.outcome else "The game is still being played.",
        who=story.who,
        badges=() if winner is None else badges(score, winner, wins=1, is_tonight=False),
        chart=chart(score),
        turn=None if winner is None else turning_point(score, winner),
        sides=score.seating.side_names,
        final_totals=tuple(map(figure, score.totals)),
        hands=len(score.counted),
        rows=tuple(rows),
        legend=legend(score),
        notes=notes(score),
        rules="At the start: " * bool(new_rules(score))
        + in_brief(record.rules, len(score.seating.sides)),
    )


def _row(hand: HandScore) -> Row:
    def entry(place: int, side: SideScore) -> Entry:
        bid, won, marks = short_bid(side.entry), str(side.entry.books), tuple(side.marks)
        words = {Mark.LOST_CHALLENGE: "Renege"} if feats.lost_only_by_reneges(hand, place) else {}
        remark = ", ".join(words.get(mark, mark) for mark in marks)
        return Entry(figure(side.after.total), bid, won, signed(side.points), marks, remark)

    dealer = abbreviated(hand.seating.names, _LONGEST_DEALER)[hand.dealer]
    return Row(
        f"{hand.number}{flags(hand)}", dealer, tuple(map(entry, hand.seating.sides, hand.sides))
    )


def legend(score: GameScore) -> str:
    sides = [side for hand in score.counted for side in hand.sides]
    nils = [nil for side in sides for nil in side.entry.nils]
    has_blind_bid = any(side.entry.bid and side.entry.blind for side in sides)
    keys = {
        "* ruling": any(hand.rulings for hand in score.counted),
        "† against the rules": any(hand.breaches for hand in score.counted),
        "‡ a substitute sat in": any(hand.substitutions for hand in score.counted),
        "N in a bid: nil": bool(nils),
        "b in a bid: blind": has_blind_bid or any(nil.blind for nil in nils),
    }
    return " · ".join(key for key, used in keys.items() if used)
