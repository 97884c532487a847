"""What one game adds to the records of its players and partnerships."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache

from referee.record.incident import Decision
from referee.record.people import Person
from referee.rules.seating import Seating
from referee.scoring.lines import Mark
from referee.scoring.replay import GameScore, HandScore
from referee.words import person_key

TALLIES = (
    "hands",
    "bids",
    "bids_made",
    "nils",
    "nils_made",
    "blinds",
    "blinds_made",
    "bostons",
    "reneges",
    "challenges_lost",
)
WON, LOST, NO_RESULT = "W", "L", ""
# No name can hold a line break, so a pair's key is never a person's.
PAIR_JOIN = "\n"
_AS_WRITTEN: Mapping[str, str] = {}


@dataclass
class Appearance:
    party: str
    """The key of a person, or of a pair."""
    name: str
    is_pair: bool
    side: int
    result: str = NO_RESULT
    tallies: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True)
class Career:
    """What all of their games add up to, for one player or pair."""

    party: str
    name: str
    is_pair: bool
    results: str
    """One letter for each game won or lost, oldest first."""
    tallies: Mapping[str, int]

    @property
    def wins(self) -> int:
        return self.results.count(WON)


def appearances(score: GameScore, counted_as: Mapping[str, str] = _AS_WRITTEN) -> list[Appearance]:
    """A substitute gets only their own hands. The result goes to whoever played a seat most.

    `counted_as` has the name that a merged one goes by.
    """
    found: dict[str, Appearance] = {}

    @cache  # Most games have one lineup, however many hands.
    def credit(written: tuple[str, ...], side: int) -> list[tuple[Appearance, range]]:
        credited, players = [], [counted_as.get(name, name) for name in written]
        seats, seated = score.seating.seats_of(side), [*map(person_key, players)]
        alone = [seats[place : place + 1] for place in range(len(seats))]
        for party in [*alone, seats] if len(seats) > 1 else alone:
            names = sorted((players[seat] for seat in party), key=person_key)
            # Two players of one name, which a file can hold, cannot be told apart.
            if all(name and seated.count(person_key(name)) == 1 for name in names):
                key = PAIR_JOIN.join(map(person_key, names))
                fresh = Appearance(key, " & ".join(names), len(party) > 1, side)
                credited.append((found.setdefault(key, fresh), party))
        return credited

    for side in score.seating.sides:
        for hand in score.counted:
            for appearance, seats in credit(hand.seating.players, side):
                appearance.tallies.update(_tallies(hand, side, seats))
        for appearance, _ in credit(regulars(score).players, side):
            if score.outcome and score.outcome.winner is not None:
                appearance.side = side
                appearance.result = WON if score.outcome.winner == side else LOST
    for hand, person in _reneges(score):
        lineup, side = person.seated(hand.seating).players, hand.seating.side_of(person.seat)
        for appearance, seats in credit(lineup, side):
            appearance.tallies["reneges"] += person.seat in seats
    return list(found.values())


def _reneges(score: GameScore) -> Iterator[tuple[HandScore, Person]]:
    """Each with who did it, who may have left before the hand ended."""
    for hand in score.counted:
        for each in hand.incidents:
            person = each.person(hand.seating)
            if each.decision is not Decision.RENEGE or person is None:
                continue
            # A ruling calls an unnamed player who has left by the seat's stand-in name.
            if person.name != hand.seating.stand_in_name(person.seat) or person in hand.people:
                yield hand, person


def regulars(score: GameScore) -> Seating:
    """Who played the most hands in each seat; on a tie, whoever finished."""
    lineups = [hand.seating.players for hand in reversed(score.counted)] or [score.seating.players]
    return Seating(tuple(map(_most_often, zip(*lineups, strict=True))), score.seating.partners)


def _most_often(names: Iterable[str]) -> str:
    return Counter(names).most_common(1)[0][0]


def _tallies(hand: HandScore, side: int, seats: range) -> dict[str, int]:
    scored, entry = hand.sides[side], hand.sides[side].entry
    return {
        "hands": 1,
        "bids": int(bool(entry.bid)),
        "bids_made": int(scored.made_bid),
        "nils": sum(nil.seat in seats for nil in entry.nils),
        "nils_made": sum(seat in seats for seat in scored.nils_made),
        "blinds": int(entry.blind),
        "blinds_made": int(entry.blind and scored.made_bid),
        "bostons": int(Mark.BOSTON in scored.marks),
        "challenges_lost": entry.challenges_lost,
    }


def streaks(results: str) -> tuple[int, str]:
    """From results in order: the longest run of wins, and the run that is going now."""
    longest = max(map(len, results.split(LOST)))
    if not results:
        return longest, ""
    return longest, f"{'won' if results[-1] == WON else 'lost'} {streak_length(results)}"


def streak_length(results: str) -> int:
    """How many games in a row have gone the way of the latest."""
    return len(results) - len(results.rstrip(results[-1:]))
