"""Ids that are worked out from what a thing holds, so that it is known when it comes again."""

import hashlib
from dataclasses import replace

from referee.formats.records import identifying_text
from referee.record.game import Record


def id_from(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def content_id(record: Record) -> str:
    """The id of a file that has none of its own."""
    return id_from(identifying_text(replace(record.content(), started=record.started)))


def copy_id_for(game_id: str, record: Record) -> str:
    """The id under which `record` is kept as another copy of a game."""
    return f"{game_id[:46]}_other-{id_from(game_id, identifying_text(record.content()))[:10]}"
