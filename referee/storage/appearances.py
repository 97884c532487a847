"""Players' and partnerships' records: a cache that can be rebuilt from the versions."""

from collections.abc import Iterable, Sequence

from referee.standings.appearances import LOST, TALLIES, WON, Appearance, Career
from referee.storage.database import Database


def put(db: Database, game_id: str, played: float, appearances: Iterable[Appearance]) -> None:
    """The column `started` puts games in order, and holds when each was last played."""
    db.run("DELETE FROM appearances WHERE game_id = ?", game_id)
    for each in appearances:
        who = (each.party, played, game_id, each.name, each.is_pair, each.side, each.result)
        db.insert("appearances", (*who, *(each.tallies[name] for name in TALLIES)))


def set_played(db: Database, game_id: str, played: float) -> None:
    db.run("UPDATE appearances SET started = ? WHERE game_id = ?", played, game_id)


def careers(db: Database, party: str | None = None) -> list[Career]:
    # Rows are read in key order, so each party's results join up by date, and the one max()
    # picks the latest spelling of the name.
    rows = db.run(
        "SELECT max(started), party, name, is_pair, group_concat(result, ''), "
        + ", ".join(f"sum({name})" for name in TALLIES)
        + f" FROM appearances {'' if party is None else 'WHERE party = ?'} GROUP BY party",
        *([] if party is None else [party]),
    )
    found = [
        Career(key, name, bool(is_pair), results or "", dict(zip(TALLIES, sums, strict=True)))
        for _, key, name, is_pair, results, *sums in rows
    ]
    return sorted(found, key=lambda career: (-career.wins, -len(career.results), career.party))


def name_of(db: Database, party: str) -> str | None:
    """Its latest spelling. None if the party has no record."""
    sql = "SELECT name FROM appearances WHERE party = ? ORDER BY started DESC LIMIT 1"
    name: str | None = db.value(sql, party)
    return name


def head_to_head(db: Database, party: str) -> list[tuple[str, str, int, int]]:
    """Each opponent's key and name, with the games won against them and lost to them."""
    return db.run(
        "SELECT other.party, "
        "(SELECT name FROM appearances WHERE party = other.party ORDER BY started DESC), "
        "sum(own.result = ?2) AS wins, sum(other.result = ?2) AS losses "
        "FROM appearances AS own JOIN appearances AS other USING (game_id, is_pair) "
        "WHERE own.party = ?1 AND other.side != own.side "
        "AND own.result IN (?2, ?3) AND other.result IN (?2, ?3) "
        "GROUP BY other.party HAVING wins + losses ORDER BY wins + losses DESC",
        party,
        WON,
        LOST,
    )


def played_elsewhere(db: Database, party: str, game_id: str, after: float, until: float) -> bool:
    """Whether another game of theirs was last played between these times."""
    sql = "SELECT 1 FROM appearances WHERE party = ? AND game_id != ? AND started BETWEEN ? AND ?"
    return db.value(sql, party, game_id, after, until) is not None


def sat_with(db: Database, party: str) -> set[str]:
    """The key of each player and pair who was in a game of theirs, with their own."""
    rows = db.run(
        "SELECT DISTINCT other.party FROM appearances AS own "
        "JOIN appearances AS other INDEXED BY appearances_by_game USING (game_id) "
        "WHERE own.party = ?",
        party,
    )
    return {key for (key,) in rows}


def parties_in(db: Database, game_ids: Sequence[str]) -> list[tuple[str, str]]:
    """The key and name of each player and pair of these games, the latest first."""
    if not game_ids:
        return []
    # Left to itself, SQLite may read every game's rows to save sorting these few.
    rows = db.run(
        "SELECT party, name, max(started) AS latest "
        "FROM appearances INDEXED BY appearances_by_game "
        f"WHERE game_id IN ({', '.join('?' * len(game_ids))}) "
        "GROUP BY party ORDER BY latest DESC, party",
        *game_ids,
    )
    return [(party, name) for party, name, _ in rows]
