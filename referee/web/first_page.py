"""The first page's lists. They are live, so a game must hold its place while it is played."""

from dataclasses import dataclass, replace

from referee.formats.identity import id_from
from referee.games import writing
from referee.games.waiting import tonights
from referee.screens.room import MOST_TABLES
from referee.screens.waiting import NextUp, next_up
from referee.standings.night import night_span
from referee.storage import listings
from referee.storage.database import Database
from referee.storage.listings import Listing, State

_USUALLY_LISTED = 5
_OF_EACH_OTHER_KIND = 3


@dataclass(frozen=True)
class FirstPage:
    playing: list[Listing]
    has_more: bool
    finished: list[Listing]
    copies: list[Listing]
    damaged: list[Listing]
    waiting: NextUp | None

    @property
    def pulse(self) -> str:
        """A bid changes nothing that is shown."""
        playing = [replace(each, updated=0, played=0) for each in self.playing]
        return id_from(replace(self, playing=playing))


def first_page(db: Database) -> FirstPage:
    """All of tonight's unfinished games, the last begun first; then older ones, if they fit."""
    dusk, _ = night_span(writing.tonight())
    playing = listings.page(db, State.PLAYING, _USUALLY_LISTED + 1)
    if playing and playing[-1].updated >= dusk:
        playing = listings.page(db, State.PLAYING, MOST_TABLES + 1)
    tonight = [each for each in playing if each.updated >= dusk][:MOST_TABLES]
    shown = (
        sorted(tonight, key=lambda each: -each.started) + playing[len(tonight) : _USUALLY_LISTED]
    )
    return FirstPage(
        playing=shown,
        has_more=len(playing) > len(shown),
        finished=listings.page(db, State.FINISHED, _OF_EACH_OTHER_KIND),
        copies=listings.page(db, State.COPY, _OF_EACH_OTHER_KIND),
        damaged=listings.page(db, State.DAMAGED, _OF_EACH_OTHER_KIND),
        waiting=next_up(tonights(db).line),
    )
