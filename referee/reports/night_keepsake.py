"""A night laid out for the fridge: what its page and its PDF both show."""

from dataclasses import dataclass

from referee.reports import chart as layout
from referee.reports.best_moment import best_moment, best_of_games
from referee.reports.chart import Chart, Series
from referee.reports.night import Night, NightGame
from referee.standings.tally import Tally, TallyLine
from referee.words import count, figure

_LONG_HEADLINE = 32
_MOST_PIPS = 10
_MOST_LINES_IN_ONE_COLUMN = 4
_MOST_GAMES_TWO_ACROSS = 4
_MOST_GAMES_THREE_ACROSS = 9
_MOST_GAMES_WITH_MOMENTS = 6


@dataclass(frozen=True)
class Standing:
    name: str
    pips: str
    """A spade for each win."""
    record: str
    leads: bool


@dataclass(frozen=True)
class Standings:
    heading: str
    lines: tuple[Standing, ...]
    columns: int


@dataclass(frozen=True)
class Side:
    name: str
    total: str
    has_won: bool
    line: Series | None


@dataclass(frozen=True)
class Card:
    """One game."""

    game_id: str
    caption: str
    headline: str
    chart: Chart | None
    sides: tuple[Side, ...]
    story: str


@dataclass(frozen=True)
class NightKeepsake:
    night: Night
    boast: str
    """Such as “3 wins in 4 games”. Empty for a single game, or until somebody has won."""
    standings: tuple[Standings, ...]
    moment_heading: str
    moment: str
    cards: tuple[Card, ...]
    columns: int

    @property
    def has_long_headline(self) -> bool:
        return len(self.night.headline) > _LONG_HEADLINE

    @property
    def chart_box(self) -> tuple[int, int, int, int]:
        """Left, top, width and height of what the cards show of a chart, in its units."""
        return layout.LEFT, layout.TOP, layout.RIGHT - layout.LEFT, layout.BOTTOM - layout.TOP


def lay_out_night(night: Night) -> NightKeepsake:
    games = len(night.games)
    # With one game, its own card tells the moment.
    best = best_of_games(game.score for game in night.games) if games > 1 else None
    columns = 1 + sum(
        games > most for most in (1, _MOST_GAMES_TWO_ACROSS, _MOST_GAMES_THREE_ACROSS)
    )
    has_room = games <= _MOST_GAMES_WITH_MOMENTS
    return NightKeepsake(
        night=night,
        boast=_boast(night.tallies[0]) if night.tallies and games > 1 else "",
        standings=tuple(map(_standings, night.tallies)),
        moment_heading=f"The best moment, from game {best[0]}" if best else "",
        moment=best[1].text if best else "",
        cards=tuple(
            _card(number, game, tells_moment=has_room and not (best and best[0] == number))
            for number, game in enumerate(night.games, 1)
        ),
        columns=columns,
    )


def _boast(tally: Tally) -> str:
    first, *others = tally.leaders
    wins = count(first.wins, "win")
    return f"{wins} each" if others else f"{wins} in {count(first.games, 'game')}"


def _standings(tally: Tally) -> Standings:
    def standing(line: TallyLine) -> Standing:
        pips = "♠" * min(line.wins, _MOST_PIPS) + "…" * (line.wins > _MOST_PIPS)
        return Standing(line.name, pips, f"{line.wins} of {line.games}", line in tally.leaders)

    columns = 1 if len(tally.lines) <= _MOST_LINES_IN_ONE_COLUMN else 2
    return Standings(tally.heading, tuple(map(standing, tally.lines)), columns)


def _card(number: int, game: NightGame, tells_moment: bool) -> Card:
    score = game.score
    chart, winner = layout.chart(score), score.outcome.winner if score.outcome else None
    lines = chart.series if chart else (None,) * len(score.totals)
    sides = (
        Side(name, figure(score.totals[side]), side == winner, lines[side])
        for side, name in enumerate(score.seating.side_names)
    )
    moment = best_moment(score) if tells_moment else None
    why = "" if moment and moment.is_the_ending else game.why
    story = " ".join(filter(None, (why, moment.text if moment else "", game.who)))
    caption = f"Game {number} · {game.detail}"
    return Card(game.id, caption, game.headline, chart, tuple(sides), story)
