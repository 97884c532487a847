"""The dispute file."""

from typing import Any

from referee.engine.evidence import Dispute
from referee.errors import FileError
from referee.formats.rules import spelled_out
from referee.formats.validation import check_format, fit, top_level
from referee.rules.conflicts import check_rules

FORMAT = 1


def read_dispute(data: Any) -> Dispute:
    entries = top_level(data, "a dispute")
    check_format(entries, FORMAT)
    if "hands" in entries:
        raise FileError("It has “hands”, so it is a game record, not a dispute.")
    dispute = fit(Dispute, {**entries, "rules": spelled_out(entries)})
    check_rules(dispute.rules, len(dispute.players))
    dispute.seating.check_names()
    return dispute
