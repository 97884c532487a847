"""What the table decides about an incident."""

from flask import request
from wtforms import Form

from referee.errors import ImpossibleError
from referee.record.incident import CHALLENGE_DECISIONS, Decision, Incident
from referee.scoring.replay import HandScore
from referee.screens.rulings import called_without_cards
from referee.screens.verdict import VerdictScreen
from referee.steps.step import Step
from referee.web.forms.fields import Text, WholeNumber, one_of
from referee.web.forms.older import read_sameness


class DecisionForm(Form):
    decision = one_of("The decision", CHALLENGE_DECISIONS)
    index = Text()
    same = Text()
    challenger = WholeNumber("The challenger")

    def step(self, verdict: VerdictScreen) -> Step:
        if verdict.placing is None:
            raise ImpossibleError("Only a game has a score sheet.")
        incident = verdict.incident(Decision(self.decision.data), self.challenger.data)
        answer = read_sameness(self.same.data, self.index.data, verdict.placing)
        return verdict.placing.step(answer, incident)


def sent_decision() -> Decision | None:
    return next(
        (each for each in CHALLENGE_DECISIONS if each == request.form.get("decision")), None
    )


class WhoForm(Form):
    """A challenge with no cards. Each number is a place among the hand's people."""

    reneged = WholeNumber("The player")
    miscalled = WholeNumber("The player")
    index = Text()

    def incident(self, hand: HandScore) -> Incident:
        answers = {Decision.RENEGE: self.reneged.data, Decision.NOT_PROVEN: self.miscalled.data}
        for decision, place in answers.items():
            if place is not None and 0 <= place < len(hand.people):
                return called_without_cards(hand, hand.people[place], decision)
        raise ImpossibleError("Tap who reneged, or who called it wrongly.")
