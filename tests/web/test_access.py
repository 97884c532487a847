import re

import pytest

from referee.games.dealt_hands import invite_seats
from referee.storage import dealt_hands, keys
from tests.support.stored import store
from tests.support.tables import family_game
from tests.support.visitor import Visitor, app_for

ROLES = ["stranger", "watcher", "seated", "member"]
# Every route that is not for members alone, but for the two that the room's link opens.
LEAST_ROLE = {
    "static": "stranger",
    "sharing.join": "stranger",
    "sharing.watch": "stranger",
    "card_table.claim": "stranger",
    "sharing.board": "watcher",
    "sharing.pulse": "watcher",
    "needs.read": "watcher",
    "sheet.read": "watcher",
    "sheet.play_back": "watcher",
    "game_rulebook.read": "watcher",
    "game_rulebook.card": "watcher",
    "game_theme.choose": "watcher",
    "card_table.table": "seated",
    "card_table.throw_in": "seated",
}


@pytest.fixture
def app(db):
    return app_for(db, lan=True)


@pytest.fixture
def game_id(db):
    return store(db, family_game())


def visitor_as(role, app, db, game_id):
    visitor = Visitor(app)
    if role == "member":
        visitor.get(f"/join?key={keys.secret(db, keys.HOUSE_KEY)}")
    elif role == "watcher":
        visitor.get(f"/watch?key={keys.watch_key(db, game_id)}")
    elif role == "seated":
        invite_seats(db, game_id)
        visitor.send(f"/games/{game_id}/seat?key={dealt_hands.seats(db, game_id)[0].invitation}")
    return visitor


def every_request(app, db, game_id):
    fillers = {
        "game_id": game_id,
        "int:number": "2",
        "version": "1",
        "path:filename": "app.js",
        "day": "tonight",
    }
    link_keys = {"/join": keys.secret(db, keys.HOUSE_KEY), "/watch": keys.watch_key(db, game_id)}
    for rule in app.url_map.iter_rules():
        path = re.sub("<(.*?)>", lambda name: fillers[name[1]], rule.rule)
        if path not in link_keys:
            yield from ((rule.endpoint, method, path) for method in rule.methods & {"GET", "POST"})


def test_every_route_says_who_may_use_it(app):
    views = app.view_functions.items()
    assert [endpoint for endpoint, view in views if not hasattr(view, "least_role")] == []


def test_a_route_that_does_not_say_is_refused_even_to_a_member(db):
    app = app_for(db)
    app.add_url_rule("/forgotten", view_func=lambda: "secret")
    assert Visitor(app).get("/forgotten").status_code == 403


@pytest.mark.parametrize("role", ROLES)
def test_every_route_admits_exactly_the_roles_that_it_should(role, app, db, game_id):
    visitor = visitor_as(role, app, db, game_id)
    for endpoint, method, path in every_request(app, db, game_id):
        response = visitor.client.open(path, method=method)
        is_allowed = ROLES.index(role) >= ROLES.index(LEAST_ROLE.get(endpoint, "member"))
        assert (response.status_code != 403) == is_allowed, (method, path)
        if method == "POST" and is_allowed:
            assert response.status_code == 400, f"{path} took a form with no CSRF token"
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        assert response.headers["Referrer-Policy"] == "same-origin"


def admitted(visitor, app, db, game_id):
    return {
        endpoint
        for endpoint, method, path in every_request(app, db, game_id)
        if visitor.client.open(path, method=method).status_code != 403
    }


def open_to(*roles):
    return {endpoint for endpoint, role in LEAST_ROLE.items() if role in roles} - {
        "sharing.join",
        "sharing.watch",
    }


def test_a_tables_link_opens_what_a_games_link_does_and_no_other_table(app, db, game_id):
    visitor, other = Visitor(app), store(db, family_game())
    visitor.get(f"/watch?key={keys.table_key(db, game_id)}")
    keys.table_key(db, other)
    assert admitted(visitor, app, db, game_id) == open_to("stranger", "watcher")
    assert admitted(visitor, app, db, other) == open_to("stranger")


def test_the_rooms_link_opens_the_room_board_and_no_game(app, db, game_id):
    visitor = Visitor(app)
    visitor.get(f"/watch?key={keys.secret(db, keys.ROOM_KEY)}")
    assert admitted(visitor, app, db, game_id) == open_to("stranger") | {"room.board", "room.pulse"}
    assert "Yours is for the room board" in visitor.read("/")


@pytest.mark.parametrize("kind", ["table", "room"])
def test_replacing_one_watch_link_leaves_the_others(kind, app, db, game_id):
    links = {
        "watch": keys.watch_key(db, game_id),
        "table": keys.table_key(db, game_id),
        "room": keys.secret(db, keys.ROOM_KEY),
    }
    screens = {name: Visitor(app) for name in links}
    pages = {name: screens[name].get(f"/watch?key={links[name]}").request.path for name in links}
    host = visitor_as("member", app, db, game_id)
    host.send(f"/games/{game_id}/phones", {"action": f"replace_{kind}"})
    assert [name for name in links if screens[name].get(pages[name]).status_code == 403] == [kind]
    assert Visitor(app).get(f"/watch?key={links[kind]}").status_code == 403


