"""`referee`, with a bare Flask app beside it at /bare, on the same waitress server."""

import sqlite3
import sys
import threading

from flask import Flask, render_template
from jinja2 import DictLoader

from referee.cli import main
from referee.hosting import server
from referee.storage.database import FILE_NAME

bare, local = Flask("bare"), threading.local()
bare.jinja_loader = DictLoader({"row.html": "<!doctype html><title>Bare</title><p>{{ row[0] }}"})
real_create_app = server.create_app


@bare.get("/bare")
def one_row():
    # It keeps its connection, as the app does. Opening one each time would flatter the app.
    if not hasattr(local, "db"):
        local.db = sqlite3.connect(f"{sys.argv[sys.argv.index('--data') + 1]}/{FILE_NAME}")
    row = local.db.execute("SELECT headline FROM listings LIMIT 1").fetchone()
    return render_template("row.html", row=row)


def create_both(*arguments):
    app = real_create_app(*arguments)
    own = app.wsgi_app

    def either(environ, start_response):
        return (bare if environ["PATH_INFO"] == "/bare" else own)(environ, start_response)

    app.wsgi_app = either
    return app


server.create_app = create_both
main()
