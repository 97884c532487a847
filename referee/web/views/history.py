"""Past games, and the records of players and partnerships."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.errors import NotFoundError
from referee.screens.career import career_lines
from referee.screens.paging import page_of
from referee.screens.records import records_screen
from referee.storage import appearances, listings
from referee.storage.listings import State
from referee.web.access import Role, allow
from referee.web.context import database, page

pages = Blueprint("history", __name__)
PAGE_SIZE = 10
_LISTED = (State.DAMAGED, State.COPY, State.PLAYING, State.FINISHED)
_HEADINGS = {
    State.DAMAGED: "Damaged games",
    State.COPY: "Other copies, to choose or drop",
    State.PLAYING: "In progress",
    State.FINISHED: "Past games",
    State.DELETED: "Deleted games",
}
_LAST_PAGE = 1_000_000


@pages.get("/history")
@allow(Role.MEMBER)
def games() -> ResponseReturnValue:
    who, show = request.args.get("player", "").strip()[:80], request.args.get("show", "")
    states = [State(show)] if show in tuple(State) else [*_LISTED]
    number = _page_number() if len(states) == 1 else 1
    party, skip = request.args.get("of", ""), (number - 1) * PAGE_SIZE
    lists = {}
    for state in states:
        found = listings.page(database(), state, PAGE_SIZE + 1, skip, who, party)
        if found or state is State.FINISHED or len(states) == 1:
            lists[state] = page_of(found, number, PAGE_SIZE)
    return page(
        "history/games.html",
        lists=lists,
        headings=_HEADINGS,
        State=State,
        who=who,
        party=party,
        number=number,
    )


@pages.get("/records")
@allow(Role.MEMBER)
def records() -> ResponseReturnValue:
    careers = appearances.careers(database())
    return page("history/records.html", records=records_screen(careers, _page_number()))


@pages.get("/records/of")
@allow(Role.MEMBER)
def career() -> ResponseReturnValue:
    party = request.args.get("who", "")
    found = appearances.careers(database(), party)
    if not found:
        raise NotFoundError("Nobody of that name has played here.")
    rivals = appearances.head_to_head(database(), party)
    return page(
        "history/career.html", career=found[0], figures=career_lines(found[0]), rivals=rivals
    )


def _page_number() -> int:
    return min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)
