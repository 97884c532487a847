"""The real server, in its own process. Every connection here is to loopback."""

import errno
import signal
import socket
import sqlite3
import subprocess
import sys
import threading
from contextlib import ExitStack, closing, suppress
from functools import partial
from http.client import HTTPException
from random import Random

import pytest

from referee.errors import RefereeError
from referee.formats.steps import read_step
from referee.games.game import load_game
from referee.games.index import open_store
from referee.hosting.listening import refuse_if_taken
from referee.storage import keys
from referee.storage.database import FILE_NAME
from tests.support.server import ROOT, Server
from tests.support.stored import store
from tests.support.tables import long_game
from tests.support.visitor import hidden_fields
from tests.support.wire import Wire


def is_listening(port, host):
    with closing(Wire(port, host).connection) as connection:
        try:
            connection.connect()
        except ConnectionRefusedError:
            return False
    return True


needs_second_address = pytest.mark.skipif(
    sys.platform != "linux", reason="It needs 127.0.0.2, a second loopback address."
)


def let_phones_in(wire):
    return wire.request("/phones", wire.form("/phones") | {"action": "let_in"})


def phone_of(server):
    """It comes by an address that only the socket on every interface has."""
    phone = Wire(server.port)
    phone.connection.sock = socket.create_connection(("127.0.0.2", server.port), 30)
    return phone


@needs_second_address
def test_it_listens_on_loopback_alone_until_phones_are_let_in(tmp_path):
    with Server(tmp_path / "data") as server:
        host = Wire(server.port)
        assert not is_listening(server.port, "127.0.0.2")
        assert let_phones_in(host)[0] == 303
        assert is_listening(server.port, "127.0.0.2")
        assert (host.request("/")[0], Wire(server.port).request("/")[0]) == (200, 403)
        assert Wire(server.port).request(f"/join?key={server.house_key()}")[0] == 303


@needs_second_address
def test_a_failure_to_listen_is_told_and_the_tap_can_be_tried_again(tmp_path):
    with Server(tmp_path / "data") as server:
        with socket.create_server(("127.0.0.2", server.port)):
            status, page = let_phones_in(Wire(server.port))
        assert (status, f"Port {server.port} is in use" in page) == (422, True)
        assert not is_listening(server.port, "127.0.0.2")
        assert Wire(server.port).request("/")[0] == 200
        assert let_phones_in(Wire(server.port))[0] == 303
        assert phone_of(server).request("/")[0] == 403


@needs_second_address
def test_stopping_while_a_phone_saves_keeps_every_save_that_it_was_told_of(tmp_path):
    folder, told = tmp_path / "data", 0
    with Server(folder) as server:
        let_phones_in(Wire(server.port))
        phone = phone_of(server)
        phone.request(f"/join?key={server.house_key()}")
        form = phone.form("/new") | {"start": "y"}
        with suppress(OSError, HTTPException):
            while phone.request("/new", form | {"request_id": f"tap{told}"})[0] == 303:
                told += 1
                if told == 5:
                    threading.Timer(0.02, server.process.terminate).start()
        assert (server.process.wait(60), "Traceback" in server.output()) == (0, False)
    assert sorted(path.name for path in folder.iterdir()) == [FILE_NAME, "safety-copies"]
    (copy,) = (folder / "safety-copies").glob("*-stop.sqlite3")
    with closing(sqlite3.connect(copy)) as alone:
        assert alone.execute("SELECT count(*) FROM versions").fetchone()[0] >= told >= 5


def test_lan_prints_a_code_and_hide_link_keeps_the_secret_out_of_the_log(tmp_path):
    with Server(tmp_path / "data", "--lan") as server:
        key = server.house_key()
        server.wait_for("Keep this computer awake")
        assert len(server.output().splitlines()) > 20
    with Server(tmp_path / "data", "--public-url", "https://table.test", "--hide-link") as server:
        assert Wire(server.port).request(f"/join?key={key}")[0] == 303
        assert key not in server.output()


@pytest.mark.parametrize(
    ("typed", "sent"),
    [("Pík.test", "xn--pk-nja.test"), ("straße.test:8443/", "xn--strae-oqa.test:8443")],
)
def test_a_public_address_in_any_script_answers_to_what_a_browser_sends(tmp_path, typed, sent):
    with Server(tmp_path / "data", "--public-url", f"https://{typed}") as server:
        connection = Wire(server.port).connection
        connection.request("GET", f"/join?key={server.house_key()}", headers={"Host": sent})
        joined = connection.getresponse()
        assert (joined.status, "Secure" in joined.headers["Set-Cookie"]) == (303, True)
        assert f"https://{sent}/join" in server.output()


def test_a_port_in_use_gets_a_helpful_message(tmp_path):
    with Server(tmp_path / "data") as server:
        command = [sys.executable, "-m", "referee", "--port", str(server.port), "--data", tmp_path]
        second = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert second.returncode == 1
    assert f"Port {server.port} is in use" in second.stderr and "Traceback" not in second.stderr


def test_a_crowd_of_open_connections_is_answered(tmp_path):
    with Server(tmp_path / "data") as server:
        crowd = [Wire(server.port) for _ in range(80)]
        assert [wire.request("/")[0] for wire in crowd * 2] == [200] * 160


