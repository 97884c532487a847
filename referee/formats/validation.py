"""Fits JSON data to the core's dataclasses, and puts what does not fit in the table's words."""

import re
from collections.abc import Mapping
from dataclasses import is_dataclass
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar, cast, get_args, get_type_hints

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails, SchemaValidator

from referee.cards import parse_card, parse_cards
from referee.errors import CardError, FileError
from referee.formats.text import repeated_key
from referee.rules.options import OPTIONS, Kind
from referee.words import capitalized, ordinal, quoted, tidy

T = TypeVar("T")
Place = tuple[str | int, ...]

MAX_DEPTH = 10
_MAX_KEYS = 200
_SWITCHES = {"blind", "ace_check", "removes_by_players"} | {
    name for name, option in OPTIONS.items() if option.kind is Kind.SWITCH
}
_CHOICES = {name for name, option in OPTIONS.items() if option.kind is Kind.CHOICE}
_CARD_LISTS = {"cards", "top_trumps", "removed"}
_SINGLE_CARDS = {"led", "played"}
_OTHER_TABLES_KEYS = {"tricks": "books", "won": "books", "teams": "sides", "rounds": "hands"}
_SURROGATE = re.compile("[\ud800-\udfff]")
_EXPECTED = {
    "int": "a whole number",
    "finite": "a whole number",
    "bool": "true or false",
    "string": "text in quotes",
    "tuple": "a list in [ ]",
    "dataclass": "an object in { }",
    "dict": "an object in { }",
    "datetime": "a date and time such as 2026-07-04T20:30:00-05:00",
}


@cache
def adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


@cache
def _validator(shape: Any) -> SchemaValidator:
    """It stops at a list's first bad entry: a report on each of them can take a gigabyte."""

    def failing_fast(schema: Any) -> Any:
        if isinstance(schema, list):
            return list(map(failing_fast, schema))
        if not isinstance(schema, dict):
            return schema
        stop = {"fail_fast": True} if schema.get("type") == "tuple" else {}
        return {key: failing_fast(part) for key, part in schema.items()} | stop

    return SchemaValidator(failing_fast(adapter(shape).core_schema))


def refusal(place: Place, cause: str) -> FileError:
    return FileError(f"At {_place_text(place)}: {cause}" if place else capitalized(cause))


def top_level(data: Any, what: str, place: Place = ()) -> dict[str, Any]:
    """A cleaned copy of a file's data, which must be one object."""
    if not isinstance(data, Mapping):
        raise refusal(place, f"it is not {what}, which is one JSON object in {{ }}.")
    entries: dict[str, Any] = _cleaned(data, place)
    return entries


def fit(shape: type[T], data: Any, place: Place = ()) -> T:
    try:
        fitted: T = _validator(cast(Any, shape)).validate_python(data, extra="forbid")
    except ValidationError as failure:
        # A misspelled key also shows up as a missing one; the misspelling is the cause.
        error = min(failure.errors(), key=lambda each: "unexpected" not in each["type"])
        raise _translated(shape, error, place) from None
    return fitted


def check_format(data: dict[str, Any], known: int) -> None:
    """Take the format number out of `data`, and refuse one that this version cannot read."""
    number = fit(int, data.pop("format", known), ("format",))
    if number != known:
        advice = ": update Spades Referee" if number > known else ""
        raise FileError(f"It is in format {number}, and this version reads format {known}{advice}.")


def _cleaned(value: Any, place: Place) -> Any:
    """Read cards and tidy text, and refuse what pydantic would let through."""
    if len(place) > MAX_DEPTH:
        raise refusal(place[:4], "it is nested deeper than the format needs.")
    key = place[-1] if place else None
    if key in _CARD_LISTS or (key == "later" and len(place) > 1):
        return _cards(value, place)
    if isinstance(value, Mapping):
        if (repeated := repeated_key(value)) is not None:
            raise refusal(place, f"the key {quoted(repeated)} is given twice.")
        if len(value) > _MAX_KEYS:
            raise refusal(place, f"there are {len(value)} keys, far more than the format has.")
        for name in value:
            _check_characters(str(name), place)
        return {name: _cleaned(item, (*place, name)) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_cleaned(item, (*place, index)) for index, item in enumerate(value)]
    if isinstance(value, bool) and key not in _SWITCHES:
        # As text it fails wherever a number is due, and an unknown key is still reported.
        return _Refused(str(value).lower())
    if not isinstance(value, str):
        return value
    _check_characters(value, place)
    if key in _SINGLE_CARDS or place[:1] == ("draw",):
        return _cards([value], place, single=True)[0]
    return "_".join(value.lower().split()) if key in _CHOICES else tidy(value)


class _Refused:
    """A value that fits no type, and prints as it was written."""

    def __init__(self, written: str) -> None:
        self.written = written

    def __str__(self) -> str:
        return self.written


def _check_characters(text: str, place: Place) -> None:
    if _SURROGATE.search(text):
        raise refusal(place, "the text holds half of a character (a lone surrogate).")


def _cards(value: Any, place: Place, single: bool = False) -> list[str]:
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list | tuple) or not all(isinstance(item, str) for item in items):
        raise refusal(place, 'cards are needed, such as ["KD", "4D"], or [] for none.')
    try:
        if single:
            return [parse_card(item) for item in items]
        return [card for item in items for card in parse_cards(item)]
    except CardError as error:
        raise refusal(place, str(error)) from None


def _translated(shape: type[Any], error: ErrorDetails, prefix: Place) -> FileError:
    place, kind, given = (*prefix, *error["loc"]), error["type"], error["input"]
    if kind.startswith("unexpected"):
        known = _keys_at(shape, error["loc"][:-1]) + ([] if place[:-1] else ["format"])
        typed = str(place[-1])[:40].lower()
        nearest = get_close_matches(_OTHER_TABLES_KEYS.get(typed, typed), known, 1, cutoff=0)
        advice = f"; the nearest known one is “{nearest[0]}”" if nearest else ""
        return refusal(place[:-1], f"the key {quoted(place[-1])} is unknown{advice}.")
    if kind == "missing":
        return refusal(place[:-1], f"“{place[-1]}” is missing.")
    expected = _EXPECTED.get(kind.split("_")[0]) or error.get("ctx", {}).get("expected")
    if expected is None:
        return refusal(place, f"{error['msg'].lower()}.")
    found = {type(None): "null", list: "a list", dict: "an object"}.get(type(given), quoted(given))
    return refusal(place, f"{str(expected).replace(chr(39), '')} is needed, not {found}.")


def _keys_at(shape: Any, path: Place) -> list[str]:
    for step in path:
        if isinstance(step, str):
            shape = _dataclass_in(get_type_hints(shape)[step])
    return list(get_type_hints(shape))


def _dataclass_in(hint: Any) -> Any:
    if is_dataclass(hint):
        return hint
    return next(filter(None, map(_dataclass_in, get_args(hint))), None)


def _place_text(place: Place) -> str:
    """Such as: hand 3, second side, “books”."""
    parts: list[str] = []
    for before, step in zip(("", *place), place, strict=False):
        if isinstance(step, str):
            parts.append(quoted(step))
        elif before == "hands":
            parts[-1] = f"hand {step + 1}"
        elif isinstance(before, str) and before.endswith("s"):
            parts[-1] = f"{ordinal(step)} {before[:-1]}"
        else:
            parts.append(f"{ordinal(step)} entry")
    return ", ".join(parts)
