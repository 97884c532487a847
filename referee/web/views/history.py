"""Past games, and the records of players and partnerships."""

from functools import partial

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.errors import NotFoundError, RefereeError
from referee.games.finding import find_games
from referee.games.merging import merge_names, undo_merge
from referee.screens.career import career_lines, merge_lines
from referee.screens.history import Narrowing, games_of
from referee.screens.paging import page_of
from referee.screens.records import other_players, records_screen
from referee.standings.appearances import PAIR_JOIN
from referee.storage import appearances, listings, merges
from referee.storage.listings import State
from referee.web.access import Role, allow
from referee.web.context import GET_POST, database, go, page, showing_refusals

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
_LONGEST_SEARCH = 180
_NOBODY = "Nobody of that name has played here."


@pages.get("/history")
@allow(Role.MEMBER)
def games() -> ResponseReturnValue:
    db, show = database(), request.args.get("show", "")
    asked = Narrowing(
        show=show if show in tuple(State) else "",
        player=request.args.get("player", "").strip()[:_LONGEST_SEARCH],
        of=_party("of"),
    )
    states = [State(asked.show)] if asked.show else [*_LISTED]
    number = _page_number() if asked.show else 1
    found, lists = find_games(db, asked.player, asked.of, State.DELETED in states), {}
    for state in states:
        entries = listings.page(db, state, PAGE_SIZE + 1, (number - 1) * PAGE_SIZE, found.people)
        if entries or state is State.FINISHED or asked.show:
            lists[state] = page_of(entries, number, PAGE_SIZE)
    return page(
        "history/games.html",
        title=games_of(_name_of(asked.of)) if asked.of else "History",
        lists=lists,
        headings=_HEADINGS,
        State=State,
        asked=asked,
        were_never_partners=found.were_never_partners and any(e.entries for e in lists.values()),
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
    db, party = database(), _party("who")
    found = appearances.careers(db, party)
    if not found:
        raise NotFoundError(_NOBODY)
    standing = merges.standing(db)
    return page(
        "history/career.html",
        career=found[0],
        figures=career_lines(found[0]),
        rivals=appearances.head_to_head(db, party),
        their_games=games_of(found[0].name),
        merged=merge_lines(party, standing, partial(appearances.name_of, db)),
        can_merge=not (found[0].is_pair or party in standing.by_key),
    )


@pages.route("/records/merge", methods=GET_POST)
@allow(Role.MEMBER)
def merge() -> ResponseReturnValue:
    db, party = database(), _party("who")
    name = None if PAIR_JOIN in party else appearances.name_of(db, party)
    if name is None:
        raise NotFoundError(_NOBODY)
    if request.method == "POST":
        with showing_refusals():
            if not request.form.get("name"):
                raise RefereeError("Tap the other name.")
            done = merge_names(db, request.form["name"], name)
            return go(".career", f"{done.name} now counts as {done.into}.", who=party)
    sat_with = appearances.sat_with(db, party)
    others = other_players(appearances.careers(db), party, merges.standing(db), sat_with)
    return page("history/merge.html", party=party, name=name, others=others)


@pages.post("/records/unmerge")
@allow(Role.MEMBER)
def unmerge() -> ResponseReturnValue:
    db = database()
    undone = undo_merge(db, request.form.get("name", ""))
    said, party = f"{undone.name} no longer counts as {undone.into}.", _party("who")
    return (
        go(".career", said, who=party) if appearances.name_of(db, party) else go(".records", said)
    )


def _party(field: str) -> str:
    """The player or pair in the address. One from before a merge leads to who they are now."""
    # A browser's form turns the line break in a pair's key into two characters.
    db, party = database(), request.args.get(field, "").replace("\r", "")
    if not party or appearances.name_of(db, party):
        return party
    return PAIR_JOIN.join(sorted(map(merges.standing(db).person, party.split(PAIR_JOIN)[:2])))


def _name_of(party: str) -> str:
    """Someone whose games are all deleted has no record, but still has a key."""
    return appearances.name_of(database(), party) or party.replace(PAIR_JOIN, " & ").title()


def _page_number() -> int:
    return min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)
