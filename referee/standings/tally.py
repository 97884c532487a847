"""Who won a night's games. Teams and solo players are counted apart."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from referee.rules.seating import Seating
from referee.scoring.replay import GameScore
from referee.standings.appearances import regulars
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
        return tuple(line for line in self.lines if line.wins == self.lines[0].wins)


def night_tallies(
    scores: Sequence[GameScore], latest: GameScore | None = None
) -> tuple[Tally, ...]:
    """One for teams and one for solo players, if they won anything. The busier comes first.

    Partners are one side whichever seats they took. The sides of `latest` go by the names of
    those who finished it.
    """
    kinds = Counter(score.seating.partners for score in scores if _winner(score) is not None)
    return tuple(
        Tally(teams, _lines([each for each in scores if each.seating.partners == teams], latest))
        for teams, _ in kinds.most_common()
    )


def wins_of_winner(score: GameScore, games: Iterable[GameScore]) -> int:
    """How many of `games` were won by the people who won `score`."""
    won = [_winners(each) for each in games]
    return won.count(winners) if (winners := _winners(score)) else 0


def _lines(scores: Sequence[GameScore], latest: GameScore | None) -> tuple[TallyLine, ...]:
    names = _named(regulars(latest), latest.seating) if latest else {}
    wins: Counter[_People] = Counter()
    games: Counter[_People] = Counter()
    for score in scores:
        if winners := _winners(score):
            seating = regulars(score)
            names = _named(seating, seating) | names
            games.update(_sides(seating))
            wins[winners] += 1
    order = sorted(games, key=lambda side: (-wins[side], games[side]))
    return tuple(TallyLine(names[side], wins[side], games[side]) for side in order)


def _named(credited: Seating, shown: Seating) -> dict[_People, str]:
    return dict(zip(_sides(credited), shown.side_names, strict=True))


def _winner(score: GameScore) -> int | None:
    return score.outcome.winner if score.outcome else None


def _winners(score: GameScore) -> _People | None:
    side = _winner(score)
    return None if side is None else _sides(regulars(score))[side]


def _sides(seating: Seating) -> list[_People]:
    return [
        frozenset(person_key(seating.names[seat]) for seat in seating.seats_of(side))
        for side in seating.sides
    ]
