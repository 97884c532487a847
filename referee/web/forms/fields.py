"""Fields that several forms share."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Form, IntegerField, StringField
from wtforms.validators import AnyOf, Optional

from referee.errors import ImpossibleError, UnansweredError
from referee.record.charges import priced
from referee.record.checks import is_storable
from referee.record.entry import Adjustment
from referee.record.incident import Decision, Incident, IncidentKind
from referee.words import quoted, tidy

NOBODY = -1
_USUAL_PENALTIES = (10, 20, 30, 50, 100)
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


class PenaltyForm(Form):
    side = WholeNumber("The side")
    points = WholeNumber("The penalty")
    other = WholeNumber("The penalty")
    is_bonus = BooleanField()
    why = Text()

    @property
    def is_empty(self) -> bool:
        if self.side.data == NOBODY:
            return True
        return self.side.data is None and not (self.points.data or self.other.data or self.why.data)

    def change(self) -> int:
        """To the score: below 0, unless it is a bonus."""
        points = self.points.data if self.other.data is None else self.other.data
        if points is None:
            raise UnansweredError("Tap how many points the penalty is.", self.points.name)
        return int(abs(points) if self.is_bonus.data else -abs(points))

    def incident(self, kind: IncidentKind) -> Incident:
        if self.side.data is None:
            raise UnansweredError("Tap the side that the penalty is for.", self.side.name)
        change = self.change()
        if not self.why.data:
            raise UnansweredError("Give the reason for the penalty.", self.why.name)
        if not change:
            return Incident(
                kind, side=self.side.data, decision=Decision.DROPPED, note=self.why.data
            )
        return priced(kind, self.side.data, Adjustment(change, self.why.data))


def penalty_keys(values: Mapping[str, str]) -> list[int]:
    """The usual prices, and the one that is lit if it is another."""
    lit = MultiDict(values).get("penalty-points", 0, type=int)
    return sorted({*_USUAL_PENALTIES, lit} - {0})


def penalty_values(incident: Incident) -> dict[str, str]:
    """The form's values for a price as it stands."""
    return {
        "penalty-side": str(incident.side),
        "penalty-points": str(abs(incident.points)),
        "penalty-is_bonus": "y" * (incident.points > 0),
        "penalty-why": incident.note,
    }
