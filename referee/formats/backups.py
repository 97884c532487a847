"""The backup file: every game record and saved rule set, in one JSON file."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from referee.errors import FileError, RefereeError
from referee.formats.records import read_record, record_data
from referee.formats.rules import spelled_out
from referee.formats.shape import adapter, check_format, fit, top_level
from referee.formats.text import MAX_FILE_BYTES, MEGABYTE, parse_json
from referee.rules.tables import RuleSet
from referee.scoring.record import Record

T = TypeVar("T")
FORMAT = 1
MAX_BACKUP_BYTES = 128 * MEGABYTE
_KIND = "spades-referee"


@dataclass(frozen=True)
class Backup:
    games: tuple[Record, ...] = ()
    deleted_games: tuple[Record, ...] = ()
    rule_sets: tuple[RuleSet, ...] = ()


@dataclass(frozen=True)
class _Outline:
    backup: str
    games: tuple[Any, ...] = ()
    deleted_games: tuple[Any, ...] = ()
    rule_sets: tuple[Any, ...] = ()


def backup_text(backup: Backup) -> str:
    def section(name: str, items: Iterable[Any]) -> str:
        lines = ",".join(f"\n{json.dumps(item, ensure_ascii=False)}" for item in items)
        return f'"{name}": [{lines}\n]'

    sections = (
        f'"backup": "{_KIND}", "format": {FORMAT}',
        section(
            "rule_sets", (adapter(RuleSet).dump_python(s, mode="json") for s in backup.rule_sets)
        ),
        section("games", map(record_data, backup.games)),
        section("deleted_games", map(record_data, backup.deleted_games)),
    )
    return "{" + ",\n".join(sections) + "}\n"


def read_backup_or_record(content: bytes) -> Backup:
    """A single game record is read as a backup of that one game."""
    # Only a file that says so at its start gets the larger limit. UTF-16 pads with zero bytes.
    says_backup = b'"backup"' in content[:400].replace(b"\0", b"")
    data = parse_json(content, MAX_BACKUP_BYTES if says_backup else MAX_FILE_BYTES)
    if not isinstance(data, dict) or "backup" not in data:
        return Backup(games=(read_record(data),))
    entries = dict(data)
    check_format(entries, FORMAT)
    outline = fit(_Outline, entries)
    return Backup(
        _each(read_record, outline.games, "Game"),
        _each(read_record, outline.deleted_games, "Deleted game"),
        _each(_read_rule_set, outline.rule_sets, "Rule set"),
    )


def _each(read: Callable[[Any], T], items: Iterable[Any], what: str) -> tuple[T, ...]:
    found = []
    for number, item in enumerate(items, start=1):
        try:
            found.append(read(item))
        except RefereeError as error:
            raise FileError(f"{what} {number} of the backup: {error}") from None
    return tuple(found)


def _read_rule_set(data: Any) -> RuleSet:
    entries = top_level(data, "a rule set")
    rule_set = fit(RuleSet, {**entries, "rules": spelled_out(entries)})
    rule_set.for_players(rule_set.players)
    return rule_set
