"""Pages from a real server."""

from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from random import Random

from referee.formats.backups import Backup
from referee.games.importing import restore
from referee.games.index import open_store
from referee.games.waiting import change_list
from referee.games.writing import now
from referee.standings.waiting import Party
from referee.storage import keys
from tests.benchmarks.timing import Figure, medians, ratio
from tests.support.server import Server
from tests.support.stored import adding, store_hand_by_hand, take
from tests.support.tables import NAMES, family_game, long_game
from tests.support.wire import Wire

SHARED = ("--public-url", "http://table.test")


def fetching(wire, path):
    def fetch():
        assert wire.request(path)[0] == 200

    return fetch


def joined(server, link):
    wire = Wire(server.port)
    assert wire.request(link)[0] == 303
    return wire


def measure(folder):
    db = open_store(folder / "data")
    game_id, counting = (store_hand_by_hand(db, long_game(15)) for _ in range(2))
    take(db, counting, adding((6,), (6,)))
    with Server(
        folder / "data", *SHARED, command=("-m", "tests.benchmarks.with_bare_page")
    ) as server:
        member = joined(server, f"/join?key={server.house_key()}")
        watcher = joined(server, f"/watch?key={keys.watch_key(db, game_id)}")
        bare, bids, books, poll, watcher_poll = medians(
            2000,
            fetching(member, "/bare"),
            fetching(member, f"/games/{game_id}"),
            fetching(member, f"/games/{counting}"),
            fetching(member, f"/games/{game_id}/pulse"),
            fetching(watcher, f"/games/{game_id}/pulse"),
        )
    yield ratio("Score page at the bids, against a bare page", bids, bare, 8)
    yield ratio("Score page at the books, against a bare page", books, bare, 8)
    yield ratio("A member's poll, against a bare page", poll, bare, 1.5)
    yield ratio("A watcher's poll, against a bare page", watcher_poll, bare, 1.5)
    yield from _room(folder / "room")

    def start():
        with Server(folder / "data") as started:
            fetching(Wire(started.port), "/")()

    yield Figure("From starting `referee` to its first page", *medians(5, start), "ms", 1500)


def _room(folder):
    db = open_store(folder)
    games = [store_hand_by_hand(db, long_game(15, players_at(table))) for table in range(16)]
    for game_id in games:
        take(db, game_id, adding((6,), (6,)))
    change_list(db, lambda _: tuple(Party((f"Waiting {n}",)) for n in range(8)))
    with Server(folder, *SHARED) as server:
        tv = joined(server, f"/watch?key={keys.secret(db, keys.ROOM_KEY)}")
        watcher = joined(server, f"/watch?key={keys.watch_key(db, games[0])}")
        assert tv.request("/room")[1].count("Bid: 6") == 32
        times = medians(1000, fetching(tv, "/room"), fetching(watcher, f"/games/{games[0]}/board"))
    yield ratio("Room board of 16 tables, against one board", *times, 4)


def players_at(table):
    return [f"{name} {table}" for name in NAMES[:4]]


def stocked(folder, games):
    """A store of `games` games among twelve people, one in twenty of them unfinished."""
    chance, finished, people = (
        Random(1),
        family_game(),
        [f"Player {letter}" for letter in "ABCDEFGHIJKL"],
    )
    records = (
        replace(
            finished,
            id=f"game{number}",
            started=now() - timedelta(hours=7 * number),
            players=tuple(chance.sample(people, 4)),
            hands=finished.hands if number % 20 else finished.hands[:5],
        )
        for number in range(games)
    )
    with closing(open_store(folder)) as db:
        restore(db, Backup(tuple(records)))
    return Server(folder)


def measure_large_store(folder):
    with stocked(folder / "few", 10) as few, stocked(folder / "many", 10_000) as many:
        wires = Wire(many.port), Wire(few.port)
        for name, path in (("Home", "/"), ("History", "/history"), ("Score", "/games/game0")):
            times = medians(300, *(fetching(wire, path) for wire in wires))
            yield ratio(f"{name} page with 10,000 games, against 10", *times, 2)
        (records,) = medians(10, fetching(wires[0], "/records"))
        yield Figure("Records page with 10,000 games", records, "ms", 300)
