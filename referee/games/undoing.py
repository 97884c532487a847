"""Undo, Redo, deleting a game and bringing it back. Each appends a version, and loses none."""

from dataclasses import replace

from referee.errors import DamagedGameError, ImpossibleError, NotFoundError
from referee.formats.steps import read_step
from referee.games.game import Game, find_game, load_game, scored
from referee.games.index import reindex
from referee.games.writing import Tap, append, log_and_append, next_version, now, once, touched
from referee.record.log import Action, Change, Occurrence
from referee.steps.step import facts_of, facts_of_undoing
from referee.steps.timing import keeping_the_time
from referee.storage import dealt_hands, versions
from referee.storage.database import Database


def undo(db: Database, game_id: str, tap: Tap) -> Game:
    return once(db, game_id, tap, lambda game: _travel(db, game, tap, Action.UNDO))


def redo(db: Database, game_id: str, tap: Tap) -> Game:
    return once(db, game_id, tap, lambda game: _travel(db, game, tap, Action.REDO))


def _travel(db: Database, game: Game, tap: Tap, action: Action) -> Game:
    undoing, here = action is Action.UNDO, game.version
    revision = here.undo_to if undoing else here.redo_to
    reached = None if revision is None else find_game(db, game.id, revision)
    if reached is None:
        raise ImpossibleError(f"There is nothing to {action}.")
    if dealt_hands.deal(db, game.id):
        raise ImpossibleError(f"A dealt hand is in play. Finish it or throw it in, then {action}.")
    target = reached.version
    earlier, later = (reached, game) if undoing else (game, reached)
    step = None if earlier.is_fallback or later.is_fallback else read_step(later.version.step)
    record = touched(game, reached.record)
    record = keeping_the_time(record, game.record, step, record.updated or now())
    version = replace(
        next_version(game, record, tap),
        undo_to=target.undo_to if undoing else here.revision,
        redo_to=here.revision if undoing else target.redo_to,
        step=target.step,
    )
    facts = (facts_of_undoing if undoing else facts_of)(step, earlier.score, later.score)
    if reached.is_fallback:
        facts = replace(facts, occurrences=(*facts.occurrences, Occurrence.PASSED_OVER_DAMAGE))
    return log_and_append(db, game, Game(version, scored(version.record)), action, facts)


def set_deleted(db: Database, game_id: str, deleted: bool) -> None:
    """Delete a game or bring it back, even a damaged one. For a copy, it means dropped."""
    with db.transaction():
        latest = versions.latest(db, game_id)
        if latest is None:
            raise NotFoundError("There is no such game.")
        if latest.deleted == deleted:
            return
        try:
            game = load_game(db, game_id, even_deleted=True)
        except DamagedGameError:
            versions.add(db, replace(latest, revision=latest.revision + 1, deleted=deleted))
            reindex(db, game_id)
            return
        # A copy stays equal to the file that it came from, so that the file is known again.
        record = game.record if game.record.copy_of else touched(game, game.record)
        version = replace(
            next_version(game, record, Tap()),
            undo_to=game.version.undo_to,
            redo_to=game.version.redo_to,
            deleted=deleted,
            step=game.version.step,
        )
        action, how = (Action.DELETE, "deleted") if deleted else (Action.RESTORE, "brought back")
        change = Change(record.updated or now(), action, f"The game was {how}.")
        append(db, game, Game(version, scored(version.record)), change)
