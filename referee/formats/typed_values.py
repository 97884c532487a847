"""Reads JSON values as people type them, each by the type that its dataclass declares."""

import re
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from enum import StrEnum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from referee.cards import Card, parse_card, parse_cards
from referee.errors import CardError
from referee.formats.places import Place, refusal
from referee.formats.text import repeated_key
from referee.words import quoted, tidy

Reader = Callable[[Any, Place], Any]

MAX_DEPTH = 20
_MAX_KEYS = 200
_SURROGATE = re.compile("[\ud800-\udfff]")


def as_declared(declared: Any, value: Any, place: Place) -> Any:
    """A copy of `value` with its cards read and its text tidied, for pydantic to check.

    It refuses only what pydantic would let through, or could not explain.
    """
    return _reader(declared)(value, place)


def check_keys(entries: Mapping[Any, Any], place: Place) -> None:
    if (repeated := repeated_key(entries)) is not None:
        raise refusal(place, f"the key {quoted(repeated)} is given twice.")
    if len(entries) > _MAX_KEYS:
        raise refusal(place, f"there are {len(entries)} keys, far more than the format has.")
    for name in entries:
        _check_characters(str(name), place)


@cache
def field_types(shape: Any) -> dict[str, Any]:
    """The declared type of each field of a dataclass. Any other type has no fields."""
    if not is_dataclass(shape):
        return {}
    hints = get_type_hints(shape)
    return {each.name: hints[each.name] for each in fields(shape)}


def without_none(declared: Any) -> Any:
    """`X`, from `X | None` or from `X`."""
    if get_origin(declared) not in (Union, UnionType):
        return declared
    members = [each for each in get_args(declared) if each is not NoneType]
    if len(members) > 1:
        raise TypeError(f"A file cannot say which of {declared} a value is.")
    return members[0]


@cache
def _reader(declared: Any) -> Reader:
    if (required := without_none(declared)) is not declared:
        return partial(_optional, _reader(required))
    if declared is Card:
        return _card
    if declared == tuple[Card, ...]:
        return _cards
    if declared is bool:
        return _switch
    if get_origin(declared) is tuple:
        item_type, *rest = get_args(declared)
        if rest != [...]:
            raise TypeError(f"A list in a file has any length, and {declared} does not.")
        return partial(_list, _reader(item_type))
    if is_dataclass(declared):
        return partial(_object, declared)
    if get_origin(declared) is not None:
        raise TypeError(f"Files have no way to hold {declared}.")
    if isinstance(declared, type) and issubclass(declared, StrEnum):
        return partial(_choice, {_choice_key(each): each.value for each in declared})
    return _plain


@cache
def _field_readers(shape: Any) -> dict[str, Reader]:
    """Made on first use, so that a dataclass can hold one of its own kind."""
    return {name: _reader(declared) for name, declared in field_types(shape).items()}


def _plain(value: Any, place: Place) -> Any:
    """A number or text; also whatever is unknown, or is not of the kind that was declared."""
    if isinstance(value, bool):
        # As text it fails wherever a number is due, and an unknown key is still reported.
        return _Refused(str(value).lower())
    if isinstance(value, int):
        return value
    if isinstance(value, str):
        _check_characters(value, place)
        return tidy(value)
    if isinstance(value, list | tuple):
        return _list(_plain, value, place)
    return _entries({}, value, place) if isinstance(value, Mapping) else value


def _optional(read: Reader, value: Any, place: Place) -> Any:
    return None if value is None else read(value, place)


def _object(shape: Any, value: Any, place: Place) -> Any:
    if not isinstance(value, Mapping):
        return _plain(value, place)
    zeros = {name: 0 for name, keys in _zero_beside(shape).items() if not keys.isdisjoint(value)}
    return zeros | _entries(_field_readers(shape), value, place)


@cache
def _zero_beside(shape: Any) -> dict[str, frozenset[str]]:
    """Each number that a file can leave out, and the keys of which it must then give one."""
    marked = (each for each in fields(shape) if "zero_beside" in each.metadata)
    return {each.name: frozenset(each.metadata["zero_beside"]) for each in marked}


def _entries(
    readers: Mapping[str, Reader], entries: Mapping[Any, Any], place: Place
) -> dict[Any, Any]:
    _check_depth(place)
    check_keys(entries, place)
    return {key: readers.get(key, _plain)(item, (*place, key)) for key, item in entries.items()}


def _list(read: Reader, value: Any, place: Place) -> Any:
    if not isinstance(value, list | tuple):
        return _plain(value, place)
    _check_depth(place)
    return [read(item, (*place, index)) for index, item in enumerate(value)]


def _switch(value: Any, place: Place) -> Any:
    return value if isinstance(value, bool) else _plain(value, place)


def _choice(choices: Mapping[str, str], value: Any, place: Place) -> Any:
    given = _plain(value, place)
    return choices.get(_choice_key(given), given) if isinstance(given, str) else given


def _choice_key(text: str) -> str:
    return "_".join(text.lower().split())


def _card(value: Any, place: Place) -> Any:
    if not isinstance(value, str):
        return _plain(value, place)
    _check_characters(value, place)
    try:
        return parse_card(value)
    except CardError as error:
        raise refusal(place, str(error)) from None


def _cards(value: Any, place: Place) -> list[Card]:
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list | tuple) or not all(isinstance(item, str) for item in items):
        raise refusal(place, 'cards are needed, such as ["KD", "4D"], or [] for none.')
    try:
        return [card for item in items for card in parse_cards(item)]
    except CardError as error:
        raise refusal(place, str(error)) from None


class _Refused:
    """A value that fits no type, and prints as it was written."""

    def __init__(self, written: str) -> None:
        self.written = written

    def __str__(self) -> str:
        return self.written


def _check_depth(place: Place) -> None:
    if len(place) >= MAX_DEPTH:
        raise refusal(place[:4], "it is nested deeper than the format needs.")


def _check_characters(text: str, place: Place) -> None:
    if _SURROGATE.search(text):
        raise refusal(place, "the text holds half of a character (a lone surrogate).")
