"""The one model of a game's summary, behind the printed page and the PDF."""

from dataclasses import dataclass

from referee.record.game import Record
from referee.reports.chart import Chart, chart
from referee.reports.notes import Note, notable_hands, notes, who_played
from referee.rulebook.brief import in_brief
from referee.rules.presets import rules_title
from referee.scoring.lines import Mark, SideScore
from referee.scoring.replay import GameScore, HandScore, replay
from referee.standings.night import night_of_game
from referee.wording.dates import long_date
from referee.wording.rules import goal_text
from referee.wording.sheet import flags, headline, new_rules, short_bid, totals_text
from referee.words import abbreviated, count, figure, signed

_LONG_HEADLINE = 45
_MOST_SIDES_IN_USUAL_TYPE = 3
# With more than two sides a column has room only for letters.
_LETTERS = {
    Mark.STUCK: "S",
    Mark.NIL: "N",
    Mark.BLIND_NIL: "Z",
    Mark.FAILED_NIL: "F",
    Mark.BLIND: "D",
    Mark.BUBBLE: "U",
    Mark.ACE_CHECK: "A",
    Mark.BOSTON: "B",
    Mark.BAG_PENALTY: "P",
    Mark.LOST_CHALLENGE: "C",
    Mark.ADJUSTED: "J",
}


@dataclass(frozen=True)
class Column:
    heading: str
    starts_side: bool = False
    is_total: bool = False
    is_prose: bool = False


_POINTS, _TOTAL = Column("Points"), Column("Total", is_total=True)
_ROOMY_COLUMNS = (
    Column("Bid", starts_side=True),
    Column("Won"),
    _POINTS,
    _TOTAL,
    Column("Notes", is_prose=True),
)
_NARROW_COLUMNS = (Column("Bid/won", starts_side=True), _POINTS, _TOTAL)


@dataclass(frozen=True)
class Row:
    hand: str
    dealer: str
    sides: tuple[tuple[str, ...], ...]
    """For each side, one cell for each of the summary's `columns`."""
    is_from_paper: bool = False


@dataclass(frozen=True)
class Summary:
    headline: str
    why: str
    who: str
    """Empty if the sides' names say it."""
    totals: str
    dateline: str
    sides: tuple[str, ...]
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    legend: str
    chart: Chart | None
    notes: tuple[Note, ...]
    notable_hands: tuple[str, ...]
    """Best first."""
    rules: str

    @property
    def has_long_headline(self) -> bool:
        return len(self.headline) >= _LONG_HEADLINE

    @property
    def is_wide(self) -> bool:
        """Whether the sheet needs smaller type on paper, and sliding sideways on a phone."""
        return len(self.sides) > _MOST_SIDES_IN_USUAL_TYPE


def summarize(record: Record) -> Summary:
    score = replay(record)
    roomy = len(score.seating.sides) == 2
    columns = _ROOMY_COLUMNS if roomy else _NARROW_COLUMNS
    rows = [_row(hand, roomy) for hand in score.counted]
    if record.start:
        carried = (
            tuple(figure(start.total) if column.is_total else "" for column in columns)
            for start in record.start
        )
        rows.insert(0, Row("", "On paper", tuple(carried), is_from_paper=True))
    day = [long_date(night)] if (night := night_of_game(record)) else []
    played = f"{rules_title(record.rules)}, {goal_text(score.rules)}"
    return Summary(
        headline=headline(score),
        why=score.outcome.why if score.outcome else "The game is still being played.",
        who=who_played(score),
        totals=totals_text(score),
        dateline=" · ".join((*day, played, count(len(score.counted), "hand"))),
        sides=score.seating.side_names,
        columns=columns,
        rows=tuple(rows),
        legend=legend(score, roomy),
        chart=chart(score),
        notes=notes(score),
        notable_hands=tuple(notable_hands(score)),
        rules="At the start: " * bool(new_rules(score))
        + in_brief(record.rules, len(score.seating.sides)),
    )


def _row(hand: HandScore, roomy: bool) -> Row:
    def cells(side: SideScore) -> tuple[str, ...]:
        bid, won = short_bid(side.entry), str(side.entry.books)
        points, total = signed(side.points), figure(side.after.total)
        if roomy:
            return bid, won, points, total, ", ".join(side.marks)
        # Without brackets, “S 0” reads as 50.
        letters = "".join(_LETTERS[mark] for mark in side.marks)
        return f"{bid}/{won}", f"[{letters}] {points}" if letters else points, total

    dealer = abbreviated(hand.seating.names, 13 if roomy else 11)[hand.dealer]
    return Row(f"{hand.number}{flags(hand)}", dealer, tuple(map(cells, hand.sides)))


def legend(score: GameScore, roomy: bool = True) -> str:
    sides = [side for hand in score.counted for side in hand.sides]
    nils = [nil for side in sides for nil in side.entry.nils]
    has_blind_bid = any(side.entry.bid and side.entry.blind for side in sides)
    marks = set() if roomy else {mark for side in sides for mark in side.marks}
    keys = {
        "* ruling": any(hand.rulings for hand in score.counted),
        "† against the rules": any(hand.breaches for hand in score.counted),
        "‡ a substitute sat in": any(hand.substitutions for hand in score.counted),
        "N in a bid: nil": bool(nils),
        "b in a bid: blind": has_blind_bid or any(nil.blind for nil in nils),
        **{f"[{letter}] {mark.lower()}": mark in marks for mark, letter in _LETTERS.items()},
    }
    return " · ".join(key for key, used in keys.items() if used)
