"""Facts for the corrections that an earlier release logged only as sentences."""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from referee.formats.records import from_stored_text
from referee.games.game import Game, scored_afresh, with_changes
from referee.record.game import Record
from referee.record.log import CORRECTIONS
from referee.steps.differences import compare
from referee.storage import versions
from referee.storage.database import Database


def with_corrections_explained(db: Database, game: Game) -> Record:
    """The record for a summary, which must not repeat who had won when a sentence was written.

    A correction that ended or reopened the game is told afresh, from the versions on either side
    of it. The others keep their sentences, as do all in an imported game, which has no versions.
    """
    record = with_changes(db, game)
    wanted = {each.at for each in record.changes if each.action in CORRECTIONS and not each.facts}
    found = {}
    for later, earlier in pairwise(versions.newest_first(db, game.id) if wanted else ()):
        with suppress(ValueError):  # A damaged version.
            if later.request_id and (at := from_stored_text(later.record).updated) in wanted:
                before, after = scored_afresh(earlier.record), scored_afresh(later.record)
                if before.outcome != after.outcome:
                    found[at] = compare(before, after)
    log = (replace(each, facts=each.facts or found.get(each.at)) for each in record.changes)
    return replace(record, changes=tuple(log))
