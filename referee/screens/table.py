"""The table that the referee and the rulebook speak of, in a game or outside one."""

from dataclasses import dataclass, replace
from typing import Self

from referee.errors import ImpossibleError
from referee.record.people import Person, people_of
from referee.rules.deck import Deck, deck_for
from referee.rules.options import Rules
from referee.rules.seating import Seating
from referee.scoring.penalty import penalty_cost
from referee.scoring.replay import GameScore, HandScore


@dataclass(frozen=True)
class Table:
    rules: Rules
    seating: Seating
    score: GameScore | None = None
    hands: tuple[HandScore, ...] = ()
    """In a game, the hands that a dispute could be about, the likeliest first."""

    @property
    def hand(self) -> HandScore | None:
        return self.hands[0] if self.hands else None

    @property
    def deck(self) -> Deck:
        return deck_for(self.rules, len(self.seating.players))

    @property
    def challenge_cost(self) -> str:
        """Such as “3 books”."""
        is_first = bool(self.score and self.hand and self.score.record.bids_itself(self.hand.index))
        return penalty_cost(self.rules, len(self.seating.sides), is_first)

    @property
    def people(self) -> list[Person]:
        """Everyone who could be accused, in any of its hands."""
        found = [person for hand in self.hands for person in hand.people]
        return list(dict.fromkeys(found)) or people_of(self.seating.players)

    def key_of(self, person: Person) -> int | None:
        """How a link names someone, in a game."""
        return self.score.record.people().index(person) if self.score else None

    def person_at(self, key: int | None) -> Person | None:
        everyone = self.score.record.people() if self.score else []
        found = (person for place, person in enumerate(everyone) if place == key)
        return next((person for person in found if person in self.people), None)

    def with_person(self, person: Person | None) -> Self:
        """The table as it was while this person had their seat."""
        return replace(self, seating=person.seated(self.seating)) if person else self


def _unfinished(score: GameScore) -> list[HandScore]:
    """The hand in play, if it can still be ruled on."""
    was_begun = score.is_stopped_early and (score.in_play.hand.has_bids or not score.counted)
    return [score.in_play] if was_begun or not score.outcome else []


def table_of(score: GameScore, number: int | None, is_dealt: bool) -> Table:
    """For a dispute about cards. Until the next hand's bids, that is likelier the last hand's."""
    hands = [*score.counted[-1:], *_unfinished(score)]
    if score.in_play.hand.has_every_bid or is_dealt:
        hands.reverse()
    if number is not None:
        if not 1 <= number <= len(score.hands):
            raise ImpossibleError(f"There is no hand {number}.")
        named = score.hands[number - 1]
        hands = [named, *(hand for hand in hands if hand is not named)]
    return Table(score.record.rules, hands[0].seating, score, tuple(hands))


def table_for_talk(score: GameScore, is_dealt: bool) -> Table:
    """Talk can come at any time, so it is the hand in play's. A deal rests on the scored ones."""
    scored = [] if is_dealt else score.counted[-1:]
    hands = (*_unfinished(score), *scored)
    return Table(score.record.rules, hands[0].seating, score, hands)
