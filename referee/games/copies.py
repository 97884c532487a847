"""Other copies of a game: kept when two went different ways, until one is chosen or dropped.

A copy is stored as a game of its own that names the game in `copy_of`. It cannot be played, and
counts in nobody's records.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from referee.errors import NotFoundError
from referee.formats.identity import copy_id_for
from referee.formats.records import check_fits_a_backup
from referee.games.game import Game, load_game, log_of, readable_game, scored_afresh, with_changes
from referee.games.index import redate
from referee.games.logs import joined
from referee.games.matching import hands_only_in
from referee.games.undoing import set_deleted
from referee.games.writing import (
    Tap,
    append,
    line,
    next_version,
    now,
    once,
    touched,
)
from referee.record.game import Record
from referee.record.log import Action, Change, Facts, Occurrence
from referee.steps.differences import compare, facts_at
from referee.storage import copies, versions
from referee.storage.database import Database


def copies_of(db: Database, game_id: str) -> list[Game]:
    """Those that have not been dropped."""
    found = (readable_game(db, each) for each in copies.ids_for(db, game_id))
    return [copy for copy in found if copy and not copy.version.deleted]


def put_record(
    db: Database,
    current: Game | None,
    record: Record,
    log: Sequence[Change],
    deleted: bool = False,
    tap: Tap | None = None,
) -> Game:
    """Store a whole record, with `log` as its whole log. Any earlier versions stay below it."""
    version = replace(next_version(current, record, tap or Tap()), deleted=deleted)
    check_fits_a_backup(version.record)
    if current is None and (earlier := versions.latest(db, version.game_id)):
        version = replace(version, revision=earlier.revision + 1)
    game = append(db, current, Game(version, scored_afresh(version.record)))
    versions.replace_changes(db, game.id, log)
    redate(db, game)
    return game


def keep_copy(db: Database, game_id: str, record: Record, dropped: bool = False) -> Game:
    copy_id = copy_id_for(game_id, record)
    record = replace(record, id=copy_id, copy_of=game_id)
    copy = put_record(db, None, record, record.changes, dropped)
    copies.add(db, copy_id, game_id)
    return copy


def keep_if_it_has_more(db: Database, game: Game, other: Record) -> bool:
    """Keep `other` as a copy, if neither the game nor any of its copies has all of its hands."""
    if not all(hands_only_in(other, each.record) for each in (game, *copies_of(db, game.id))):
        return False
    drop_outgrown(db, keep_copy(db, game.id, other))
    return True


def drop_outgrown(db: Database, newcomer: Game) -> None:
    """Drop the copies that have no hand that `newcomer` lacks, so that they do not pile up."""
    for copy in copies_of(db, newcomer.record.copy_of or newcomer.id):
        if copy.id != newcomer.id and not hands_only_in(copy.record, newcomer.record):
            set_deleted(db, copy.id, True)


def drop_copy(db: Database, game_id: str, copy_id: str) -> None:
    with db.transaction():
        set_deleted(db, _kept(db, game_id, copy_id).id, True)


def _kept(db: Database, game_id: str, copy_id: str) -> Game:
    for copy in copies_of(db, game_id):
        if copy.id == copy_id:
            return copy
    raise NotFoundError("That copy has been dropped or chosen already.")


def choose_copy(db: Database, game_id: str, copy_id: str, tap: Tap) -> Game:
    """The copy becomes the game, and the game as it was becomes a copy."""

    def swap(game: Game) -> Game:
        copy = _kept(db, game_id, copy_id)
        was = with_changes(db, game)
        record = touched(game, replace(copy.record, id=game_id, copy_of=None))
        chosen = put_record(db, game, record, was.changes, tap=tap)
        _trade(db, was, chosen, copy, compare(game.score, chosen.score))
        return chosen

    return once(db, game_id, tap, swap)


def travelling(
    db: Database, game_id: str, tap: Tap, travel: Callable[[Database, str, Tap], Game]
) -> Game:
    """An Undo or Redo. If it leads to a kept copy, the two trade places and no hand is lost."""
    with db.transaction():
        before, kept = load_game(db, game_id), copies_of(db, game_id)
        was = with_changes(db, before) if kept else before.record
        after = travel(db, game_id, tap)
        twin = next((c for c in kept if c.record.content() == after.record.content()), None)
        if twin and after.version.revision > before.version.revision:
            _trade(db, was, after, twin, facts_at(after.score))
        return after


def _trade(db: Database, was: Record, game: Game, copy: Game, effect: Facts) -> None:
    log = joined(log_of(db, game), log_of(db, copy), theirs_alone=True)
    facts = replace(effect, occurrences=(Occurrence.CHOSE_COPY, *effect.occurrences))
    versions.replace_changes(db, game.id, [*log, line(now(), Action.IMPORT, facts)])
    redate(db, game)
    set_deleted(db, copy.id, True)
    keep_copy(db, game.id, was)
