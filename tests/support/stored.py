"""Games in a store."""

import io
from dataclasses import replace
from secrets import token_hex

from referee.formats.backups import Backup, backup_pieces, read_backup_or_record
from referee.formats.records import file_text
from referee.games.exporting import export_all
from referee.games.game import Game, load_game, scored, with_changes
from referee.games.importing import restore
from referee.games.writing import Tap, log_and_append, next_version, start_game, take_step, touched
from referee.record.entry import SideEntry
from referee.record.log import Action
from referee.steps.differences import compare
from referee.steps.hands import EnterHand


def store(db, record):
    return start_game(db, token_hex(8), record).id


def fresh_tap(db, game_id):
    return Tap(token_hex(8), "digest", load_game(db, game_id).version.revision)


def take(db, game_id, plan):
    return take_step(db, game_id, fresh_tap(db, game_id), plan)


def adding(*sides):
    """The step that enters the hand in play, from each side's (bid, books)."""
    return lambda score: EnterHand(score.in_play.index, tuple(SideEntry(*side) for side in sides))


def rewrite(db, game_id, record, action=Action.HAND):
    """Store any record as the next version, with no step beside it, as the first release did."""
    with db.transaction():
        game = load_game(db, game_id)
        version = next_version(game, touched(game, record), fresh_tap(db, game_id))
        saved = Game(version, scored(version.record))
        return log_and_append(db, game, saved, action, compare(game.score, saved.score))


def store_hand_by_hand(db, record):
    game = start_game(db, token_hex(8), replace(record, hands=()))
    for played in range(1, len(record.hands) + 1):
        rewrite(db, game.id, replace(game.record, hands=record.hands[:played]))
    return game.id


def whole_backup(db):
    backup = export_all(db).backup
    return Backup(
        tuple(backup.games), tuple(backup.deleted_games), backup.rule_sets, backup.warnings
    )


def backup_text(backup):
    return "".join(backup_pieces(backup))


def read_file(content):
    return read_backup_or_record(
        io.BytesIO(content.encode() if isinstance(content, str) else content)
    )


def export(db, game_id):
    return with_changes(db, load_game(db, game_id))


def import_file(db, record):
    return restore(db, read_file(file_text(record)))


def damage(db, game_id, revision="revision", text='{"format":1,"id'):
    """Spoil one stored version of a game, or every one."""
    db.run(
        f"UPDATE versions SET record = ? WHERE game_id = ? AND revision = {revision}", text, game_id
    )
