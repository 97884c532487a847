"""Texts that differ whenever a live screen is out of date."""

from referee.formats.identity import id_from
from referee.storage import tables, waiting
from referee.storage.database import Database
from referee.storage.listings import State

# A game in play, with none at its table changed since, is its table's present game. That is what
# nearly every poll asks about, and a second query would miss the speed target.
_OF_GAME = (
    "SELECT max(revision), (SELECT pulse FROM deals WHERE game_id = ?1), "
    f"(SELECT state = '{State.PLAYING}' AND NOT EXISTS ("
    "SELECT 1 FROM next_games JOIN listings AS other "
    "ON other.game_id = next_games.game_id OR other.game_id = follows "
    f"WHERE table_id = {tables.TABLE_OF_GAME} AND other.updated > own.updated"
    ") FROM listings AS own WHERE game_id = ?1) FROM versions WHERE game_id = ?1"
)


def of_game(db: Database, game_id: str) -> str:
    """Only an ending shows the waiting list, so a change to that disturbs no game in play."""
    ((revision, moves, is_surely_present),) = db.run(_OF_GAME, game_id)
    own = f"{revision or 0}.{moves or 0}"
    if is_surely_present:
        return own
    table = tables.view_from(db, game_id)
    offer = f" {id_from(waiting.pulse(db), table.later)}" if table.is_finished else ""
    return own + " moved" * (table.present != game_id) + offer


def of_every_game(db: Database) -> str:
    return str(db.run("SELECT max(rowid), (SELECT sum(pulse) FROM deals) FROM versions"))
