"""The room board: every table's score on one screen, and who is next."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt

from referee.scoring.replay import GameScore
from referee.screens.board import LONG_NAME, captions
from referee.steps.dealt_hand import DealtHand
from referee.wording.sheet import hand_title
from referee.words import count, figure

MOST_TABLES = 16


@dataclass(frozen=True)
class Side:
    name: str
    total: str
    caption: str
    has_won: bool


@dataclass(frozen=True)
class Tile:
    title: str
    score: GameScore
    sides: tuple[Side, ...]
    digits: int
    has_long_names: bool


@dataclass(frozen=True)
class Room:
    tiles: tuple[Tile, ...]
    across: int
    down: int
    left_out: str
    """Says how many tables there is no room for."""


def room_screen(tables: Sequence[tuple[int, GameScore, DealtHand | None]]) -> Room:
    """Each table comes with its number. With too many, those that have finished give way."""
    kept = sorted(tables, key=lambda table: table[1].outcome is not None)[:MOST_TABLES]
    kept.sort(key=lambda table: table[0])
    across, more = max(ceil(sqrt(len(kept))), 1), len(tables) - len(kept)
    return Room(
        tiles=tuple(_tile(*table) for table in kept),
        across=across,
        down=max(ceil(len(kept) / across), 1),
        left_out=f"{count(more, 'more table')} not shown" if more else "",
    )


def _tile(number: int, score: GameScore, dealt: DealtHand | None) -> Tile:
    names, totals = score.seating.side_names, [*map(figure, score.totals)]
    winner = score.outcome.winner if score.outcome else None
    is_bidding = not (score.outcome or score.record.bids_itself(score.in_play.index))
    return Tile(
        title=f"Table {number} · {'over' if score.outcome else hand_title(score).lower()}",
        score=score,
        sides=tuple(
            Side(
                _whole_names(names[side]),
                totals[side],
                caption or "To bid" * is_bidding,
                side == winner,
            )
            for side, caption in enumerate(captions(score, dealt))
        ),
        digits=max(map(len, totals)),
        has_long_names=max(map(len, names)) > LONG_NAME,
    )


def _whole_names(side_name: str) -> str:
    """A line then breaks between partners, and not inside one's name."""
    return " & ".join(name.replace(" ", "\N{NO-BREAK SPACE}") for name in side_name.split(" & "))
