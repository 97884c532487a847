"""Taking a step: once, from the game as it stands, inside one transaction."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from itertools import pairwise

from referee.errors import DamagedGameError, ImpossibleError, StaleError, UnwarnedError
from referee.formats.bounds import possible_time
from referee.formats.identity import id_from
from referee.formats.records import check_fits_a_backup, stored_text
from referee.formats.steps import step_text
from referee.games.game import Game, find_game, load_game, log_of, scored
from referee.games.index import index_game
from referee.record.checks import check_record
from referee.record.game import Record
from referee.record.log import Action, Change, Facts, Start
from referee.rules.presets import rules_title
from referee.scoring.replay import GameScore
from referee.standings.night import night_of
from referee.steps.differences import facts_at
from referee.steps.step import Step, apply, facts_of
from referee.steps.telling import tell, told
from referee.steps.warnings import warnings_of
from referee.storage import dealt_hands, versions
from referee.storage.database import Database
from referee.storage.safety import Occasion
from referee.storage.versions import Version

_IN_A_RUN = "~"
_MOST_VERSIONS_IN_A_RUN = 50
Plan = Step | Callable[[GameScore], Step]
"""A step; or how to read one from a form, which is safe only against the game that it showed."""


@dataclass(frozen=True)
class Tap:
    """One tap on one page. Sent again, it has the same id and digest."""

    id: str = ""
    digest: str = ""
    revision: int = 0
    fingerprint: str = ""
    """Of the game as the page showed it. One that comes back from a copy reuses revisions."""
    warned: str | None = None
    """The id of the warnings that the page showed. None if there is nobody to warn."""

    def follows(self, request_id: str) -> bool:
        """Whether that tap came before this one in a run, made while one phone was still saving."""
        run, _, _ = self.id.rpartition(_IN_A_RUN)
        return bool(run) and request_id.startswith(run + _IN_A_RUN)

    def is_from(self, game: Game) -> bool:
        if self.fingerprint:
            return self.fingerprint == fingerprint_of(game)
        return self.revision == game.version.revision


def now() -> datetime:
    return possible_time(datetime.now().astimezone())


def tonight() -> date:
    return night_of(now())


def fingerprint_of(game: Game) -> str:
    return id_from(game.version.record)


def start_game(db: Database, game_id: str, record: Record) -> Game:
    """Store a new game. Its id comes from the tap, so that a repeat finds it already there."""
    check_record(record)
    at, rules = now(), record.rules
    start = Start(
        rules_title(rules), rules.target, record.start or (), rules.hand_limit, rules.time_limit
    )
    with db.transaction():
        if existing := find_game(db, game_id):
            return existing
        version = next_version(None, replace(record, id=game_id, started=at, updated=at), Tap())
        game = Game(version, scored(version.record))
        return append(db, None, game, line(at, Action.START, facts_at(game.score, start=start)))


def take_step(db: Database, game_id: str, tap: Tap, plan: Plan) -> Game:
    def take(game: Game) -> Game:
        return save_step(db, game, plan if isinstance(plan, Step) else plan(game.score), tap)

    return once(db, game_id, tap, take, plan if isinstance(plan, Step) else None)


def once(
    db: Database, game_id: str, tap: Tap, write: Callable[[Game], Game], step: Step | None = None
) -> Game:
    """Write once, however often the tap is sent, and only from the game as it stands."""
    with db.transaction():
        game = load_game(db, game_id)
        if is_repeat(db, game_id, tap):
            return game
        refuse_copy(game)
        refuse_stale(db, game, tap, step)
        return write(game)


def save_step(db: Database, game: Game, step: Step, tap: Tap, final: bool = False) -> Game:
    """Store a step, inside the transaction in which `game` was loaded. Undo stops at `final`."""
    record = apply(game.score, step)
    if record == game.record:
        return game
    version = replace(next_version(game, touched(game, record), tap), step=step_text(step))
    check_fits_a_backup(version.record)
    saved = Game(replace(version, undo_to=None) if final else version, scored(version.record))
    warnings = warnings_of(step, game.score, saved.score)
    if warnings and tap.warned not in (None, id_from(warnings)):
        _refuse_if_dealt(db, game, saved)  # Do not ask about what would be refused anyway.
        raise UnwarnedError(warnings)
    return log_and_append(db, game, saved, step.action, facts_of(step, game.score, saved.score))


def line(at: datetime, action: Action, facts: Facts) -> Change:
    return Change(at, action, tell(action, facts), facts)


def log_and_append(db: Database, game: Game, saved: Game, action: Action, facts: Facts) -> Game:
    if saved.score.outcome and saved.score.outcome != game.score.outcome:
        db.copy_after_commit(Occasion.GAME_OVER)
    return append(db, game, saved, line(saved.record.updated or now(), action, facts))


def append(db: Database, current: Game | None, game: Game, *changes: Change) -> Game:
    """Every new version of a game goes through here."""
    if current:
        _refuse_if_dealt(db, current, game)
    if current and current.is_fallback:
        versions.replace_changes(db, game.id, log_of(db, current))
    versions.add(db, game.version)
    for change in changes:
        versions.add_change(db, game.id, change)
    index_game(db, game)
    return game


def _refuse_if_dealt(db: Database, before: Game, after: Game) -> None:
    is_dealt = dealt_hands.deal(db, before.id) is not None
    if is_dealt and _deal_rests_on(before.score) != _deal_rests_on(after.score):
        raise ImpossibleError("A dealt hand is in play. Finish it or throw it in first.")


def _deal_rests_on(score: GameScore) -> object:
    in_play = score.in_play
    bids = in_play.hand.calls
    rules = replace(in_play.rules, notes=())  # A table can note a rule of its own at any time.
    return rules, score.standings, score.outcome, in_play.index, in_play.dealer, bids


def next_version(current: Game | None, record: Record, tap: Tap) -> Version:
    """A version holding `record`, whose undo leads back to `current`."""
    previous = current.version.revision if current else None
    text = stored_text(replace(record, changes=()))
    revision = (previous or 0) + 1
    return Version(record.id or "", revision, tap.id, tap.digest, previous, None, False, text)


def touched(game: Game, record: Record) -> Record:
    """`updated` only rises, whatever the clock says, so an old export never looks newer."""
    at, before = now(), game.record.updated
    at = max(at, before + timedelta(microseconds=1)) if before else at
    return replace(record, updated=possible_time(at))


def latest_change(db: Database, game_id: str, lines: int = 1) -> str:
    return " ".join(told(versions.changes(db, game_id, last=lines)))


def is_repeat(db: Database, game_id: str, tap: Tap) -> bool:
    return bool(tap.id) and versions.has_request(db, game_id, tap.id, tap.digest)


def refuse_copy(game: Game) -> None:
    if game.record.copy_of:
        raise ImpossibleError("This is another copy of a game. Choose it first, to play on.")


def as_drawn(db: Database, game: Game, tap: Tap) -> Game | None:
    """The earlier version that a tap's page showed, if the game came by way of it."""
    if 0 < tap.revision < game.version.revision:
        with suppress(DamagedGameError):
            drawn = find_game(db, game.id, tap.revision)
            return drawn if drawn and tap.is_from(drawn) else None
    return None


