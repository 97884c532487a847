import re
import sqlite3
from contextlib import closing
from itertools import product

import pytest

from referee.games.index import open_store
from referee.rules.declaration import Kind
from referee.rules.options import OPTIONS
from referee.rules.rule_sets import BUILT_IN
from referee.storage import database
from referee.web.forms.rules import rules_values
from tests.support.stored import import_file, store
from tests.support.tables import family_game, game, hand
from tests.support.underway import BID_6, BIDS, BOOKS, WON_7, started
from tests.support.visitor import Visitor, app_for, words_of

JUNK = ["", "-1", "99", "9" * 30, "x", "1.5", "\x00"]


def test_names_stay_text_on_every_page(db, visitor):
    names = ["<script>x</script>", '"><img src=x>', "{{7*7}} %s", "مريم 😀"]
    path = f"/games/{store(db, family_game(players=names))}"
    pages = (
        "/sheet?hand=5 /hands/5 /changes /board /summary /names /sit-in /stop "
        "/referee/misdeal /referee/talk /rules/blank-sheet /printed-deal /table"
    )
    others = [
        "/",
        "/new",
        "/history",
        "/records",
        "/nights/tonight",
        "/records/of?who=<script>x</script>",
    ]
    for page in [
        path,
        *(path + each for each in pages.split()),
        f"{path}/referee/renege?accused=0&cards=KD 2D 7D",
        *others,
    ]:
        response = visitor.get(page)
        assert "&lt;script&gt;x" in response.text, page
        assert "<script>x" not in response.text and "<img" not in response.text, page


@pytest.mark.parametrize("junk", JUNK)
def test_junk_in_any_field_is_never_a_crash(db, visitor, junk):
    fields = (
        "index revision stage seat winner dealer counted books ace_check side0-bid side1-bid "
        "side0-challenges_lost side0-drop seat0-books penalty-side penalty-other penalty-why "
        "decision challenger no_spades phase number card action name name0 players target "
        "other_target hand accused cards add leader leaders about later book page who show "
        "seat0 answer find offence button last from_hand penalty-books first seed paper q rules "
        "step open deal"
    )
    pages = [
        "",
        "/hands/2",
        "/hands/2/insert",
        "/hands/2/penalty",
        "/hands/2/why",
        "/dealer",
        "/sit-in",
        "/names",
        "/stop",
        "/clock",
        "/rules/change",
        "/seats",
        "/table",
        "/referee/talk",
        "/referee/misdeal",
        "/referee/book",
        "/referee/renege",
        "/referee/hand",
        "/rules",
        "/sheet",
    ]
    good = (
        BIDS
        | BOOKS
        | {
            "decision": "not_proven",
            "start": "y",
            "penalty-side": 0,
            "penalty-points": 10,
            "penalty-why": "x",
        }
    )
    query = {"accused": 3, "cards": "KD 2D 7D 3D", "about": "KD 2D"}
    path, _ = started(db, hand((6, 7), (5, 6)))
    for page in [*(path + each for each in pages), "/new", "/history", "/records", "/house-rules"]:
        text = visitor.get(page, query_string=query).text
        for field in fields.split():
            assert visitor.get(page, query_string=query | {field: junk}).status_code < 500
            if f'name="{field}"' in text and "csrf_token" in text:
                form = visitor.form(page) | visitor.form(f"{path}/dealer") | good | {field: junk}
                assert visitor.post(page, form, query_string=query).status_code < 500


@pytest.mark.parametrize("page", ["/house-rules", "{game}/rules/change"])
def test_junk_in_a_rule_is_taken_or_refused_for_that_rule(db, visitor, page):
    page = page.format(game=started(db)[0])
    good = visitor.form(page) | rules_values(BUILT_IN["house"]).to_dict()
    assert visitor.post(page, good | {"name": "Good"}).status_code == 200
    for field, junk in product(dict.fromkeys([*good, *OPTIONS]), JUNK):
        response = visitor.post(page, good | {"name": f"{field} {JUNK.index(junk)}", field: junk})
        assert response.status_code < 500, (field, junk)
        # An empty field, or any text for a switch or a note, is a real setting.
        kind = OPTIONS[field].kind if field in OPTIONS and junk else None
        is_junk = kind in (Kind.NUMBER, Kind.CHOICE, Kind.CARDS, Kind.BIDS)
        if is_junk and not (kind in (Kind.NUMBER, Kind.BIDS) and response.status_code == 200):
            refusal = words_of(response).partition("“")[2]
            assert response.status_code == 422, (field, junk)
            assert refusal.startswith(OPTIONS[field].label), (field, junk)


def test_a_missing_page_leads_back_to_the_game(db, visitor):
    path, _ = started(db)
    response = visitor.get(f"{path}/hands/9")
    assert (response.status_code, f'href="{path}">Back to the game' in response.text) == (404, True)
    assert "Back to your games" in visitor.read("/games/nosuchgame")


@pytest.mark.parametrize("page", ["", "/hands/2"])
def test_a_locked_database_says_so_and_takes_the_entry_later(tmp_path, monkeypatch, page):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.05)
    db = open_store(tmp_path)
    visitor, (path, now) = Visitor(app_for(db)), started(db, hand((6,), (5,)))
    form = visitor.form(path + page) | BIDS | BOOKS if page else visitor.key(path, WON_7)
    with closing(sqlite3.connect(db.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        response = visitor.post(path + page, form)
    assert (response.status_code, "database locked" in response.text) == (503, True)
    if page:
        assert re.search(r'name="books" value="7"[^>]* checked', response.text)
    else:
        assert "Not saved" in response.text and f'href="{path}">Back to the game' in response.text
    visitor.post(path + page, form)
    assert now().score.totals == [131, 111]


def test_a_full_disk_says_so_and_loses_nothing(db, visitor):
    path, now = started(db, *[hand((6, 6), (7, 7))] * 30, rules={"target": 9999})
    db.run(f"PRAGMA max_page_count = {db.value('PRAGMA page_count')}")
    before, response = now(), visitor.press(path, BID_6)
    assert (response.status_code, "The disk is full" in response.text) == (503, True)
    assert now() == before
    assert db.value("PRAGMA integrity_check") == "ok"


@pytest.mark.parametrize("index", [-1, -2, 9])
def test_a_ruling_on_a_hand_that_a_new_game_lacks_is_refused(db, visitor, index):
    path = f"/games/{store(db, game())}"
    talk = {"penalty-side": 0, "penalty-points": 10, "penalty-why": "x"}
    for page, form in (
        ("/referee/renege?accused=1&cards=QH 4C JH", {"decision": "renege"}),
        ("/referee/talk", talk),
    ):
        response = visitor.send(path + page, form | {"index": index})
        assert (response.status_code, "There is no hand" in response.text) == (404, True)


def test_a_misdeal_count_that_no_hand_could_hold_is_not_stored(db, visitor):
    path, now = started(db)
    response = visitor.send(f"{path}/referee/misdeal?seat0={'9' * 19}")
    assert ("at most 99" in response.text, now().version.revision) == (True, 1)


def test_a_game_whose_id_is_also_the_end_of_a_route_opens(db, visitor):
    import_file(db, game(hand(7, 6), id="pulse"))
    assert "Hand 2" in visitor.read("/games/pulse")
