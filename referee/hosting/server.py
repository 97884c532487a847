"""Runs the app under waitress, and tells the host how to reach it."""

import logging
import os
import sys
import threading
import time
import webbrowser
from concurrent.futures import Future
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any

import click
import segno
from waitress.server import create_server

from referee.errors import DamagedStoreError, RefereeError
from referee.games.index import open_store
from referee.games.rescue import Rescue, emptiness_warning
from referee.hosting.listening import EVERY_INTERFACE, connection_settings, listen, refuse_if_taken
from referee.hosting.tuning import run_paced, warm_up_soon
from referee.progress import in_terminal
from referee.stopping import stopping_cleanly
from referee.storage import keys
from referee.storage.database import Database
from referee.storage.location import data_folder
from referee.web.adapters import lan_addresses
from referee.web.app import create_app
from referee.web.delivery import MAX_UPLOAD_BYTES
from referee.web.links import house_link
from referee.web.network import LOOPBACK, Network, checked_public_url

_LAST_PORT = "last port"
_SECONDS_BETWEEN_CHECKPOINTS = 3


def serve(data: Path | None, port: int, lan: bool, public_url: str | None, hide_link: bool) -> None:
    network, folder = Network(port, lan, checked_public_url(public_url)), data_folder(data)
    refuse_if_taken(port)
    with stopping_cleanly(), suppress(KeyboardInterrupt), ExitStack() as at_the_end:
        try:
            db, rescue = open_store(folder, in_terminal()), None
            at_the_end.callback(db.stop)
            trouble = emptiness_warning(db)
        except DamagedStoreError as damage:
            rescue = at_the_end.enter_context(closing(Rescue(folder, damage)))
            db, trouble = rescue.stand_in, str(damage)
        if trouble:
            click.echo(f"{trouble} The first page offers what can be done.", err=True)
        _run(db, rescue, network, hide_link)


def _run(db: Database, rescue: Rescue | None, network: Network, hide_link: bool) -> None:
    def store() -> Database:
        return rescue.db if rescue and rescue.db else db

    listener = listen(EVERY_INTERFACE if network.lan else LOOPBACK, network.port)
    network.port = listener.getsockname()[1]
    keys.put_setting(db, _LAST_PORT, str(network.port))
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    app = create_app(db, network)
    if rescue:
        app.extensions["rescue"] = rescue
    connections: dict[int, Any] = {}
    server: Any = create_server(
        app,
        map=connections,
        sockets=[listener],
        threads=8,
        max_request_body_size=MAX_UPLOAD_BYTES + 1024 * 1024,
        max_request_header_size=32 * 1024,
        ident="referee",
        **connection_settings(),
    )

    def listen_on_lan() -> None:
        _move_to_lan(server, network.port)
        _announce_link(store(), network, hide_link)

    def keep_the_file_whole() -> None:
        """Closing the terminal's window on Windows, like a power cut, leaves no time to do it."""
        while True:
            time.sleep(_SECONDS_BETWEEN_CHECKPOINTS)
            store().checkpoint()

    network.listen_on_lan = listen_on_lan
    click.echo(f"Spades Referee is at {network.local_address}/")
    click.echo(f"Games are kept in {(rescue or db).path.parent}. Press Ctrl+C to stop.")
    start_page = network.local_address
    if network.is_open:
        click.echo("Only this computer can reach it until you tap “Let phones in”, or use --lan.")
    else:
        _announce_link(db, network, hide_link)
        start_page = house_link(db, network.public_url or network.local_address)
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        threading.Thread(target=_open_browser, args=(start_page,), daemon=True).start()
    threading.Thread(target=keep_the_file_whole, daemon=True).start()
    warm_up_soon(app)
    run_paced(server, connections)


def print_house_link(db: Database, port: int | None, public_url: str | None) -> None:
    port = port or int(keys.setting(db, _LAST_PORT) or 0)
    if not port and public_url is None:
        raise RefereeError(f"The app has not served {db.path.parent} yet: give --port or --data.")
    _print_link(db, Network(port, public_url is None, checked_public_url(public_url)))


def _move_to_lan(server: Any, port: int) -> None:
    """Swap the listening socket, on the server's own thread. Open connections carry on."""
    done: Future[None] = Future()

    def swap() -> None:
        if server.socket.getsockname()[0] == EVERY_INTERFACE:
            return done.set_result(None)
        server.del_channel()
        server.socket.close()
        try:
            listener = listen(EVERY_INTERFACE, port)
            done.set_result(None)
        except RefereeError as error:
            listener = listen(LOOPBACK, port)
            done.set_exception(error)
        listener.setblocking(False)
        server.set_socket(listener)
        return None

    server.trigger.pull_trigger(swap)
    done.result(timeout=10)


def _announce_link(db: Database, network: Network, hide_link: bool) -> None:
    if hide_link:
        click.echo("Only browsers with a link get in. `referee link` prints the house link.")
    else:
        _print_link(db, network)
    if network.lan:
        if not lan_addresses():
            click.echo("This computer is not on a network. Join the phones' Wi-Fi.")
        click.echo("Keep this computer awake and plugged in: the phones need it.")


def _print_link(db: Database, network: Network) -> None:
    address, *others = network.addresses()
    link = house_link(db, address)
    click.echo(f"\nThe house link lets a browser keep score:\n{link}")
    blocks_print = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(link, error="l").terminal(compact=blocks_print, border=2)
    for other in others:
        click.echo(f"If a phone cannot connect, try: {house_link(db, other)}")
    if network.lan:
        click.echo(f"On this computer: {house_link(db, network.local_address)}")
    sys.stdout.flush()


def _open_browser(address: str) -> None:
    try:
        browser = webbrowser.get()
    except webbrowser.Error:
        return
    # A text browser that nobody asked for would take over the terminal.
    if "BROWSER" in os.environ or type(browser) is not webbrowser.GenericBrowser:
        browser.open(address)
