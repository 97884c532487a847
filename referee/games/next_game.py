"""Starting a game, on its own or as the next at a table: a rematch, or with new players."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import timedelta

from referee.errors import ImpossibleError
from referee.formats.identity import id_from
from referee.games.dealt_hands import keep_seats
from referee.games.game import Game, find_game, load_game, readable_game
from referee.games.undoing import set_deleted
from referee.games.waiting import forget_new_game, is_tonights, note_new_game, tonights
from referee.games.writing import Tap, now, refuse_copy, start_game
from referee.record.game import Record
from referee.standings.waiting import changeover
from referee.storage import dealt_hands, merges, tables, versions
from referee.storage.database import Database
from referee.words import listed, person_key

# Two phones that ask for the same next game within this mean one game.
_SAME_MOMENT = timedelta(minutes=10)


class AlreadyBegunError(Exception):
    """The table has a later game. Only its players can say whether they want another."""

    def __init__(self, game: Game) -> None:
        super().__init__(game.id)
        self.game = game


def begin(db: Database, record: Record, tap: Tap, after_id: str = "", despite: str = "") -> Game:
    """Start a game: at the table of the game `after_id`, or else at a new one.

    `despite` is the id of a later game there, which the table has been shown and passes up.
    """
    with db.transaction():
        after = readable_game(db, after_id) if after_id else None
        return _started_by(db, tap) or _start_unless_begun(db, record, tap, after, despite)


def rematch(db: Database, game_id: str, tap: Tap, despite: str = "") -> Game:
    """As `begin`, with the latest rules and players again."""
    with db.transaction():
        if repeat := _started_by(db, tap):
            return repeat
        game = load_game(db, game_id)
        everyone = game.score.seating.seats
        return _start_unless_begun(db, _same_again(game), tap, game, despite, everyone)


def seat_the_next(db: Database, game_id: str, tap: Tap, newcomers: Sequence[str]) -> Game:
    """The winners stay, and `newcomers`, who must still be next in line, take the losers' seats."""
    with db.transaction():
        if repeat := _started_by(db, tap):
            return repeat
        game = load_game(db, game_id)
        if begun := _latest_after(db, game):
            if newcomers and set(newcomers) <= set(begun.record.players):
                return begun
            raise ImpossibleError("Nobody was seated: this table has already begun its next game.")
        if game.score.outcome is None:
            raise ImpossibleError("Nobody was seated: this game is being played again.")
        change = changeover(game.score, tonights(db).line, merges.standing(db))
        if change is None or change.newcomers != list(newcomers):
            who = listed(newcomers) or "those"
            raise ImpossibleError(f"Nobody was seated: it is no longer the turn of {who}.")
        record = replace(_same_again(game), players=change.players, short_names=change.short_names)
        return _start(db, record, tap, game)


def is_untouched_next_game(db: Database, game: Game) -> bool:
    """Whether it follows another game, and has nothing in it to undo."""
    return (
        not (game.version.undo_to or game.record.hands)
        and tables.game_before(db, game.id) is not None
        and dealt_hands.deal(db, game.id) is None
    )


def take_back(db: Database, game_id: str) -> str:
    """Undo the start of a table's next game. Returns the id of the game before it."""
    with db.transaction():
        game, before = load_game(db, game_id, even_deleted=True), tables.game_before(db, game_id)
        if before is None or not (game.version.deleted or is_untouched_next_game(db, game)):
            raise ImpossibleError(
                "This game has begun, so it was kept. It can be deleted under More."
            )
        delete_game(db, game_id)
        return before


def delete_game(db: Database, game_id: str) -> None:
    """If no hand was scored, whoever was called to it gets their place in line back."""
    with db.transaction():
        game = readable_game(db, game_id)
        set_deleted(db, game_id, True)
        if game and not game.score.counted:
            forget_new_game(db, game_id)


def restore_game(db: Database, game_id: str) -> None:
    with db.transaction():
        was_deleted = versions.is_deleted(db, game_id)
        set_deleted(db, game_id, False)
        game = readable_game(db, game_id)
        if was_deleted and game and not game.score.outcome and is_tonights(game.record.started):
            before = None if game.score.counted else tables.game_before(db, game_id)
            note_new_game(db, game, readable_game(db, before) if before else None)


def _started_by(db: Database, tap: Tap) -> Game | None:
    return find_game(db, id_from(tap.id, tap.digest))


def _start_unless_begun(
    db: Database,
    record: Record,
    tap: Tap,
    after: Game | None,
    despite: str,
    stay: Collection[int] = (),
) -> Game:
    begun = _latest_after(db, after) if after else None
    if after is None or begun is None:
        return _start(db, record, tap, after, stay)
    is_untouched = is_untouched_next_game(db, begun)
    if begun.id != despite:
        if is_untouched and _is_asked_for_again(begun.record, record):
            return begun
        raise AlreadyBegunError(begun)
    if is_untouched:
        delete_game(db, begun.id)
    latest = _latest_after(db, after) or after
    return _start(db, record, tap, latest, stay if latest is after else ())


def _is_asked_for_again(begun: Record, asked: Record) -> bool:
    """Two phones may each have drawn for the first deal."""
    is_new = begun.started is not None and now() - begun.started < _SAME_MOMENT
    same_deal = replace(asked, first_dealer=begun.first_dealer, draw=begun.draw)
    return is_new and begun.content() == same_deal


def _start(
    db: Database, record: Record, tap: Tap, after: Game | None, stay: Collection[int] = ()
) -> Game:
    game = start_game(db, id_from(tap.id, tap.digest), record)
    if after:
        refuse_copy(after)
        tables.add(db, game.id, after.id)
        keep_seats(db, after.id, game, _seats_kept(after, record.players, stay))
    note_new_game(db, game, after)
    return game


def _seats_kept(game: Game, players: Sequence[str], stay: Collection[int]) -> dict[int, int]:
    """From each seat of the next game to the one that its player had.

    Someone with no name is known to be the same person only in a rematch, or as a winner.
    """
    seating, outcome = game.score.in_play.seating, game.score.outcome
    if not stay and outcome and outcome.winner is not None:
        stay = seating.seats_of(outcome.winner)
    had = {person_key(name): seat for seat, name in enumerate(seating.players) if name}
    kept = {seat: had[key] for seat, key in enumerate(map(person_key, players)) if key in had}
    same = zip(seating.players, players, strict=False)
    return kept | {
        seat: seat for seat, (old, new) in enumerate(same) if seat in stay and old == new
    }


def _same_again(game: Game) -> Record:
    score = game.score
    return Record(
        rules=game.record.latest_rules,
        players=score.in_play.seating.players,
        short_names=game.record.short_names,
        first_dealer=score.counted[-1].leader if score.counted else score.in_play.dealer,
    )


def _latest_after(db: Database, game: Game) -> Game | None:
    later = tables.view_from(db, game.id).later
    return next(filter(None, (readable_game(db, each) for each in later)), None)
