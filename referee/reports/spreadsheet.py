"""A score sheet as CSV that Excel opens right."""

import csv
import io
import unicodedata

from referee.scoring.replay import GameScore
from referee.wording.sheet import bid_text
from referee.words import LEFT_TO_RIGHT_MARK

_COLUMNS = ("Hand", "Dealer", "Side", "Bid", "Won", "Points", "Total", "Bags", "Stucks", "Why")


def sheet_csv(score: GameScore) -> bytes:
    """One row for each side of each hand."""
    rows: list[tuple[str | int | None, ...]] = [_COLUMNS]
    for name, start in zip(score.record.seating.full_names, score.record.start or (), strict=False):
        figures = (start.total, start.bags, start.stucks)
        rows.append((0, None, name, None, None, None, *figures, "Carried on from paper."))
    for hand in (*score.counted, *score.uncounted):
        for side, entry in enumerate(hand.hand.sides):
            bid = bid_text(entry, hand.seating)
            who = (hand.seating.names[hand.dealer], hand.seating.full_names[side])
            row = (hand.number, *who, int(bid) if bid.isdecimal() else bid, entry.books)
            if hand.sides:
                scored = hand.sides[side]
                figures = (scored.after.total, scored.after.bags, scored.after.stucks)
                why = " ".join(line.text for line in scored.lines)
                rows.append((*row, scored.points, *figures, why))
            else:
                rows.append((*row, None, None, None, None, "Played after the end: not counted."))
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(cell) for cell in row] for row in rows)
    # Without the byte-order mark, Excel reads UTF-8 as a local code page.
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str | int | None) -> str | int | None:
    """A leading apostrophe stops a spreadsheet from running text as a formula.

    Where semicolons separate, quotes do not hold a cell together, so each part needs its own.
    """
    if not isinstance(cell, str):
        return cell
    parts = cell.replace(LEFT_TO_RIGHT_MARK, "").split(";")
    return ";".join("'" * _is_formula(part) + part for part in parts)


def _is_formula(text: str) -> bool:
    seen = (c for c in unicodedata.normalize("NFKC", text) if c.isprintable() and c not in ' "')
    return next(seen, None) in tuple("=+-@")