def refuse_stale(db: Database, game: Game, tap: Tap, step: Step | None = None) -> None:
    """Refuse a tap from an earlier version, unless nothing since has any bearing on its step."""
    if tap.is_from(game):
        return
    drawn = as_drawn(db, game, tap)
    if drawn and _is_unaffected(db, drawn, game, tap, step):
        return
    if tap.revision > 0 and drawn is None:
        raise StaleError("Not saved: the game has gone back to an earlier copy. Check the sheet.")
    since = latest_change(db, game.id, min(game.version.revision - tap.revision, 3))
    raise StaleError(f"Not saved: the game changed after this page was opened. {since}")


def _is_unaffected(db: Database, drawn: Game, game: Game, tap: Tap, step: Step | None) -> bool:
    """Whether each change since `drawn` was the tapper's own, or has no bearing on the step."""

    def leaves_alone(earlier: Game, later: Game) -> bool:
        return step is not None and step.still_applies(earlier.score, later.score)

    def is_its_own(earlier: Game, later: Game) -> bool:
        is_in_its_run = tap.follows(later.version.request_id)
        return is_in_its_run and (step is None or step.can_follow(earlier.score, later.score))

    since = range(drawn.version.revision, game.version.revision + 1)
    if leaves_alone(drawn, game):
        return True
    each_version = (find_game(db, game.id, revision) or game for revision in since)
    return len(since) <= _MOST_VERSIONS_IN_A_RUN and all(
        is_its_own(earlier, later) or leaves_alone(earlier, later)
        for earlier, later in pairwise(each_version)
    )
