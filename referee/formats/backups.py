"""The backup file: every game, saved rule set and merged name, in one JSON file of any size."""

import io
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from datetime import datetime
from functools import partial
from itertools import chain, islice
from typing import IO, Any, TypeVar

from referee.errors import FileError, RefereeError
from referee.formats.adapters import adapter
from referee.formats.records import file_text, read_change, read_record, record_data, with_zone
from referee.formats.rules import rules_data, spelled_out
from referee.formats.shelf import Shelf
from referee.formats.stream import CHUNK_BYTES, JsonStream
from referee.formats.text import MAX_FILE_BYTES, Allowance, parse_json
from referee.formats.validation import check_format, fit, top_level
from referee.progress import Progress, unwatched
from referee.record.game import Record
from referee.record.log import Change
from referee.rules.rule_sets import MAX_RULE_SETS, RuleSet
from referee.standings.merges import MAX_MERGES, Merge
from referee.words import count, shortened, tidy

T = TypeVar("T")
FORMAT = 1
_KIND = "spades-referee"
_GAME_LISTS = {"games": "Game", "deleted_games": "Deleted game"}
_RECORD_KEYS = {each.name for each in fields(Record)}


@dataclass(frozen=True)
class Backup:
    games: Shelf | tuple[Record, ...] = ()
    deleted_games: Shelf | tuple[Record, ...] = ()
    rule_sets: tuple[RuleSet, ...] = ()
    warnings: tuple[str, ...] = ()
    """What was found damaged when the backup was made."""
    merges: tuple[Merge, ...] = ()
    """A file gets only those that stand. A rescue also needs those that were undone."""


@dataclass(frozen=True)
class _MergedName:
    name: str
    into: str
    at: datetime | None = None


@dataclass(frozen=True)
class _Outline:
    backup: str = _KIND
    games: tuple[Any, ...] = ()
    deleted_games: tuple[Any, ...] = ()
    rule_sets: tuple[Any, ...] = ()
    merges: tuple[Any, ...] = ()
    warnings: tuple[str, ...] = ()


_BACKUP_KEYS = {each.name for each in fields(_Outline)}


def backup_pieces(backup: Backup) -> Iterator[str]:
    """The file's text, one game at a time."""
    sections: dict[str, Iterable[Any]] = {"warnings": backup.warnings} if backup.warnings else {}
    if merges := [each for each in backup.merges if not each.undone]:
        sections["merges"] = map(_merge_data, merges)
    sections |= {
        "rule_sets": map(_rule_set_data, backup.rule_sets),
        "games": map(record_data, backup.games),
        "deleted_games": map(record_data, backup.deleted_games),
    }
    yield f'{{"backup": "{_KIND}", "format": {FORMAT}'
    for name, items in sections.items():
        yield f',\n"{name}": ['
        for index, item in enumerate(items):
            yield f"{',' if index else ''}\n{json.dumps(item, ensure_ascii=False)}"
        yield "\n]"
    yield "}\n"


def _rule_set_data(rule_set: RuleSet) -> dict[str, Any]:
    data: dict[str, Any] = adapter(RuleSet).dump_python(rule_set, mode="json")
    return data | {"rules": data["rules"] | rules_data(rule_set.rules)}


def _merge_data(merge: Merge) -> Any:
    return adapter(Merge).dump_python(merge, mode="json", exclude_defaults=True)


def exported(record: Record) -> bytes:
    """One game's file. If its log makes it too long for a record, it is a backup of that game."""
    text = file_text(record)
    with suppress(FileError):
        Allowance().check(text)
        if len(text.encode()) <= MAX_FILE_BYTES:
            return text.encode()
    return "".join(backup_pieces(Backup((record,)))).encode()


def read_backup_or_record(file: IO[bytes], progress: Progress = unwatched) -> Backup:
    """All of it is checked before this returns. A record is read as a backup of that one game."""
    start = file.read(MAX_FILE_BYTES + 1)
    if _is_record(start):
        return Backup(Shelf([read_record(parse_json(start))]))
    readers = (partial(each.read, CHUNK_BYTES) for each in (io.BytesIO(start[4:]), file))
    stream = JsonStream(start[:4], chain.from_iterable(iter(read, b"") for read in readers))
    if stream.peek() != "{":
        stream.value()  # A slip in the JSON itself has a more exact cause.
        raise FileError("It is not a backup, which is one JSON object in { }.")
    return _read_backup(stream, progress)