@pytest.mark.parametrize("role", ["watcher", "seated"])
def test_one_games_link_finds_no_other_game(role, app, db, game_id):
    visitor, other = visitor_as(role, app, db, game_id), store(db, family_game())
    visitor.client.set_cookie("referee_watch", keys.watch_key(db, game_id))
    real, made_up = (visitor.get(f"/games/{each}/board") for each in (other, "nosuchgame"))
    assert (real.status_code, real.text) == (403, made_up.text)


def test_only_the_page_that_shows_links_holds_their_secrets(app, db, game_id):
    member = visitor_as("member", app, db, game_id)
    of_the_house = (keys.secret(db, name) for name in (keys.HOUSE_KEY, keys.ROOM_KEY))
    of_the_game = keys.watch_key(db, game_id), keys.table_key(db, game_id)
    secrets = [each.encode() for each in (*of_the_house, *of_the_game)]
    pages = {
        path: member.get(path).data
        for _, method, path in every_request(app, db, game_id)
        if method == "GET"
    }
    holding = {path for path, content in pages.items() if any(each in content for each in secrets)}
    assert holding == {"/phones", f"/games/{game_id}/phones"}


def test_replacing_a_link_shuts_out_the_old_one_but_not_whoever_replaced_it(app, db, game_id):
    host, guest, watcher = (
        visitor_as(role, app, db, game_id) for role in ("member", "member", "watcher")
    )
    old_links = (
        f"/join?key={keys.secret(db, keys.HOUSE_KEY)}",
        f"/watch?key={keys.watch_key(db, game_id)}",
    )
    for action in ("replace_house", "replace_watch"):
        host.send(f"/games/{game_id}/phones", {"action": action})
    assert [each.get(f"/games/{game_id}/board").status_code for each in (host, guest, watcher)] == [
        200,
        403,
        403,
    ]
    assert [
        Visitor(app).get(link).status_code for link in (*old_links, "/join", "/join?key=é")
    ] == [403] * 4


def test_membership_lasts_across_a_restart(app, db, game_id):
    cookie = visitor_as("member", app, db, game_id).client.get_cookie("referee_house")
    again = Visitor(app_for(db, lan=True))
    again.client.set_cookie(cookie.key, cookie.value)
    assert (again.get("/").status_code, cookie.http_only, cookie.max_age > 3e7) == (200, True, True)


def test_letting_phones_in_keeps_that_browser_and_no_other(db):
    app = app_for(db)
    host, other = Visitor(app), Visitor(app)
    assert other.get("/").status_code == 200
    assert "Keep this computer awake" in host.send("/phones", {"action": "let_in"}).text
    assert (host.get("/").status_code, other.get("/").status_code) == (200, 403)


def test_behind_an_https_proxy_links_are_needed_and_cookies_are_secure(db):
    client = app_for(db, public_url="https://table.test").test_client()
    assert client.get("/").status_code == 403
    joined = client.get(
        f"/join?key={keys.secret(db, keys.HOUSE_KEY)}", headers={"Host": "table.test"}
    )
    assert (joined.location, "Secure" in joined.headers["Set-Cookie"]) == ("/", True)


@pytest.mark.parametrize(
    "host", ["other.test", "localhost.other.test", "127.0.0.1.other.test:5350"]
)
def test_a_foreign_host_header_is_refused(visitor, host):
    assert visitor.get("/", headers={"Host": host}).status_code == 400


def test_a_form_that_is_too_large_is_refused(visitor):
    assert visitor.send("/new", {"name0": "x" * 70_000}).status_code == 413


def test_the_host_stays_in_when_the_reply_to_a_replacement_is_lost(app, db, game_id):
    host, old = visitor_as("member", app, db, game_id), keys.secret(db, keys.HOUSE_KEY)
    host.send("/phones", {"action": "replace_house"})
    host.client.set_cookie("referee_house", old)
    assert host.get("/").status_code == 200
    visitor_as("member", app, db, game_id).send("/phones", {"action": "replace_house"})
    assert host.get("/").status_code == 403


def test_a_watcher_is_led_back_to_their_game_only_while_their_link_works(app, db, game_id):
    watcher, old_link = visitor_as("watcher", app, db, game_id), keys.watch_key(db, game_id)
    refused = watcher.get("/").text
    assert "Yours is for one game" in refused and "Back to your game" in refused
    keys.drop_watch_key(db, game_id)
    assert "replaced" in watcher.get(f"/games/{game_id}/board").text
    assert "Back to your game" not in watcher.get(f"/watch?key={old_link}").text
