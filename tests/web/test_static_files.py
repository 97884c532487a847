"""Static files: their version, their headers, and compression."""

import gzip
import mimetypes
import re
import shutil

import pytest

from referee.assets import asset_folder
from referee.hosting.compression import compress_responses
from referee.web import app as factory
from tests.support.visitor import app_for

GZIP = {"Accept-Encoding": "gzip, deflate"}


def folder_in_pages(client):
    return re.search(r'src="(/static/\w+)/app.js"', client.get("/").text)[1]


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("live.js", "text/javascript"),
        ("base.css", "text/css"),
        ("styles.css", "text/css"),
        ("spade.svg", "image/svg+xml"),
    ],
)
def test_a_stranger_keeps_a_file_for_good_whatever_the_system_calls_it(db, name, kind):
    mimetypes.add_type("text/plain", name[name.index(".") :])
    stranger = app_for(db, lan=True).test_client()
    response = stranger.get(f"{folder_in_pages(stranger)}/{name}", buffered=True)
    assert (response.status_code, response.mimetype) == (200, kind)
    assert response.headers["Cache-Control"] == "public, max-age=31536000, immutable"
    assert "Set-Cookie" not in response.headers
    missing = stranger.get(f"{folder_in_pages(stranger)}/no-{name}")
    assert (missing.status_code, missing.headers["Cache-Control"]) == (404, "no-store")


def test_one_stylesheet_holds_every_other_but_the_one_for_paper(db):
    joined = app_for(db).test_client().get("/static/any/styles.css").text
    sheets = asset_folder("static").glob("*.css")
    assert [each.name for each in sheets if each.read_text("utf-8") not in joined] == ["paper.css"]


def test_a_changed_module_moves_every_file_and_is_not_kept_at_its_old_address(
    db, tmp_path, monkeypatch
):
    for name in ("static", "templates"):
        shutil.copytree(asset_folder(name), tmp_path / name)
    monkeypatch.setattr(factory, "asset_folder", tmp_path.joinpath)
    running = app_for(db).test_client()
    old = folder_in_pages(running)
    (tmp_path / "static" / "live.js").write_text("// changed")
    response = running.get(f"{old}/live.js", buffered=True)
    assert (response.text, response.headers["Cache-Control"]) == ("// changed", "no-cache")
    assert folder_in_pages(app_for(db).test_client()) != old


def test_pages_and_static_files_are_compressed_and_a_backup_stays_a_stream(db):
    app = app_for(db)
    compress_responses(app)
    client = app.test_client()
    assert gzip.decompress(client.get("/", headers=GZIP).data).startswith(b"<!doctype html>")
    styles = client.get("/static/any/base.css", headers=GZIP, buffered=True)
    assert gzip.decompress(styles.data) == (asset_folder("static") / "base.css").read_bytes()
    assert client.get("/backup.json", headers=GZIP).content_length is None
