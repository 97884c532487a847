"""The game record file."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from referee.errors import FileError, ImpossibleError
from referee.formats.adapters import adapter
from referee.formats.bounds import YEARS, possible_time, within_bounds
from referee.formats.places import Place, refusal
from referee.formats.rules import spelled_out, with_every_option
from referee.formats.text import MAX_GAME_CHARACTERS, Allowance
from referee.formats.validation import check_format, fit, top_level
from referee.record.charges import check_wrong_calls
from referee.record.checks import check_record
from referee.record.entry import with_lone_nil_counted
from referee.record.game import MAX_HANDS, Record
from referee.record.log import Change
from referee.rules.amendment import FOR_THE_WHOLE_GAME
from referee.standings.night import night_of_game

FORMAT = 1
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}")


def read_record(data: Any, was_stored: bool = False) -> Record:
    """With `was_stored`, for a backup, whatever any release could store is accepted."""
    entries = top_level(data, "a game record")
    check_format(entries, FORMAT)
    for key, kind in (("backup", "backup"), ("books", "dispute"), ("challenge", "dispute")):
        if key in entries and "hands" not in entries:
            raise FileError(f"It has “{key}”, so it is a {kind}, not a game record.")
    hands = entries.get("hands")
    if isinstance(hands, list | tuple) and len(hands) > MAX_HANDS:
        raise refusal(("hands",), f"a game can have at most {MAX_HANDS} hands, not {len(hands)}.")
    for index, hand in enumerate(hands if isinstance(hands, list | tuple) else ()):
        _check_amendment(hand, index)
    record = fit(Record, {**entries, "rules": spelled_out(entries)})
    for key, given in (("id", record.id), ("copy_of", record.copy_of)):
        if given is not None and not _ID.fullmatch(given):
            raise refusal((key,), "an id has 1 to 64 letters, digits, dashes or underscores.")
    record = _completed(within_bounds(record) if was_stored else record)
    check_record(record)
    if not was_stored:
        check_wrong_calls(record)
    return record


def _check_amendment(hand: Any, index: int) -> None:
    for name in ("rules", "next_rules") if isinstance(hand, Mapping) else ():
        for key in FOR_THE_WHOLE_GAME:
            if isinstance(hand.get(name), Mapping) and key in hand[name]:
                raise refusal(
                    ("hands", index, name), f"“{key}” cannot change in the middle of a game."
                )


def read_change(data: Any, index: int) -> Change:
    """One line of a log in a backup."""
    place = ("changes", index)
    change = fit(Change, top_level(data, "a change", place), place)
    return replace(change, at=possible_time(change.at))


def with_zone(moment: datetime, place: Place) -> datetime:
    if moment.year not in YEARS:
        raise refusal(place, f"the year must be from {YEARS[0]} to {YEARS[-1]}.")
    return possible_time(moment)


def _completed(record: Record) -> Record:
    partners = record.rules.partners
    return replace(
        record,
        started=record.started and with_zone(record.started, ("started",)),
        updated=record.updated and with_zone(record.updated, ("updated",)),
        clock=record.clock
        and replace(record.clock, since=with_zone(record.clock.since, ("clock", "since"))),
        changes=tuple(
            replace(change, at=with_zone(change.at, ("changes", index, "at")))
            for index, change in enumerate(record.changes)
        ),
        hands=tuple(
            replace(hand, sides=tuple(with_lone_nil_counted(each, partners) for each in hand.sides))
            for hand in record.hands
        ),
    )


def record_data(record: Record) -> dict[str, Any]:
    """A record as it is stored and exported, with every option spelled out."""
    data: dict[str, Any] = with_every_option(record, _least_data(record))
    return data


def _least_data(record: Record) -> dict[str, Any]:
    data = adapter(Record).dump_python(record, mode="json", exclude_defaults=True)
    changes = {"changes": data.pop("changes")} if record.changes else {}
    hands = data.pop("hands", [])
    return {"format": FORMAT, **data, "first_dealer": record.first_dealer, "hands": hands} | changes


def stored_text(record: Record) -> str:
    return _compact(record_data(record))


def identifying_text(record: Record) -> str:
    """What ids are made from. It leaves out each option that is as its absence would mean.

    So a game has the same text in every release, whatever options have been added since.
    """
    return _compact(_least_data(record))


def _compact(data: dict[str, Any]) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def from_stored_text(text: str) -> Record:
    return within_bounds(adapter(Record).validate_json(text))


def check_fits_a_backup(text: str) -> None:
    """Of a record's stored text. A backup's spaces can make it half as long again."""
    try:
        Allowance(characters=MAX_GAME_CHARACTERS // 2).check(text)
    except FileError:
        raise ImpossibleError("This game is too long to take any more. Start another.") from None


def file_name(record: Record) -> str:
    """Without a suffix. It holds no player's name, so it is safe in a path or a header.

    Give the record with its log, which says what night it was played on.
    """
    return _name(record, night_of_game(record))


def lasting_file_name(record: Record) -> str:
    """As `file_name`, but by the day it began, so that a new export replaces the last one."""
    return _name(record, record.started.date() if record.started else None)


def _name(record: Record, dated: date | None) -> str:
    day = f"{dated}-" if dated else ""
    # Ids that differ only in case must not collide where file names ignore it.
    return f"spades-{day}" + re.sub("[A-Z]", lambda letter: f"+{letter[0]}", record.id or "game")


def file_text(record: Record) -> str:
    """A record laid out for people: one line for each hand."""

    def laid_out(key: str, value: Any) -> str:
        if key in ("hands", "changes") and value:
            lines = ",\n".join(f"    {json.dumps(each, ensure_ascii=False)}" for each in value)
            return f'  "{key}": [\n{lines}\n  ]'
        return f'  "{key}": {json.dumps(value, ensure_ascii=False)}'

    return "{\n" + ",\n".join(laid_out(*entry) for entry in record_data(record).items()) + "\n}\n"
