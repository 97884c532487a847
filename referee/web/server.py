"""Runs the app under waitress, and tells the host how to reach it."""

import errno
import logging
import os
import socket
import sys
import threading
import webbrowser
from concurrent.futures import Future
from pathlib import Path
from typing import Any

import click
import segno
from waitress.server import create_server

from referee.errors import RefereeError
from referee.formats.backups import MAX_BACKUP_BYTES
from referee.games.index import open_store
from referee.storage import keys
from referee.storage.database import Database
from referee.storage.location import data_folder
from referee.web.app import create_app
from referee.web.links import house_link
from referee.web.reach import LOOPBACK, Reach, checked_public_url, lan_addresses
from referee.web.tuning import run_paced, warm_up_soon

_EVERY_INTERFACE = "0.0.0.0"
_LAST_PORT = "last port"


def serve(data: Path | None, port: int, lan: bool, public_url: str | None, hide_link: bool) -> None:
    reach = Reach(port, lan, checked_public_url(public_url))
    db = open_store(data_folder(data))
    listener = _listen(_EVERY_INTERFACE if lan else LOOPBACK, port)
    reach.port = listener.getsockname()[1]
    if keys.setting(db, _LAST_PORT) != str(reach.port):
        keys.put_setting(db, _LAST_PORT, str(reach.port))
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    app = create_app(db, reach)
    connections: dict[int, Any] = {}
    server: Any = create_server(
        app,
        map=connections,
        sockets=[listener],
        threads=8,
        connection_limit=400,
        max_request_body_size=MAX_BACKUP_BYTES + 1024 * 1024,
        max_request_header_size=32 * 1024,
        ident="referee",
    )

    def listen_on_lan() -> None:
        _move_to_lan(server, reach.port)
        _announce_link(db, reach, hide_link)

    reach.listen_on_lan = listen_on_lan
    click.echo(f"Spades Referee is at {reach.local_address}/")
    click.echo(f"Games are kept in {db.path.parent}. Press Ctrl+C to stop.")
    start_page = reach.local_address
    if reach.is_open:
        click.echo("Only this computer can reach it until you tap “Let phones in”, or use --lan.")
    else:
        _announce_link(db, reach, hide_link)
        start_page = house_link(db, reach.public_url or reach.local_address)
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        threading.Thread(target=_open_browser, args=(start_page,), daemon=True).start()
    warm_up_soon(app)
    run_paced(server, connections)


def print_house_link(data: Path | None, port: int | None, public_url: str | None) -> None:
    db = open_store(data_folder(data))
    port = port or int(keys.setting(db, _LAST_PORT) or 0)
    if not port and public_url is None:
        raise RefereeError(f"The app has not served {db.path.parent} yet: give --port or --data.")
    _print_link(db, Reach(port, public_url is None, checked_public_url(public_url)))


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), backlog=1024)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise RefereeError(f"Port {port} cannot be used: {error.strerror}.") from None
        raise RefereeError(
            f"Port {port} is in use. If Spades Referee is already running, use that one: it is at "
            f"http://{LOOPBACK}:{port}/, or by the link that `referee link` prints. "
            f"If not, run this again with --port {port % 65535 + 1}."
        ) from None


def _move_to_lan(server: Any, port: int) -> None:
    """Swap the listening socket, on the server's own thread. Open connections carry on."""
    done: Future[None] = Future()

    def swap() -> None:
        if server.socket.getsockname()[0] == _EVERY_INTERFACE:
            return done.set_result(None)
        server.del_channel()
        server.socket.close()
        try:
            listener = _listen(_EVERY_INTERFACE, port)
            done.set_result(None)
        except RefereeError as error:
            listener = _listen(LOOPBACK, port)
            done.set_exception(error)
        listener.setblocking(False)
        server.set_socket(listener)
        return None

    server.trigger.pull_trigger(swap)
    done.result(timeout=10)


def _announce_link(db: Database, reach: Reach, hide_link: bool) -> None:
    if hide_link:
        click.echo("Only browsers with a link get in. `referee link` prints the house link.")
    else:
        _print_link(db, reach)
    if reach.lan:
        if not lan_addresses():
            click.echo("This computer is not on a network. Join the phones' Wi-Fi.")
        click.echo("Keep this computer awake and plugged in: the phones need it.")


def _print_link(db: Database, reach: Reach) -> None:
    link = house_link(db, reach.addresses()[0])
    click.echo(f"\nThe house link lets a browser keep score:\n{link}")
    blocks_print = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(link, error="l").terminal(compact=blocks_print, border=2)
    if reach.lan:
        click.echo(f"On this computer: {house_link(db, reach.local_address)}")
    sys.stdout.flush()


def _open_browser(address: str) -> None:
    try:
        browser = webbrowser.get()
    except webbrowser.Error:
        return
    # A text browser that nobody asked for would take over the terminal.
    if "BROWSER" in os.environ or type(browser) is not webbrowser.GenericBrowser:
        browser.open(address)
