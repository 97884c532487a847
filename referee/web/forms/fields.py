"""Fields that several forms share."""

from collections.abc import Iterable
from typing import Any, TypeVar

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Field, Form, IntegerField, StringField
from wtforms.validators import AnyOf, Optional

from referee.errors import ImpossibleError, UnansweredError
from referee.record.checks import is_storable
from referee.rules.options import MAX_POINTS
from referee.words import figure, quoted, tidy

Values = MultiDict[str, str]
AnyForm = TypeVar("AnyForm", bound=Form)


class WholeNumber(IntegerField):
    """None when left empty."""

    validators = (Optional(),)

    def process_formdata(self, valuelist: list[Any]) -> None:
        super().process_formdata([value.replace("−", "-") for value in valuelist])
        if self.data is not None and not is_storable(self.data):
            raise ValueError("Too long.")


class Text(StringField):
    data: str

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.data = tidy(valuelist[0]) if valuelist else ""

    def process_data(self, value: Any) -> None:
        self.data = value or ""


def one_of(label: str, choices: Iterable[str]) -> Text:
    return Text(label, [AnyOf(list(choices))])


def read(kind: type[AnyForm], values: Values, prefix: str = "") -> AnyForm:
    """A validated form. Ranges are left to the core, which knows the rules."""
    form = kind(values, prefix=prefix)
    if not form.validate():
        field = next(field for field in form if field.errors)
        given = quoted(field.raw_data[0] if field.raw_data else "")
        if isinstance(field, WholeNumber) and field.data is None:
            raise ImpossibleError(f"{field.label.text} must be a whole number, not {given}.")
        raise ImpossibleError(f"{field.label.text} cannot be {given}.")
    return form


def check_digits(field: Field) -> None:
    """The core's own refusal gives its bound, which means nothing to a player."""
    if abs(field.data or 0) > MAX_POINTS:
        raise UnansweredError(f"{field.label.text} has too many digits.", field.name)


class FormWithOtherKey(Form):
    """Keys of which the last, “Other”, has a box. What is typed there counts when it is lit."""

    has_other_key = BooleanField()
    """False on a page from an earlier release, where typing was the way to choose the box."""

    def overrule_key(self, box: Field, typed: str) -> None:
        """For a box that disagrees with the lit key. With no script, only the table knows why."""
        if self.has_other_key.data:
            raise UnansweredError(
                f"You typed {typed}, but another key is lit. Tap the key beside the box to use "
                f"{typed}, or empty the box.",
                box.name,
            )

    def lit_number(self, keys: WholeNumber, box: WholeNumber) -> int | None:
        if keys.data is not None and box.data is not None and keys.data != box.data:
            self.overrule_key(box, figure(box.data))
        lit = keys if box.data is None else box
        if lit.data is None and keys.raw_data:
            raise UnansweredError("Type a number beside “Other”, or tap another key.", box.name)
        check_digits(lit)
        return lit.data
