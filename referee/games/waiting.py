"""Changing tonight's waiting list."""

from collections.abc import Callable
from dataclasses import replace

from referee.games.game import Game
from referee.games.writing import now
from referee.standings.night import night_of
from referee.standings.waiting import (
    MOST_WAITING,
    WaitingList,
    getting_up,
    names_in,
    parties_of,
    without,
)
from referee.storage import waiting
from referee.storage.database import Database
from referee.storage.waiting import Waiting


def tonights(db: Database) -> Waiting:
    return waiting.of_night(db, night_of(now()))


def change_list(db: Database, change: Callable[[WaitingList], WaitingList]) -> None:
    with db.transaction():
        kept = tonights(db)
        if (line := change(kept.line)) != kept.line:
            waiting.put(db, replace(kept, line=line, before=kept.line))


def undo_change(db: Database) -> None:
    with db.transaction():
        kept = tonights(db)
        if kept.before is not None:
            waiting.put(db, replace(kept, line=kept.before, before=None))


def note_new_game(db: Database, game: Game, after: Game | None) -> None:
    """Its players leave the list, and those who got up for them go to the back."""
    kept, players = tonights(db), game.record.players
    called = parties_of(kept.line, players)
    line = without(kept.line, players)
    if after and is_tonights(after):
        line += without(getting_up(after.score, players), names_in(line))
    if line != kept.line:
        waiting.put(
            db, Waiting(kept.night, line[:MOST_WAITING], None, kept.called | {game.id: called})
        )


def forget_new_game(db: Database, game: Game, after: Game | None) -> None:
    """Those who were called are first in line again, and those who got up are at their table."""
    kept = tonights(db)
    called = dict(kept.called)
    if (returning := called.pop(game.id, None)) is not None:
        rest = without(kept.line, after.score.in_play.seating.players if after else ())
        line = returning + without(rest, names_in(returning))
        waiting.put(db, Waiting(kept.night, line, None, called))


def is_tonights(game: Game) -> bool:
    return bool(game.record.updated and night_of(game.record.updated) == night_of(now()))
