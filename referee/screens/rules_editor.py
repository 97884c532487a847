"""The rules editor: its questions, and a control for each declared option."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import assert_never

from referee.rules.declaration import Group, Kind, Option
from referee.rules.offences import OFFENCE_NAMES
from referee.rules.options import OPTIONS, Rules
from referee.rules.presets import TRUMP_ORDERS
from referee.rules.seating import PLAYER_COUNTS
from referee.screens.rule_questions import Asked, Topic, asked_about
from referee.screens.worked_hand import WorkedHand
from referee.words import capitalized, search_key

_FILLER = frozenset(("a", "an", "the", "of", "for", "to", "in", "on", "is", "and"))
# Other tables' words for ours.
_SAME = {
    "trick": "book",
    "set": "stuck",
    "sandbag": "bag",
    "overtrick": "extra",
    "revoke": "renege",
    "reneg": "renege",
    "redeal": "misdeal",
    "offense": "offence",
}


class Widget(StrEnum):
    NUMBER = auto()
    TEXT = auto()
    TICK = auto()
    ROW = auto()
    """Keys side by side, of which one is chosen."""
    STACK = auto()
    """The same, one above another, each with a note."""
    LINES = auto()
    PRICES = auto()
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


@dataclass(frozen=True)
class Setting:
    """One option's controls. They are sent even when hidden, so that it keeps its value."""

    name: str
    controls: tuple[Control, ...]
    is_shown: bool
    remark: str
    """A caution, or that it does nothing."""


@dataclass(frozen=True)
class Fold:
    id: str
    label: str
    settings: tuple[Setting, ...]
    is_open: bool

    @property
    def is_shown(self) -> bool:
        return any(each.is_shown for each in self.settings)


@dataclass(frozen=True)
class Panel:
    topic: Topic
    questions: tuple[Asked, ...]
    example: str
    cautions: tuple[str, ...]


@dataclass(frozen=True)
class Editor:
    panels: tuple[Panel, ...]
    folds: tuple[Fold, ...]
    worked: WorkedHand | None
    """None while the rules cannot work together."""
    has_found_nothing: bool


_TRUMPS, _REMOVED, _PARTNERS = OPTIONS["top_trumps"], OPTIONS["removed"], OPTIONS["partners"]
_PLAYERS = Control(
    Widget.ROW,
    "players",
    "Usual number of players",
    choices=tuple((str(count), str(count)) for count in PLAYER_COUNTS),
)


def editor(
    rules: Rules,
    players: int,
    *,
    is_sound: bool,
    asks_players: bool,
    find: str = "",
    at_fault: Collection[str] = (),
    opens: Collection[str] = (),
) -> Editor:
    """`rules` are the form's as far as they can be read. `at_fault` and `opens` name options."""
    sides, worked = (
        2 if rules.partners else players,
        WorkedHand(rules, players) if is_sound else None,
    )
    cautions = list(worked.cautions()) if worked else []

    found = [name for name, option in OPTIONS.items() if find and _is_found(option, find)]

    def setting(option: Option) -> Setting:
        is_unusable = option.two_sides_only and sides > 2 and getattr(rules, option.name) is None
        is_idle = (is_unusable or not option.applies(rules)) and option.name not in at_fault
        is_shown = option.name in (found or ["notes"]) if find else not is_idle
        controls = tuple(_controls(option, asks_players))
        caution = next((each.text for each in cautions if each.option == option.name), "")
        remark = "This does nothing with the other rules as they are." if is_idle else caution
        return Setting(option.name, controls, is_shown or option.name in opens, remark)

    folds = []
    for group in Group:
        settings = tuple(setting(option) for option in _in_order(group))
        is_open = any(each.is_shown and (find or each.name in opens) for each in settings)
        folds.append(Fold(f"group-{group.name.lower()}", group, settings, is_open))
    panels = (
        Panel(
            topic,
            tuple(asked_about(topic, rules, sides)),
            worked.about(topic) if worked else "",
            tuple(each.text for each in cautions if each.topic is topic),
        )
        for topic in Topic
    )
    return Editor(tuple(panels), tuple(folds), worked, bool(find) and not found)


def _in_order(group: Group) -> list[Option]:
    """Ids fix the order of the fields, so a later option names the one that it belongs after."""
    ordered: list[Option] = []
    for option in (each for each in OPTIONS.values() if each.group is group):
        names = [each.name for each in ordered]
        ordered.insert(names.index(option.after) + 1 if option.after else len(names), option)
    return ordered


def _is_found(option: Option, find: str) -> bool:
    """Whether each word typed begins one of the option's own."""
    text = (option.label, option.help, option.name, option.words, *option.choices.values())
    own = _words(" ".join(text))
    return all(
        any(each.startswith(word) for each in own) for word in _words(find) if word not in _FILLER
    )


def _words(text: str) -> list[str]:
    words = re.findall(r"[^\W_]+", search_key(text))
    singular = (word.removesuffix("s") if len(word) > 3 else word for word in words)
    return [_SAME.get(word, word) for word in singular]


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
                hint = f"{hint} Empty: {option.off_label}.".lstrip()
                return Control(Widget.NUMBER, name, label, hint, option.off_label.split()[-1])
            return Control(Widget.NUMBER, name, label, hint)
        case Kind.SWITCH:
            return Control(Widget.TICK, name, label, hint)
        case Kind.CHOICE:
            off = [("", option.off_label)] if option.can_be_off else []
            return Control(Widget.ROW, name, label, choices=(*option.choices.items(), *off))
        case Kind.CARDS | Kind.BIDS:
            return Control(Widget.TEXT, name, label, hint)
        case Kind.NOTES:
            return Control(Widget.LINES, name, label, hint)
        case Kind.PRICES:
            rows = tuple(
                (f"{name}-{key}", capitalized(text)) for key, text in OFFENCE_NAMES.items()
            )
            return Control(Widget.PRICES, name, label, hint, choices=rows)
        case _:
            assert_never(option.kind)
