"""Options that change in the middle of a game."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields, replace
from enum import Enum, auto
from typing import Any, TypeVar

from referee.rules.options import OPTIONS, Rules

T = TypeVar("T")

FOR_THE_WHOLE_GAME = ("preset", "partners")
"""What no hand can change."""


class _Unchanged(Enum):
    """None cannot mean this, since it turns a rule off."""

    UNCHANGED = auto()


def _with_a_field_for_each_option(shape: type[T]) -> type[T]:
    """As fields, the options are read, checked and written just as those of `Rules` are."""
    names = OPTIONS.keys() - FOR_THE_WHOLE_GAME
    shape.__annotations__ = {each.name: each.type for each in fields(Rules) if each.name in names}
    for name in names:
        setattr(shape, name, _Unchanged.UNCHANGED)
    return shape


@dataclass(frozen=True, kw_only=True)
@_with_a_field_for_each_option
class Amendment:
    """Some options, each with its new setting."""

    @property
    def settings(self) -> dict[str, Any]:
        return {
            name: value for name, value in vars(self).items() if value is not _Unchanged.UNCHANGED
        }


def settings_of(amendment: Amendment | None, without: Collection[str] = ()) -> dict[str, Any]:
    settings = amendment.settings if amendment else {}
    return {name: value for name, value in settings.items() if name not in without}


def amendment_of(settings: Mapping[str, Any]) -> Amendment | None:
    return Amendment(**settings) if settings else None


def amended(rules: Rules, amendment: Amendment | None) -> Rules:
    return replace(rules, **amendment.settings) if amendment else rules


def changed_options(old: Rules, new: Rules) -> dict[str, Any]:
    """Each option that differs, as `new` has it."""
    return {
        name: getattr(new, name) for name in OPTIONS if getattr(old, name) != getattr(new, name)
    }
