"""Everything in the store, for a backup or an export."""

from dataclasses import dataclass

from referee.errors import DamagedGameError, DamagedStoreError
from referee.formats.backups import Backup
from referee.formats.shelf import Shelf
from referee.games.game import find_game, scored_afresh, with_changes
from referee.progress import Progress, counting, unwatched
from referee.storage import merges, rule_sets, versions
from referee.storage.database import Database
from referee.words import quoted


@dataclass(frozen=True)
class Export:
    backup: Backup
    damaged: tuple[str, ...]
    """The ids of the games that are in it at an earlier version, or not at all."""
    is_complete: bool


def export_all(db: Database, progress: Progress = unwatched) -> Export:
    """A damaged game is named, and does not keep the others out."""
    games, deleted_games, is_complete = Shelf(), Shelf(), True
    warnings: dict[str, str] = {}
    with db.snapshot():
        ids = versions.game_ids(db)
        for game_id in counting(ids, len(ids), "Reading game", progress):
            try:
                if game := find_game(db, game_id, score_of=scored_afresh):
                    (deleted_games if game.version.deleted else games).add(with_changes(db, game))
                    if game.is_fallback:
                        warnings[game_id] = game.warning
            except (DamagedGameError, DamagedStoreError) as error:
                if isinstance(error, DamagedStoreError) or not versions.is_deleted(db, game_id):
                    warnings[game_id] = f"Game {game_id} is damaged, and was left out."
                    is_complete = False
        saved = tuple(rule_sets.saved(db).values())
        lost = [f"The rule set {quoted(key)} is damaged." for key in rule_sets.damaged(db)]
        merged = merges.stored(db)
    lost += [
        f"The merge of {quoted(key)} is damaged. Merge that name again, in Records."
        for key, merge in merged.items()
        if merge is None
    ]
    readable = tuple(filter(None, merged.values()))
    backup = Backup(games, deleted_games, saved, (*warnings.values(), *lost), readable)
    return Export(backup, tuple(warnings), is_complete)
