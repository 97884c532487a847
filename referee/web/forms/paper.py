"""The figures of a game that is carried on from paper."""

from dataclasses import asdict

from wtforms import Form

from referee.errors import UnansweredError
from referee.record.entry import Standing
from referee.record.game import Record
from referee.scoring.replay import GameScore
from referee.web.forms.fields import Values, WholeNumber, check_digits, read


class PaperForm(Form):
    total = WholeNumber("A total")
    bags = WholeNumber("A count of bags")
    stucks = WholeNumber("A count of stucks")
    stucks_in_a_row = WholeNumber("A count of stucks in a row")

    def standing(self) -> Standing:
        for field in self:
            if field is not self.total and (field.data or 0) < 0:
                raise UnansweredError(f"{field.label.text} cannot be less than 0.", field.name)
            check_digits(field)
        return Standing(**{name: n or 0 for name, n in self.data.items()})


def paper_fields(side: int) -> list[str]:
    return [field.name for field in PaperForm(prefix=f"paper{side}")]


def read_paper(record: Record, values: Values) -> tuple[Standing, ...]:
    sides = record.seating.sides
    return tuple(read(PaperForm, values, f"paper{side}").standing() for side in sides)


def paper_values(score: GameScore) -> dict[str, str]:
    figures = enumerate(map(asdict, score.record.start or ()))
    return {f"paper{side}-{name}": str(n) for side, each in figures for name, n in each.items()}
