"""Games in a store."""

import io
from dataclasses import replace
from secrets import token_hex

from referee.formats.backups import Backup, backup_pieces, read_backup_or_record
from referee.formats.records import file_text
from referee.games.exporting import export_all
from referee.games.game import load_game, with_changes
from referee.games.importing import restore
from referee.games.writing import Tap, edit_game, start_game
from referee.record.game import Action, Hand, SideEntry
from referee.scoring.replay import replay
from referee.steps.edits import enter_hand


def store(db, record):
    return start_game(db, token_hex(8), record).id


def fresh_tap(db, game_id):
    return Tap(token_hex(8), "digest", load_game(db, game_id).version.revision)


def edit(db, game_id, change, action=Action.HAND):
    return edit_game(db, game_id, fresh_tap(db, game_id), action, change)


def adding(*sides):
    """An edit that scores the hand in play, from each side's (bid, books)."""
    hand = Hand(sides=tuple(SideEntry(*side) for side in sides))
    return lambda record: enter_hand(replay(record), record.open_index, hand)


def store_hand_by_hand(db, record):
    game_id = store(db, replace(record, hands=()))
    for played in range(1, len(record.hands) + 1):
        edit(db, game_id, lambda now, n=played: replace(now, hands=record.hands[:n]))
    return game_id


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
