"""Where a ruling goes: onto an incident that the game has, or onto a hand as a new one."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.errors import NotFoundError, UnansweredError
from referee.record.incident import Decision, Incident
from referee.rules.ids import Rule
from referee.scoring.replay import GameScore, HandScore
from referee.steps.rulings import RuleAgain, RuleOn
from referee.steps.sameness import Earlier, might_be, ruled_already
from referee.wording.rulings import ruling_text

FIELD = "index"
ANOTHER = "another-"


@dataclass(frozen=True)
class Answer:
    value: str
    label: str
    detail: str = ""


@dataclass(frozen=True)
class Placing:
    hands: Sequence[HandScore]
    """Those that could take a new incident, the likeliest first."""
    ruled: Earlier | None = None
    """The incident that this is known to be, so that nothing is asked."""
    doubts: Sequence[Earlier] = ()
    proposed: Decision | None = None

    @property
    def question(self) -> str:
        return "Is it one that is on the sheet already?" if self.doubts else "It goes on"

    @property
    def answers(self) -> list[Answer]:
        """Empty when there is nothing to choose."""
        hands = sorted(self.hands, key=lambda hand: hand.index)
        if self.doubts:
            same = [Answer(_same(e), "The same one", self._describe(e)) for e in self.doubts]
            return same + [Answer(_another(h), "Another one", _hand_label(h)) for h in hands]
        is_a_choice = len(hands) > 1 and not self.ruled
        return [Answer(str(hand.index), _hand_label(hand)) for hand in hands if is_a_choice]

    @property
    def usual(self) -> str:
        """The answer that is lit at first. A doubt has none, since only the table knows."""
        return "" if self.doubts or not self.hands else str(self.hands[0].index)

    def step(self, answer: str, incident: Incident) -> RuleOn | RuleAgain:
        for earlier in [self.ruled] if self.ruled else self.doubts:
            if earlier is self.ruled or answer == _same(earlier):
                return RuleAgain(earlier.incident.id or 0, incident)
        for hand in self.hands:
            if (answer or self.usual) == (_another(hand) if self.doubts else str(hand.index)):
                return RuleOn(hand.index, incident)
        if self.doubts:
            raise UnansweredError(
                f"Hand {self.doubts[0].hand.number} has a challenge already. "
                "Say whether this is the same one.",
                FIELD,
                Rule.RENEGE,
            )
        raise NotFoundError("There is no hand like that for it to go on.")

    def _describe(self, earlier: Earlier) -> str:
        old = earlier.incident
        text = f"Hand {earlier.hand.number}: {ruling_text(old, earlier.hand.seating)}"
        is_reversed = self.proposed not in (None, old.decision) and not (old.is_held or old.is_bare)
        return f"{text} This would overturn that ruling." if is_reversed else text


def placing(
    score: GameScore,
    hands: Sequence[HandScore],
    incident: Incident,
    proposed: Decision | None = None,
    must_ask: bool = False,
) -> Placing:
    """`must_ask` is for when the table says that the same cards came up in two hands."""
    ruled = ruled_already(score, hands, incident)
    free = [hand for hand in hands if not any(map(incident.is_same_play, hand.incidents))]
    if ruled and not (must_ask and free):
        return Placing(free, ruled)
    return Placing(free, None, might_be(score, hands, incident), proposed)


def _same(earlier: Earlier) -> str:
    return f"same-{earlier.incident.id}"


def _another(hand: HandScore) -> str:
    return f"{ANOTHER}{hand.index}"


def _hand_label(hand: HandScore) -> str:
    return f"Hand {hand.number}, {'scored' if hand.hand.finished else 'in play'}"
