"""The controls of the rules editor, derived from the declared options."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import assert_never

from referee.rules.declaration import Group, Kind, Option
from referee.rules.options import OPTIONS
from referee.rules.presets import TRUMP_ORDERS
from referee.rules.seating import PLAYER_COUNTS


class Widget(StrEnum):
    NUMBER = auto()
    TEXT = auto()
    TICK = auto()
    ROW = auto()
    """Keys side by side, of which one is chosen."""
    STACK = auto()
    """The same, one above another, each with a note."""
    FOLD = auto()
    OTHER = auto()
    """Inside a stack: its last key, with the box that counts when that is lit."""


class Removal(StrEnum):
    USUAL = auto()
    LISTED = auto()


@dataclass(frozen=True)
class Control:
    widget: Widget
    name: str
    label: str
    hint: str = ""
    placeholder: str | None = None
    choices: tuple[tuple[str, ...], ...] = ()
    """Each key's value and label, and in a stack its note."""
    inside: tuple["Control", ...] = ()
    is_open: bool = False


@dataclass(frozen=True)
class Editor:
    heading: str
    """Of the group that is never folded away."""
    controls: tuple[Control, ...]


_TRUMPS, _REMOVED, _PARTNERS = OPTIONS["top_trumps"], OPTIONS["removed"], OPTIONS["partners"]
_PLAYERS = Control(
    Widget.ROW,
    "players",
    "Usual number of players",
    choices=tuple((str(count), str(count)) for count in PLAYER_COUNTS),
)


def editor(asks_players: bool, is_refused: bool) -> Editor:
    """Every option's controls. After a refusal the groups are open, so that its cause shows."""
    groups: dict[Group, list[Control]] = {group: [] for group in Group}
    for option in OPTIONS.values():
        groups[option.group] += _controls(option, asks_players)
    (heading, first), *others = groups.items()
    folds = (
        Control(Widget.FOLD, f"group-{number}", group, inside=tuple(inside), is_open=is_refused)
        for number, (group, inside) in enumerate(others, start=2)
    )
    return Editor(heading, (*first, *folds))


def _controls(option: Option, asks_players: bool) -> list[Control]:
    if option is _TRUMPS:
        return [_trump_order()]
    if option is _REMOVED:
        usual = ((Removal.USUAL, "The usual deuces", "To deal evenly"),)
        typed = _other(option, Removal.LISTED, "These cards")
        return [Control(Widget.STACK, "removal", option.label, choices=usual, inside=(typed,))]
    if option is _PARTNERS and asks_players:
        return [_control(option), _PLAYERS]
    return [_control(option)]


def _trump_order() -> Control:
    orders = tuple(
        (title, title, _TRUMPS.describe(order) if order else "")
        for title, order in TRUMP_ORDERS.items()
    )
    typed = _other(_TRUMPS, "", "Another order")
    return Control(Widget.STACK, "trump_order", "Trump order", choices=orders, inside=(typed,))


def _other(option: Option, value: str, label: str) -> Control:
    return Control(Widget.OTHER, option.name, option.label, option.help, choices=((value, label),))


def _control(option: Option) -> Control:
    name, label = option.name, option.label
    hint = f"{option.help} Two sides only.".lstrip() if option.two_sides_only else option.help
    match option.kind:
        case Kind.NUMBER:
            if option.can_be_off:
                return Control(Widget.NUMBER, name, label, f"{hint} Empty: off.".lstrip(), "off")
            return Control(Widget.NUMBER, name, label, hint)
        case Kind.SWITCH:
            return Control(Widget.TICK, name, label, hint)
        case Kind.CHOICE:
            off = [("", option.off_label)] if option.can_be_off else []
            return Control(Widget.ROW, name, label, choices=(*option.choices.items(), *off))
        case Kind.CARDS:
            return Control(Widget.TEXT, name, label, hint)
        case _:
            assert_never(option.kind)
