"""Puts a version in the path of Flask's static route, so that browsers keep the files for good.

All files share one version, because scripts import each other by relative path.
"""

import hashlib
import mimetypes
from pathlib import Path
from typing import Any

from flask import Flask, Response, after_this_request, current_app, url_for

from referee.web.access import Role, allow

URL_PATH = "/static/<version>"
_ALL_STYLES = "styles.css"
_STYLESHEETS = ("base.css", "score.css", "forms.css", "screens.css", "cards.css")
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def set_up(app: Flask) -> None:
    for suffix, mimetype in _TYPES.items():
        mimetypes.add_type(mimetype, suffix)  # Windows's registry may call a script plain text.
    app.config["STATIC_VERSION"] = _version_on_disk(app)
    app.view_functions["static"] = _send
    app.url_value_preprocessor(_take_version)


def static_url(name: str) -> str:
    return url_for("static", version=current_app.config["STATIC_VERSION"], filename=name)


def all_styles(folder: Path) -> str:
    """Every screen's styles as one file, which is a third lighter on the wire than five."""
    return "".join((folder / name).read_text("utf-8") for name in _STYLESHEETS)


@allow(Role.STRANGER)
def _send(filename: str) -> Response:
    if filename == _ALL_STYLES:
        return Response(all_styles(Path(str(current_app.static_folder))), mimetype="text/css")
    return current_app.send_static_file(filename)


def _take_version(endpoint: str | None, values: dict[str, Any] | None) -> None:
    # Any version is answered, for a page from before an upgrade, but only the true one is kept.
    if endpoint == "static" and values and values.pop("version") == _version_on_disk(current_app):
        after_this_request(_keep_for_good)


def _keep_for_good(response: Response) -> Response:
    if response.mimetype in _TYPES.values():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        for never_used in ("ETag", "Last-Modified", "Content-Disposition"):
            del response.headers[never_used]
    return response


def _version_on_disk(app: Flask) -> str:
    folder, digest = Path(str(app.static_folder)), hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        if path.suffix in _TYPES:
            digest.update(f"{path.relative_to(folder).as_posix()}\0".encode() + path.read_bytes())
    return digest.hexdigest()[:8]
