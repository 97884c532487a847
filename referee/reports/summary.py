"""The one model of a game's summary, behind the printed page, the PDF and the chat text."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from referee.reports.chart import Chart, chart
from referee.rulebook.book import rulebook
from referee.rules.presets import rules_title
from referee.scoring.hand import Mark, SideScore
from referee.scoring.record import Action, Record
from referee.scoring.replay import GameScore, HandScore, replay
from referee.scoring.wording import hand_text, headline, ruling_text, short_bid
from referee.words import count, figure, listed, shortened, signed

# With more than two sides a column has room only for letters.
_LETTERS = {
    Mark.STUCK: "S",
    Mark.NIL: "N",
    Mark.FAILED_NIL: "F",
    Mark.BLIND: "D",
    Mark.BUBBLE: "U",
    Mark.ACE_CHECK: "A",
    Mark.BOSTON: "B",
    Mark.BAG_PENALTY: "P",
    Mark.LOST_CHALLENGE: "C",
    Mark.ADJUSTED: "J",
}
_CORRECTIONS = (Action.CORRECTION, Action.RULES, Action.NAMES, Action.UNDO, Action.REDO)


@dataclass(frozen=True)
class Row:
    hand: str
    dealer: str
    sides: tuple[tuple[str, ...], ...]
    """For each side, one cell for each of the summary's `columns`."""


@dataclass(frozen=True)
class Note:
    heading: str
    items: tuple[str, ...]


@dataclass(frozen=True)
class Summary:
    headline: str
    why: str
    dateline: str
    sides: tuple[str, ...]
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    legend: str
    chart: Chart | None
    notes: tuple[Note, ...]
    rules: str


def long_date(day: date) -> str:
    return f"{day:%A, %B} {day.day}, {day.year}"


def summarize(record: Record) -> Summary:
    score = replay(record)
    roomy = len(score.seating.sides) == 2
    columns = ("Bid", "Won", "Points", "Total") if roomy else ("Bid/won", "Points", "Total")
    rows = [_row(hand, roomy) for hand in score.counted]
    if record.start:
        blanks = ("",) * (len(columns) - 1)
        rows.insert(0, Row("", "On paper", tuple((*blanks, figure(s.total)) for s in record.start)))
    day = [long_date(record.started.astimezone().date())] if record.started else []
    played = f"{rules_title(record.rules)}, to {record.rules.target}"
    return Summary(
        headline=headline(score),
        why=score.outcome.why if score.outcome else "The game is still being played.",
        dateline=" · ".join((*day, played, count(len(score.counted), "hand"))),
        sides=score.seating.side_names,
        columns=columns,
        rows=tuple(rows),
        legend=_legend(score, roomy),
        chart=chart(score),
        notes=tuple(Note(title, (*items,)) for title, items in _notes(score) if items),
        rules=rulebook(record.rules, len(record.players)).in_brief(),
    )


def chat_text(summary: Summary) -> str:
    """A few lines to paste into a group chat."""
    notable = [note.items for note in summary.notes if note.heading == "Notable hands"]
    items = notable[0] if notable else ()
    more = [f"…and {len(items) - 4} more."] if len(items) > 4 else []
    return "\n".join((f"♠ {summary.headline}", summary.why, *items[:4], *more, summary.dateline))


def bids_made(score: GameScore) -> list[str]:
    sentences = []
    for side, name in enumerate(score.seating.side_names):
        hands = [hand.sides[side] for hand in score.counted]
        if bids := sum(bool(each.entry.bid) for each in hands):
            made = sum(each.made_bid for each in hands)
            noun = "bag" if score.record.rules.bag_limit else "extra book"
            bags = count(sum(each.bags_taken for each in hands), noun)
            sentences.append(f"{name} made {made} of {count(bids, 'bid')}, with {bags}.")
    return sentences


def _row(hand: HandScore, roomy: bool) -> Row:
    def cells(side: SideScore) -> tuple[str, ...]:
        bid, won, total = short_bid(side.entry), str(side.entry.books), figure(side.after.total)
        marks = ", ".join(side.marks) if roomy else "".join(_LETTERS[mark] for mark in side.marks)
        # Without brackets, “S 0” reads as 50.
        marks = f"[{marks}]" if marks and not roomy else marks
        points = f"{marks} {signed(side.points)}".strip()
        return (bid, won, points, total) if roomy else (f"{bid}/{won}", points, total)

    flags = ("*" if hand.hand.rulings else "") + ("†" if hand.breaches else "")
    dealer = shortened(hand.seating.names[hand.dealer], 9)
    return Row(f"{hand.number}{flags}", dealer, tuple(map(cells, hand.sides)))


def _legend(score: GameScore, roomy: bool) -> str:
    sides = [side for hand in score.counted for side in hand.sides]
    bids = "".join(short_bid(side.entry) for side in sides)
    marks = set() if roomy else {mark for side in sides for mark in side.marks}
    keys = {
        "* ruling": any(hand.hand.rulings for hand in score.counted),
        "† against the rules, let stand": any(hand.breaches for hand in score.counted),
        "N in a bid: nil": "N" in bids,
        "b in a bid: blind": "b" in bids,
        **{f"[{letter}] {mark.lower()}": mark in marks for mark, letter in _LETTERS.items()},
    }
    return " · ".join(key for key, used in keys.items() if used)


def _notes(score: GameScore) -> Iterator[tuple[str, list[str]]]:
    yield "Notable hands", [text for hand in score.counted if (text := _notable(hand))]
    yield (
        "Rulings",
        [
            f"Hand {hand.number}: {ruling_text(ruling, hand.seating)}"
            for hand in score.hands
            for ruling in hand.hand.rulings
        ],
    )
    yield (
        "Let stand",
        [f"Hand {hand.number}: {breach.text}" for hand in score.hands for breach in hand.breaches],
    )
    yield "Sat in", list(_substitutes(score))
    yield "Corrections", [c.text for c in score.record.changes if c.action in _CORRECTIONS]
    left_out = [*score.uncounted, *([score.in_play] if score.in_play.hand.has_bids else [])]
    yield "Not counted", [f"Hand {hand.number}: {hand_text(hand)}." for hand in left_out]
    yield "Bids made", bids_made(score)


def _notable(hand: HandScore) -> str:
    stories = [
        f"{name}, {listed(_feats(side))}"
        for name, side in zip(hand.seating.side_names, hand.sides, strict=True)
        if side.marks
    ]
    return f"Hand {hand.number}: {'; '.join(stories)}." if stories else ""


def _feats(side: SideScore) -> Iterator[str]:
    for mark in side.marks:
        if mark is Mark.ADJUSTED:
            yield from (
                f"{signed(each.points)} for “{each.why}”" for each in side.entry.adjustments
            )
        else:
            yield mark if mark is Mark.BOSTON else mark.lower()


def _substitutes(score: GameScore) -> Iterator[str]:
    before = score.record.seating.names
    for hand in score.counted:
        for old, new in zip(before, hand.seating.names, strict=True):
            if old != new:
                yield f"{new} for {old}, from hand {hand.number}."
        before = hand.seating.names
