"""Scores a hand through an installed copy: by its command, and by its pages."""

import html
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

REFEREE = Path(sys.executable).with_name("referee")
browser = build_opener(HTTPCookieProcessor(), ProxyHandler({}))


def send(url: str, **fields: object) -> str:
    page = browser.open(url).read().decode()
    hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page))
    return browser.open(url, urlencode(hidden | fields).encode()).url


def tap(url: str, key: str) -> str:
    page = browser.open(url).read().decode()
    (step,) = re.findall(rf'value="([^"]+)" aria-label="{html.escape(key)}\b', page)
    return send(url, step=html.unescape(step))


with tempfile.TemporaryDirectory() as folder:
    command = [REFEREE, "--port", "0", "--data", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            game = tap(send(f"{address}new", start="y"), "South & North won 8")
            assert b"--page:" in browser.open(f"{address}static/any/base.css").read()
            assert browser.open(f"{game}/summary.pdf").read().startswith(b"%PDF")
            record = Path(folder, "game.json")
            record.write_bytes(browser.open(f"{game}/record.json").read())
        finally:
            server.terminate()
    totals = json.loads(subprocess.check_output([REFEREE, "score", "--json", record]))["totals"]
    assert totals == [80, 50], totals
    print("The installed copy scored a hand.")
