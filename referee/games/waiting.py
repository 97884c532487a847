"""Changing tonight's waiting list."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from referee.games.game import Game, load_game
from referee.games.room import now_playing
from referee.games.writing import tonight
from referee.standings.night import night_of
from referee.standings.waiting import (
    MOST_WAITING,
    WaitingList,
    getting_up,
    names_in,
    put_back,
    without,
)
from referee.storage import merges, waiting
from referee.storage.database import Database
from referee.storage.waiting import Waiting


def tonights(db: Database) -> Waiting:
    return waiting.of_night(db, tonight())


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
    kept, players = tonights(db), game.score.in_play.seating.players
    every_name = merges.standing(db).every_name
    line = without(kept.line, every_name(players))
    if after and is_tonights(after.record.updated):
        placed = every_name((*players, *names_in(line), *now_playing(db)))
        line += getting_up(after.score, placed)
    if line != kept.line:
        line = line[:MOST_WAITING]
        changed = kept.changed_by | {game.id: (kept.line, line)}
        waiting.put(db, Waiting(kept.night, line, None, changed))


def forget_new_game(db: Database, game_id: str) -> None:
    """Put the list back as it was before the game began, but for who has come and gone since."""
    kept = tonights(db)
    changed = dict(kept.changed_by)
    if game_id in changed:
        line = put_back(*changed.pop(game_id), kept.line)
        waiting.put(db, Waiting(kept.night, line, None, changed))


def note_newcomers(db: Database, before: Game) -> None:
    """Someone who has since sat in, or had their name added to a game in play, waits no longer."""
    with db.transaction():
        kept, score = tonights(db), load_game(db, before.id).score
        newcomers = set(score.in_play.seating.players) - set(before.score.in_play.seating.players)
        line = without(kept.line, merges.standing(db).every_name(newcomers))
        if line != kept.line and not score.outcome:
            waiting.put(db, replace(kept, line=line, before=None))


def is_tonights(moment: datetime | None) -> bool:
    return moment is not None and night_of(moment) == tonight()
