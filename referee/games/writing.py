"""Every change to a game goes through `append`, inside one transaction."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from referee.errors import DamagedGameError, ImpossibleError, NotFoundError, StaleError
from referee.formats.bounds import possible_time
from referee.formats.identity import id_from
from referee.formats.records import check_fits_a_backup, stored_text
from referee.games.game import Game, find_game, load_game, log_of, scored
from referee.games.index import index_game, reindex
from referee.record.checks import check_record
from referee.record.game import Action, Change, Record
from referee.rules.presets import rules_title
from referee.scoring.replay import GameScore
from referee.steps.differences import describe_change, describe_undo
from referee.storage import dealt_hands, versions
from referee.storage.database import Database
from referee.storage.safety import Occasion
from referee.storage.versions import Version
from referee.wording.sheet import start_text
from referee.words import listed


@dataclass(frozen=True)
class Tap:
    """One tap on one page. Sent again, it has the same id and digest."""

    id: str = ""
    digest: str = ""
    revision: int = 0
    fingerprint: str = ""
    """Of the game as the page showed it. One that comes back from a copy reuses revisions."""

    def is_from(self, game: Game) -> bool:
        if self.fingerprint:
            return self.fingerprint == fingerprint_of(game)
        return self.revision == game.version.revision


def now() -> datetime:
    return possible_time(datetime.now().astimezone())


def fingerprint_of(game: Game) -> str:
    return id_from(game.version.record)


def append(db: Database, current: Game | None, game: Game, *changes: Change) -> Game:
    if (
        current
        and dealt_hands.deal(db, game.id)
        and _deal_rests_on(current.score) != _deal_rests_on(game.score)
    ):
        raise ImpossibleError("A dealt hand is in play. Finish it or throw it in first.")
    if current and current.is_fallback:
        versions.replace_changes(db, game.id, log_of(db, current))
    versions.add(db, game.version)
    for change in changes:
        versions.add_change(db, game.id, change)
    index_game(db, game)
    return game


def _deal_rests_on(score: GameScore) -> object:
    in_play = score.in_play
    bids = [entry.call for entry in in_play.hand.sides]
    return score.record.rules, score.standings, score.outcome, in_play.index, in_play.dealer, bids


def next_version(current: Game | None, record: Record, tap: Tap) -> Version:
    """A version holding `record`, whose undo leads back to `current`."""
    previous = current.version.revision if current else None
    text = stored_text(replace(record, changes=()))
    revision = (previous or 0) + 1
    return Version(record.id or "", revision, tap.id, tap.digest, previous, None, False, text)


def start_game(db: Database, game_id: str, record: Record) -> Game:
    """The id comes from the tap, so that a repeat finds the game already there."""
    check_record(record)
    at, rules = now(), record.rules
    text = f"{listed(record.seating.names)} started: {rules_title(rules)}, to {rules.target}."
    for name, start in record.from_paper():
        text += f" From paper, {name}: {start_text(start)}."
    with db.transaction():
        if existing := find_game(db, game_id):
            return existing
        version = next_version(None, replace(record, id=game_id, started=at, updated=at), Tap())
        return append(
            db, None, Game(version, scored(version.record)), Change(at, Action.START, text)
        )


def save_edit(
    db: Database, game: Game, record: Record, action: Action, tap: Tap, final: bool = False
) -> Game:
    """Inside a transaction in which `game` was loaded. Undo stops at a `final` step."""
    if record == game.record:
        return game
    check_record(record)
    version = next_version(game, touched(game, record), tap)
    check_fits_a_backup(version.record)
    version = replace(version, undo_to=None) if final else version
    return _log(db, game, version, action, describe_change(game.score, scored(version.record)))


def edit_game(
    db: Database, game_id: str, tap: Tap, action: Action, edit: Callable[[Record], Record]
) -> Game:
    return edit_from_score(db, game_id, tap, action, lambda score: edit(score.record))


def edit_from_score(
    db: Database,
    game_id: str,
    tap: Tap,
    action: Action,
    edit: Callable[[GameScore], Record],
) -> Game:
    """For an edit that would otherwise replay the game for itself."""
    return step(db, game_id, tap, lambda g: save_edit(db, g, edit(g.score), action, tap))


def undo(db: Database, game_id: str, tap: Tap) -> Game:
    return step(db, game_id, tap, lambda game: _travel(db, game, tap, Action.UNDO))


def redo(db: Database, game_id: str, tap: Tap) -> Game:
    return step(db, game_id, tap, lambda game: _travel(db, game, tap, Action.REDO))


def set_deleted(db: Database, game_id: str, deleted: bool) -> None:
    """It works on a damaged game too, and for a copy it means dropped."""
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
        )
        if deleted:
            _log(db, game, version, Action.DELETE, "The game was deleted.")
        else:
            _log(db, game, version, Action.RESTORE, "The game was brought back.")


def latest_change(db: Database, game_id: str) -> str:
    return "".join(change.text for change in versions.changes(db, game_id, last=1))


def is_repeat(db: Database, game_id: str, tap: Tap) -> bool:
    return bool(tap.id) and versions.has_request(db, game_id, tap.id, tap.digest)


def refuse_copy(game: Game) -> None:
    if game.record.copy_of:
        raise ImpossibleError("This is another copy of a game. Choose it first, to play on.")


def as_drawn(db: Database, game: Game, tap: Tap) -> Game | None:
    """The earlier version that a request's page showed, if the game came by way of it."""
    if 0 < tap.revision < game.version.revision:
        with suppress(DamagedGameError):
            drawn = find_game(db, game.id, tap.revision)
            return drawn if drawn and tap.is_from(drawn) else None
    return None


