"""A few lines to paste into a group chat."""

from referee.record.game import Record
from referee.reports.summary import summarize

_LONGEST_LINE = 200


def chat_text(record: Record) -> str:
    summary = summarize(record)
    best = [item for item in summary.notable_hands if len(item) <= _LONGEST_LINE][:3]
    result = (f"♠ {summary.headline}", summary.why, summary.totals)
    return "\n".join(filter(None, (*result, summary.who, *best, summary.dateline)))
