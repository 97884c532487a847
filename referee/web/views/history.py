"""Past games, and the records of players and partnerships."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.errors import NotFoundError
from referee.standings.appearances import streaks
from referee.storage import appearances, listings
from referee.storage.listings import State
from referee.web.access import Role, allow
from referee.web.context import database, page

pages = Blueprint("history", __name__)
PAGE_SIZE = 10
_LISTED = (State.DAMAGED, State.COPY, State.PLAYING, State.FINISHED)
_RECORDS_PAGE_SIZE = 50
_LAST_PAGE = 1_000_000


@pages.get("/history")
@allow(Role.MEMBER)
def games() -> ResponseReturnValue:
    who, show = request.args.get("player", "").strip()[:80], request.args.get("show", "")
    states = [State(show)] if show in tuple(State) else [*_LISTED]
    number = _page_number() if len(states) == 1 else 1
    party, skip = request.args.get("of", ""), (number - 1) * PAGE_SIZE
    lists = {
        state: listings.page(database(), state, PAGE_SIZE + 1, skip, who, party) for state in states
    }
    return page(
        "history/games.html", lists=lists, who=who, party=party, number=number, size=PAGE_SIZE
    )


@pages.get("/records")
@allow(Role.MEMBER)
def records() -> ResponseReturnValue:
    careers, number, size = appearances.careers(database()), _page_number(), _RECORDS_PAGE_SIZE
    groups = {
        title: [each for each in careers if each.is_pair is is_pair][(number - 1) * size :]
        for title, is_pair in (("Players", False), ("Partnerships", True))
    }
    return page("history/records.html", groups=groups, number=number, size=size, streaks=streaks)


@pages.get("/records/of")
@allow(Role.MEMBER)
def career() -> ResponseReturnValue:
    party = request.args.get("who", "")
    found = appearances.careers(database(), party)
    if not found:
        raise NotFoundError("Nobody of that name has played here.")
    rivals = appearances.head_to_head(database(), party)
    return page("history/career.html", career=found[0], rivals=rivals, streaks=streaks)


def _page_number() -> int:
    return min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)
