"""Fifty tables saving steps while 250 watchers poll, and fetch the board when it changes."""

import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPException
from random import Random
from statistics import median, quantiles

from referee.games.index import open_store
from referee.storage import keys
from tests.benchmarks.pages import SHARED, joined
from tests.benchmarks.timing import Figure
from tests.support.server import Server
from tests.support.stored import store
from tests.support.tables import long_game

GAMES, WATCHERS_EACH, SECONDS, SECONDS_BETWEEN_STEPS = 50, 5, 30, 5


def measure(folder):
    db, chance = open_store(folder / "data"), Random(1)
    games = [store(db, long_game(10)) for _ in range(GAMES)]
    saves, errors, memory, pauses = [], [], [], []

    def attempt(job):
        try:
            return job()
        except (OSError, HTTPException, AssertionError) as error:
            errors.append(error)

    def sleep_until(second):
        time.sleep(max(start + second - time.monotonic(), 0))

    def on_schedule(job, every, share):
        for turn in range(SECONDS // every):
            sleep_until((share + turn) * every)
            attempt(job)

    def as_told(poll, share):
        """As static/live.js does: each pause starts when the poll before it is over."""
        sleep_until(share)
        while time.monotonic() < start + SECONDS:
            pauses.append(pause := attempt(poll) or 1)
            time.sleep(pause)

    def watching(game_id):
        wire, seen = joined(server, f"/watch?key={keys.watch_key(db, game_id)}"), []

        def poll():
            status, pulse = wire.request(f"/games/{game_id}/pulse")
            assert status == 200
            pause = float(wire.reply_headers.get("Poll-After", 1))
            if seen and seen[-1] != pulse:
                assert wire.request(f"/games/{game_id}/board")[0] == 200
            seen.append(pulse)
            return pause

        return partial(as_told, poll)

    def keeping_score(game_id):
        wire = joined(server, f"/join?key={server.house_key()}")

        def step():
            form = wire.next_step(game_id)
            began = time.perf_counter()
            assert wire.request(f"/games/{game_id}", form)[0] == 303
            assert wire.request(f"/games/{game_id}")[0] == 200
            saves.append((time.perf_counter() - began) * 1000)

        return partial(on_schedule, step, SECONDS_BETWEEN_STEPS)

    def weigh():
        kilobytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])
        memory.append(int(kilobytes) / 1024)

    with Server(folder / "data", *SHARED) as server:
        jobs = [*map(watching, games * WATCHERS_EACH), *map(keeping_score, games)]
        jobs.append(partial(on_schedule, weigh, 1))
        start = time.monotonic() + 1
        with ThreadPoolExecutor(len(jobs)) as pool:
            running = [pool.submit(job, chance.random()) for job in jobs]
            for each in running:
                each.result()
    detail = f"{len(saves)} saves, {len(pauses)} polls, {median(pauses):.1f} s apart"
    yield Figure(
        "Save under 250 watchers, 95th percentile",
        quantiles(saves, n=20)[-1],
        "ms",
        150,
        detail=detail,
    )
    yield Figure("Errors under that load", len(errors), "", 0)
    yield Figure("Server's memory under that load, at most", max(memory), "MB", 150)