def refuse_stale(db: Database, game: Game, tap: Tap) -> None:
    if tap.is_from(game):
        return
    if tap.revision > 0 and as_drawn(db, game, tap) is None:
        raise StaleError("Not saved: the game has gone back to an earlier copy. Check the sheet.")
    missed = min(game.version.revision - tap.revision, 3)
    since = " ".join(change.text for change in versions.changes(db, game.id, missed))
    raise StaleError(f"Not saved: the game changed after this page was opened. {since}")


def step(db: Database, game_id: str, tap: Tap, take: Callable[[Game], Game]) -> Game:
    """Take a step once, however often it is sent, and only from the game as it stands."""
    with db.transaction():
        game = load_game(db, game_id)
        if is_repeat(db, game_id, tap):
            return game
        refuse_copy(game)
        refuse_stale(db, game, tap)
        return take(game)


def _travel(db: Database, game: Game, tap: Tap, action: Action) -> Game:
    undoing, here = action is Action.UNDO, game.version
    revision = here.undo_to if undoing else here.redo_to
    reached = None if revision is None else find_game(db, game.id, revision)
    if reached is None:
        raise ImpossibleError(f"There is nothing to {action}.")
    if dealt_hands.deal(db, game.id):
        raise ImpossibleError(f"A dealt hand is in play. Finish it or throw it in, then {action}.")
    target, there = reached.version, reached.score
    version = replace(
        next_version(game, touched(game, there.record), tap),
        undo_to=target.undo_to if undoing else here.revision,
        redo_to=here.revision if undoing else target.redo_to,
    )
    if undoing:
        text = describe_undo(game.score, there)
    else:
        text = f"Redone: {describe_change(game.score, there)}"
    passed_over = " A damaged version was passed over." if reached.is_fallback else ""
    return _log(db, game, version, action, text + passed_over)


def touched(game: Game, record: Record) -> Record:
    """`updated` only rises, whatever the clock says, so an old export never looks newer."""
    at, before = now(), game.record.updated
    at = max(at, before + timedelta(microseconds=1)) if before else at
    return replace(record, updated=possible_time(at))


def _log(db: Database, game: Game, version: Version, action: Action, text: str) -> Game:
    saved = Game(version, scored(version.record))
    if saved.score.outcome and saved.score.outcome != game.score.outcome:
        db.copy_after_commit(Occasion.GAME_OVER)
    at = saved.record.updated or now()
    return append(db, game, saved, Change(at, action, text or "A detail changed."))
