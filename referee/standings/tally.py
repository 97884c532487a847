"""Who won a night's games. Teams and solo players are counted apart."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from referee.rules.seating import Seating
from referee.scoring.replay import GameScore
from referee.standings.appearances import regulars
from referee.standings.merges import NO_MERGES, Merges
from referee.words import person_key

_People = frozenset[str]


@dataclass(frozen=True)
class TallyLine:
    name: str
    wins: int
    games: int
    """Those that somebody won."""


@dataclass(frozen=True)
class Tally:
    of_teams: bool
    lines: tuple[TallyLine, ...]
    """Most wins first, then fewest losses. Never empty."""

    @property
    def heading(self) -> str:
        return "Teams" if self.of_teams else "Solo"

    @property
    def leaders(self) -> tuple[TallyLine, ...]:
        best = self.lines[0]
        return tuple(
            each for each in self.lines if (each.wins, each.games) == (best.wins, best.games)
        )


def night_tallies(
    scores: Sequence[GameScore], merges: Merges = NO_MERGES, latest: GameScore | None = None
) -> tuple[Tally, ...]:
    """One for teams and one for solo players, if they won anything. The busier comes first.

    Partners are one side whichever seats they took. The sides of `latest` go by the names of
    those who finished it.
    """
    won = [each for each in scores if _winners(each, merges)]
    names: dict[_People, str] = {}
    for score in won:
        names = _named(score, regulars(score), merges) | names
    if latest:
        names |= _named(latest, latest.seating, merges)
    return tuple(
        Tally(teams, _lines([s for s in won if s.seating.partners == teams], names, merges))
        for teams, _ in Counter(each.seating.partners for each in won).most_common()
    )


def wins_of_winner(score: GameScore, games: Iterable[GameScore], merges: Merges) -> int:
    """How many of `games` were won by the people who won `score`."""
    winners = _winners(score, merges)
    return sum(_winners(each, merges) == winners for each in games) if winners else 0


def _lines(
    won: Sequence[GameScore], names: Mapping[_People, str], merges: Merges
) -> tuple[TallyLine, ...]:
    wins = Counter(_winners(score, merges) for score in won)
    games = Counter(side for score in won for side in _sides(score, merges))
    order = sorted(games, key=lambda side: (-wins[side], games[side]))
    return tuple(TallyLine(names[side], wins[side], games[side]) for side in order)


def _named(score: GameScore, shown: Seating, merges: Merges) -> dict[_People, str]:
    names = merges.seated(shown, score.record).side_names
    return dict(zip(_sides(score, merges), names, strict=True))


def _winners(score: GameScore, merges: Merges) -> _People | None:
    side = score.outcome.winner if score.outcome else None
    return None if side is None else _sides(score, merges)[side]


def _sides(score: GameScore, merges: Merges) -> list[_People]:
    """The people whom the records credit, for each side."""
    seating = merges.seated(regulars(score), score.record)
    return [
        frozenset(person_key(seating.names[seat]) for seat in seating.seats_of(side))
        for side in seating.sides
    ]
