"""Changing tonight's waiting list."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial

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
    kept, players, standing = tonights(db), _players(game), merges.standing(db)
    line = without(kept.line, standing.every_name(players))
    if after and is_tonights(after.record.updated):
        placed = (*players, *names_in(line), *now_playing(db))
        # Not by every name: two merged names that both sat in that game were two people there.
        people = set(map(standing.person, placed))
        same = (name for name in standing.in_game(after.record) if standing.person(name) in people)
        line += getting_up(after.score, (*placed, *same))
    _put_change(db, kept, game.id, line[:MOST_WAITING])


def forget_new_game(db: Database, game_id: str) -> None:
    """With anyone who sat in at it."""
    for cause in reversed(tonights(db).changed_by):
        if cause.partition(" ")[0] == game_id:
            _forget_change(db, cause)


def note_newcomers(db: Database, before: Game) -> None:
    """Someone who has since sat in, or had their name added to a game in play, waits no longer."""
    with db.transaction():
        kept, game = tonights(db), load_game(db, before.id)
        newcomers = _players(game) - _players(before)
        if newcomers and not game.score.outcome:
            line = without(kept.line, merges.standing(db).every_name(newcomers))
            _put_change(db, kept, _sitting_in(game, newcomers), line)


def note_undo_or_redo(db: Database, before: Game, after: Game) -> None:
    """Whoever it took out of the game gets their place in line back."""
    if _players(after) != _players(before):
        _forget_change(db, _sitting_in(after, _players(before) - _players(after)))
        note_newcomers(db, before)


def is_tonights(moment: datetime | None) -> bool:
    return moment is not None and night_of(moment) == tonight()


def _players(game: Game) -> set[str]:
    return set(game.score.in_play.seating.players)


def _sitting_in(game: Game, names: set[str]) -> str:
    return f"{game.id} {sorted(names)}"


def _put_change(db: Database, kept: Waiting, cause: str, line: WaitingList) -> None:
    if line != kept.line:
        earlier = {key: lists for key, lists in kept.changed_by.items() if key != cause}
        waiting.put(db, Waiting(kept.night, line, None, earlier | {cause: (kept.line, line)}))


def _forget_change(db: Database, cause: str) -> None:
    """Put the list back as it was before a game began or a sit-in, but for later changes.

    Those forget it too, or taking one of them back would bring it in again.
    """
    kept = tonights(db)
    if cause in kept.changed_by:
        changed, causes = dict(kept.changed_by), [*kept.changed_by]
        reverse = partial(put_back, *changed.pop(cause))
        for later in causes[causes.index(cause) + 1 :]:
            before, after = changed[later]
            changed[later] = reverse(before), reverse(after)
        waiting.put(db, Waiting(kept.night, reverse(kept.line), None, changed))
