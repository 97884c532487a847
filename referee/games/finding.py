"""Finding games by who played in them."""

from collections.abc import Collection
from dataclasses import dataclass

from referee.standings.search import Wanted, wanted_by, wanted_party
from referee.standings.sitters import Sitter, read_sitters
from referee.storage import listings, merges
from referee.storage.database import Database


@dataclass(frozen=True)
class Found:
    people: Collection[str] | None = None
    """The `people` of the listings that were found. None if nothing was asked."""
    were_never_partners: bool = False
    """If so, a search for partners has found the games that both were in."""


def find_games(db: Database, search: str = "", party: str = "", deleted_too: bool = False) -> Found:
    """What a name means is settled over every list, though a deleted game may be left no say."""
    if not (search or party):
        return Found()
    games = read_sitters(listings.every_people(db, deleted_too))
    everyone = {each for sitters in games.values() for each in sitters}
    if party:
        games = _having(games, wanted_party(party, everyone))
    wanted = wanted_by(search, everyone, merges.standing(db))
    found = _having(games, wanted)
    # Within a player's games, two may well have been partners elsewhere.
    if found or party or all(_having(games, pair) for pair in wanted.partnerships):
        return Found(found)
    found = _having(games, wanted.partners_or_not)
    return Found(found, were_never_partners=bool(found))


def _having(games: dict[str, list[Sitter]], wanted: Wanted) -> dict[str, list[Sitter]]:
    return {people: sitters for people, sitters in games.items() if wanted.is_in(sitters)}