@pytest.mark.skipif(sys.platform == "win32", reason="It needs signals.")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_stopped_app_leaves_one_whole_file_and_a_safety_copy(tmp_path, name):
    stop, folder = getattr(signal, name), tmp_path / "data"
    # A shell's background job ignores some of these, and its children would inherit that.
    with Server(folder, preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL)) as server:
        for wire in [Wire(server.port) for _ in range(12)]:
            assert wire.request("/new", wire.form("/new") | {"start": "y"})[0] == 303
        server.process.send_signal(stop)
        assert server.process.wait(60) == 0
        assert "Traceback" not in server.output()
    assert sorted(path.name for path in folder.iterdir()) == [FILE_NAME, "safety-copies"]
    for path in (folder / FILE_NAME, *(folder / "safety-copies").glob("*-stop.sqlite3")):
        with closing(sqlite3.connect(path)) as alone:
            assert alone.execute("SELECT count(*) FROM versions").fetchall() == [(12,)]
    assert path.parent.name == "safety-copies"


@pytest.mark.parametrize("flags", [(), ("--public-url", "http://table.test")])
def test_a_wiped_database_is_announced_and_brought_back_from_the_first_page(tmp_path, flags):
    db = open_store(tmp_path / "data")
    game_id, key = store(db, long_game(3)), keys.secret(db, keys.HOUSE_KEY)
    db.stop()
    db.path.write_bytes(b"")
    (copy,) = db.safety.all()
    with Server(tmp_path / "data", *flags) as server:
        assert "has been wiped" in server.output() and str(copy.path) in server.output()
        wire = Wire(server.port)
        assert wire.request("/")[0] == (403 if flags else 503)
        wire.request(f"/join?key={key}")
        status, page = wire.request(f"/games/{game_id}")
        assert (status, copy.path.name in page) == (503, True)
        assert wire.request(f"/games/{game_id}/pulse")[0] == 503
        for _ in range(2):
            assert wire.request("/backups/recover", hidden_fields(page))[0] == 303
        assert wire.request(f"/games/{game_id}", wire.next_step(game_id))[0] == 303
    assert len(load_game(open_store(tmp_path / "data"), game_id).record.hands) == 4
    assert len(list((tmp_path / "data").glob(f"damaged-*/{FILE_NAME}"))) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a limit on open files.")
@pytest.mark.parametrize("can_be_raised", [True, False])
def test_idle_connections_keep_nobody_out_with_few_open_files(tmp_path, can_be_raised):
    import resource

    limits = (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1] if can_be_raised else 256)
    limit = partial(resource.setrlimit, resource.RLIMIT_NOFILE, limits)
    with Server(tmp_path / "data", preexec_fn=limit) as server, ExitStack() as idle:
        for _ in range(450):
            idle.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert Wire(server.port).request("/")[0] == 200
        assert "Traceback" not in server.output()


@pytest.mark.parametrize("taken", ["127.0.0.1", "0.0.0.0"])
def test_a_port_is_refused_where_the_system_would_share_it(monkeypatch, taken):
    class Lenient(socket.socket):
        """As on macOS and Windows, only the very same address is in use."""

        def bind(self, address):
            if address[0] == taken:
                raise OSError(errno.EADDRINUSE, "In use")

    monkeypatch.setattr(socket, "socket", Lenient)
    with pytest.raises(RefereeError, match="Port 5350 is in use"):
        refuse_if_taken(5350)


def test_two_apps_on_one_computer_leave_each_others_cookies_alone(tmp_path):
    flags = ("--public-url", "http://table.test")
    with Server(tmp_path / "a", *flags) as first, Server(tmp_path / "b", *flags) as second:
        wires, cookies, forms = [Wire(first.port), Wire(second.port)], {}, []
        for server, wire in zip((first, second), wires, strict=True):
            wire.cookies = cookies
            wire.request(f"/join?key={server.house_key()}")
            forms.append(wire.form("/new") | {"start": "y"})
        assert [w.request("/new", form)[0] for w, form in zip(wires, forms, strict=True)] == [
            303
        ] * 2


def test_fifty_kills_during_writes_lose_and_double_nothing(tmp_path):
    db, chance = open_store(tmp_path / "data"), Random(9)
    game_id = store(db, long_game(0))
    db.close()
    path, server, cookies = f"/games/{game_id}", Server(tmp_path / "data"), {}
    acknowledged, unanswered = 0, None

    def send(wire, form):
        nonlocal acknowledged, unanswered
        unanswered = form
        assert wire.request(path, form)[0] == 303
        acknowledged, unanswered = acknowledged + 1, None

    for _ in range(50):
        with server:
            wire = Wire(server.port)
            wire.cookies = cookies
            if unanswered:
                send(wire, unanswered)
            form = wire.next_step(game_id)
            assert int(form["revision"]) == 1 + acknowledged
            assert read_step(form["step"]).index == acknowledged // 3
            killer = threading.Timer(chance.uniform(0, 0.04), server.process.kill)
            killer.start()
            with pytest.raises((OSError, HTTPException)):
                while True:
                    send(wire, form)
                    form = wire.next_step(game_id)
            killer.join()
    with closing(sqlite3.connect(db.path)) as check:
        assert check.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    hands = load_game(db, game_id).score.counted
    assert len(hands) >= acknowledged // 3 > 0
    assert [hand.sides[0].entry.books for hand in hands] == [6 + n % 2 for n in range(len(hands))]
