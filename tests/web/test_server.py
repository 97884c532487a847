"""The real server, in its own process. Every connection here is to loopback."""

import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from http.client import HTTPException
from random import Random

import pytest

from referee.games.game import load_game
from referee.games.index import open_store
from tests.support.server import ROOT, Server
from tests.support.stored import store
from tests.support.tables import long_game
from tests.support.wire import Wire


def is_listening(port, host):
    with closing(Wire(port, host).connection) as connection:
        try:
            connection.connect()
        except ConnectionRefusedError:
            return False
    return True


@pytest.mark.skipif(
    sys.platform != "linux", reason="It needs 127.0.0.2, a second loopback address."
)
def test_it_listens_on_loopback_alone_until_phones_are_let_in(tmp_path):
    with Server(tmp_path / "data") as server:
        host = Wire(server.port)
        assert not is_listening(server.port, "127.0.0.2")
        assert host.request("/phones", host.form("/phones") | {"action": "let_in"})[0] == 303
        assert is_listening(server.port, "127.0.0.2")
        assert (host.request("/")[0], Wire(server.port).request("/")[0]) == (200, 403)
        assert Wire(server.port).request(f"/join?key={server.house_key()}")[0] == 303


def test_lan_prints_a_code_and_hide_link_keeps_the_secret_out_of_the_log(tmp_path):
    with Server(tmp_path / "data", "--lan") as server:
        key = server.house_key()
        server.wait_for("Keep this computer awake")
        assert len(server.output().splitlines()) > 20
    with Server(tmp_path / "data", "--public-url", "https://table.test", "--hide-link") as server:
        assert Wire(server.port).request(f"/join?key={key}")[0] == 303
        assert key not in server.output()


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
def test_ctrl_c_stops_it_quietly(tmp_path):
    # A shell's background job ignores Ctrl+C, and its children would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with Server(tmp_path / "data") as server:
        signal.signal(signal.SIGINT, before)
        assert Wire(server.port).request("/")[0] == 200
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert "Traceback" not in server.output()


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
            assert int(form["index"]) == acknowledged // 2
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
    assert len(hands) >= acknowledged // 2 > 0
    assert [hand.sides[0].entry.books for hand in hands] == [6 + n % 2 for n in range(len(hands))]