def _is_record(start: bytes) -> bool:
    """Tell a record from a backup by the first key that only one of them has."""
    stream = JsonStream(start)
    try:
        for key in islice(stream.keys(), len(_BACKUP_KEYS)):
            if key in _RECORD_KEYS | _BACKUP_KEYS:
                return key in _RECORD_KEYS
            stream.value()
    except FileError:
        return len(start) <= MAX_FILE_BYTES  # The slip is named by whichever reader gets it.
    return True


def _read_backup(stream: JsonStream, progress: Progress) -> Backup:
    shelves = {key: Shelf() for key in _GAME_LISTS}
    rule_sets: tuple[RuleSet, ...] = ()
    merges: tuple[Merge, ...] = ()
    outline: dict[str, Any] = {}
    warnings: tuple[str, ...] = ()
    for key in stream.keys():  # noqa: SIM118 (it is not a dict)
        is_list = stream.peek() == "["
        if key in shelves and is_list:
            for record in _each(stream, _read_game, _GAME_LISTS[key]):
                shelves[key].add(record)
                progress(f"Checked {count(sum(map(len, shelves.values())), 'game')} in the backup")
        elif key == "rule_sets" and is_list:
            rule_sets = _at_most(MAX_RULE_SETS, stream, _read_rule_set, "Rule set")
        elif key == "merges" and is_list:
            merges = _at_most(MAX_MERGES, stream, _read_merge, "Merge")
        else:
            outline |= top_level({key: stream.value()}, "a backup")
            check_format(outline, FORMAT)
            warnings = fit(_Outline, outline).warnings
    stream.end()
    if "backup" not in outline:
        raise FileError("It has no key “backup”, so it is not a backup.")
    warnings = tuple(shortened(each, 200) for each in warnings)
    return Backup(shelves["games"], shelves["deleted_games"], rule_sets, warnings, merges)


def _at_most(
    most: int, stream: JsonStream, read: Callable[[JsonStream], T], what: str
) -> tuple[T, ...]:
    items = tuple(islice(_each(stream, read, what), most + 1))
    if len(items) > most:
        raise FileError(f"A backup can hold at most {most:,} {what.lower()}s.")
    return items


def _each(stream: JsonStream, read: Callable[[JsonStream], T], what: str) -> Iterator[T]:
    for index in stream.places():
        try:
            item = read(stream)
        except RefereeError as error:
            raise FileError(f"{what} {index + 1} of the backup: {error}") from None
        yield item


def _read_game(stream: JsonStream) -> Record:
    """A game's log can be of any length, so it is read a line at a time."""
    if stream.peek() != "{":
        return read_record(stream.value())
    allowance, entries = Allowance(), {}
    changes: tuple[Change, ...] = ()
    for key in stream.keys(allowance):
        if key == "changes" and stream.peek() == "[":
            changes = tuple(_read_log(stream))
        else:
            entries[key] = stream.value(allowance)
    return replace(read_record(entries, was_stored=True), changes=changes)


def _read_log(stream: JsonStream) -> Iterator[Change]:
    """Facts take far more memory than their text, so past a game's allowance a line is its text."""
    allowance = Allowance()
    for index in stream.places():
        line = stream.value()
        if isinstance(line, dict) and "facts" in line:
            try:
                allowance.spend(json.dumps(line["facts"], ensure_ascii=False))
            except FileError:
                del line["facts"]
        yield read_change(line, index)


def _read_rule_set(stream: JsonStream) -> RuleSet:
    entries = top_level(stream.value(), "a rule set")
    rule_set = fit(RuleSet, {**entries, "rules": spelled_out(entries)})
    rule_set.for_players(rule_set.players)
    return rule_set


def _read_merge(stream: JsonStream) -> Merge:
    read = fit(_MergedName, top_level(stream.value(), "a merge"))
    merge = Merge(tidy(read.name), tidy(read.into), read.at and with_zone(read.at, ("at",)))
    merge.check()
    return merge
