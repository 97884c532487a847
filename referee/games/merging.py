"""Merging two names that are one person's, and undoing it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import timedelta
from functools import cache

from referee.errors import ImpossibleError, NotFoundError
from referee.formats.bounds import EARLIEST, possible_time
from referee.games import writing
from referee.games.index import reindexing
from referee.standings.merges import Merge, Merges
from referee.standings.sitters import Sitter, read_sitters
from referee.storage import appearances, listings, merges
from referee.storage.database import Database
from referee.storage.listings import Listing, State
from referee.wording.dates import short_time
from referee.words import person_key, quoted


def merge_names(db: Database, name: str, into: str) -> Merge:
    """Count one player's games as another's. Asked again, it changes nothing."""
    with reindexing(db) as stale:
        before = merges.standing(db)
        merge = Merge(_spelling(db, before, name), _spelling(db, before, into))
        merge.check()
        if before.person(name) != before.person(into):
            if game := _game_with_both(db, before, merge):
                raise ImpossibleError(
                    f"{merge.name} and {merge.into} sat in the same game, so they are two people: "
                    f"{game.sides}, {short_time(game.played)}. "
                    "If a name is wrong in that game, correct it there first."
                )
            _put(db, _dated(db, merge))
            stale += _games_changed(db, before)
    return merge


def undo_merge(db: Database, name: str) -> Merge:
    """Give a name its games back, with those of any names that were merged into it."""
    with reindexing(db) as stale:
        before, merge = merges.standing(db), merges.named(db, name)
        if merge is None:
            raise NotFoundError(f"{quoted(name)} has not been merged with another name.")
        if not merge.undone:
            _put(db, _dated(db, replace(merge, undone=True)))
            stale += _games_changed(db, before)
    return merge


def import_merges(db: Database, theirs: Iterable[Merge], remark: Callable[[str], None]) -> int:
    """Take those that are later than the last choice made here for their name. How many."""
    taken = 0
    with reindexing(db) as stale:
        before = merges.standing(db)
        # Undoing comes first, since it can clear the way for a merge in the other direction.
        for merge in sorted(theirs, key=lambda each: not each.undone):
            ours = merges.named(db, merge.name)
            if ours and (merge.at or EARLIEST) <= (ours.at or EARLIEST):
                continue
            try:
                taken += _put(db, merge)
            except ImpossibleError as error:
                remark(f"{merge.name} was not merged into {merge.into}. {error}")
        stale += _games_changed(db, before)
    return taken


def games_of_damaged_merges(db: Database) -> list[str]:
    """Those still credited by a merge that can no longer be read, and so cannot be undone."""
    if all(merges.stored(db).values()):
        return []
    person = cache(merges.standing(db).person)
    return _games_with(db, lambda each: each.credited not in ("", each.name, person(each.name)))


def _game_with_both(db: Database, standing: Merges, merge: Merge) -> Listing | None:
    """The latest game that had both people, under any of their names."""
    both = {standing.person(merge.name), standing.person(merge.into)}
    games = read_sitters(listings.every_people(db))
    names = {each.name for sitters in games.values() for each in sitters}
    person = {name: standing.person(name) for name in names}
    shared = {
        people
        for people, sitters in games.items()
        if both <= {person[each.name] for each in sitters if each.seat}
    }
    states = (State.PLAYING, State.FINISHED)
    found = (each for state in states for each in listings.page(db, state, 1, among=shared))
    return max(found, key=lambda each: each.played, default=None)


def _spelling(db: Database, standing: Merges, name: str) -> str:
    key = person_key(name)
    merge = standing.by_key.get(key)
    if spelling := merge.name if merge else appearances.name_of(db, key):
        return spelling
    raise NotFoundError(f"Nobody called {quoted(name)} has played here.")


def _dated(db: Database, merge: Merge) -> Merge:
    """Later than the choice that it replaces, whatever the clock says."""
    last = merges.named(db, merge.name)
    after = ((last and last.at) or EARLIEST) + timedelta(microseconds=1)
    return replace(merge, at=possible_time(max(writing.now(), after)))


def _put(db: Database, merge: Merge) -> bool:
    """Store it, and say whether that changes whom the name counts as."""
    standing = merges.reached_from(db, (merge.name, merge.into))
    current = standing.by_key.get(person_key(merge.name))
    if current and not merge.undone and person_key(current.into) != person_key(merge.into):
        raise ImpossibleError(f"{current.name} already counts as {current.into}. Undo that first.")
    if not merge.undone and standing.person(merge.into) == person_key(merge.name):
        raise ImpossibleError(f"{merge.into} already counts as {merge.name}.")
    merges.put(db, merge)
    return merge.undone == (current is not None)


def _games_changed(db: Database, before: Merges) -> list[str]:
    """The games with a name that now counts as another than it did."""
    after = merges.standing(db)
    moved = {key for key in before.by_key | after.by_key if before.kept(key) != after.kept(key)}
    return _games_with(db, lambda each: each.name in moved) if moved else []


def _games_with(db: Database, is_wanted: Callable[[Sitter], bool]) -> list[str]:
    games = read_sitters(listings.every_people(db))
    among = {people for people, sitters in games.items() if any(map(is_wanted, sitters))}
    return listings.ids_among(db, among) if among else []
