"""Each kind of option as the editor's form holds it: written into its fields, and read back."""

import re
from collections.abc import Mapping
from typing import Any, assert_never

from wtforms import BooleanField

from referee.cards import parse_cards
from referee.errors import CardError
from referee.rules.conflicts import OptionError
from referee.rules.declaration import Kind, Option
from referee.rules.offences import OFFENCE_NAMES, Offences, Price
from referee.web.forms.fields import Values
from referee.words import quoted, tidy

_BETWEEN_BIDS = re.compile(r"(?:[\s,;]|and|or)+")


def fields_of(option: Option, setting: Any) -> Mapping[str, str | None]:
    """None for a field that is left empty, or unticked."""
    name = option.name
    match option.kind:
        case Kind.NUMBER | Kind.CHOICE:
            return {name: None if setting is None else str(setting)}
        case Kind.SWITCH:
            return {name: "y" if setting else None}
        case Kind.CARDS | Kind.BIDS:
            return {name: " ".join(map(str, setting))}
        case Kind.NOTES:
            return {name: "\n".join(setting)}
        case Kind.PRICES:
            return {
                f"{name}-{offence}-{unit}": text
                for offence in OFFENCE_NAMES
                for unit, text in _price_fields(setting.priced.get(offence)).items()
            }
        case _:
            assert_never(option.kind)


def _price_fields(price: Price | None) -> dict[str, str | None]:
    given = price or Price()
    return {
        "points": str(given.points) if given.points or price == Price() else None,
        "books": str(given.books) if given.books else None,
        "stuck": "y" if given.stuck else None,
    }


def setting_in(values: Values, option: Option) -> Any:
    """Ranges are left to the core, which knows the rules."""
    text = tidy(values.get(option.name, ""))
    match option.kind:
        case Kind.NUMBER:
            if not (text or option.can_be_off):
                raise OptionError(option, " needs a number.")
            return _number(option, text)
        case Kind.SWITCH:
            return _is_ticked(text)
        case Kind.CHOICE:
            if text not in option.choices and (text or not option.can_be_off):
                raise OptionError(option, f" cannot be {quoted(text)}.")
            return next((choice for choice in option.choices if choice == text), None)
        case Kind.CARDS:
            try:
                return () if text.lower() == "none" else parse_cards(text)
            except CardError as error:
                raise OptionError(option, f": {error}") from None
        case Kind.BIDS:
            bids = () if text.lower() == "none" else _BETWEEN_BIDS.split(text.lower())
            return tuple(_number(option, bid) for bid in bids if bid)
        case Kind.NOTES:
            return tuple(filter(None, map(tidy, values.get(option.name, "").splitlines())))
        case Kind.PRICES:
            return Offences(**{each: _price(values, option, each) for each in OFFENCE_NAMES})
        case _:
            assert_never(option.kind)


def _price(values: Values, option: Option, offence: str) -> Price | None:
    points, books, stuck = (
        values.get(f"{option.name}-{offence}-{unit}", "").strip() for unit in _price_fields(None)
    )
    if not (points or books or stuck):
        return None
    return Price(_number(option, points) or 0, _number(option, books) or 0, _is_ticked(stuck))


def _is_ticked(text: str) -> bool:
    return text not in BooleanField.false_values


def _number(option: Option, text: str) -> int | None:
    try:
        return int(text.replace("−", "-")) if text else None
    except ValueError:
        raise OptionError(option, f" must be a whole number, not {quoted(text)}.") from None
