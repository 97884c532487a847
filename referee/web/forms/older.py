"""Forms as earlier releases drew them. A phone can send one up to 30 days late."""

from wtforms import Form

from referee.errors import ImpossibleError
from referee.record.charges import bare_challenge
from referee.record.checks import MAX_CHALLENGES
from referee.record.incident import Incident, IncidentKind
from referee.rules.seating import Seating
from referee.scoring.replay import HandScore
from referee.screens.placing import ANOTHER, Placing
from referee.web.forms.fields import Values, WholeNumber, read
from referee.web.forms.prices import PenaltyForm


class CounterForm(Form):
    challenges_lost = WholeNumber("A count of lost challenges")


def read_counters(values: Values, hand: HandScore) -> tuple[list[Incident], list[int]]:
    """The incidents that its counters and ticks add, and the ids of those that they withdraw."""
    added, gone = [], []
    for side in hand.seating.sides:
        own = [each for each in hand.incidents if each.side == side]
        lost = [each for each in own if each.loses_challenge]
        wanted = read(CounterForm, values, f"side{side}").challenges_lost.data
        if wanted is not None:
            if not 0 <= wanted <= MAX_CHALLENGES:
                raise ImpossibleError(
                    f"The count of lost challenges must be from 0 to {MAX_CHALLENGES}."
                )
            added += [bare_challenge(side)] * (wanted - len(lost))
            gone += lost[wanted:]
        priced = enumerate(each for each in own if each.adjustment)
        gone += [each for place, each in priced if str(place) in values.getlist(f"side{side}-drop")]
    return added, [each.id or 0 for each in gone]


def read_penalty(values: Values, seating: Seating) -> list[Incident]:
    """The penalty in a hand's drawer, if it has one."""
    penalty = read(PenaltyForm, values, "penalty")
    if penalty.is_empty:
        return []
    seating.check_side(penalty.side.data, "The penalty")
    return [penalty.incident(IncidentKind.PENALTY)]


def read_sameness(same: str, index: str, placing: Placing) -> str:
    """The answer that its “same one?” and its choice of hand add up to."""
    if not placing.doubts or same not in ("yes", "no"):
        return index
    return placing.answers[0].value if same == "yes" else f"{ANOTHER}{index}"
