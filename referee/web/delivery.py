"""Headers, compression and static files."""

import gzip
import hashlib
from collections.abc import Iterable
from functools import cache
from urllib.parse import urlsplit, urlunsplit

from flask import Response, abort, request
from werkzeug.routing import RequestRedirect

from referee.assets import asset_folder
from referee.web.access import Role, allow
from referee.web.context import network

MAX_UPLOAD_BYTES = 1024**3
MAX_UPLOAD_FILES = 10_000
TOO_LARGE = "This page takes up to 1 GB. The command “referee import” takes a backup of any size."
_HEADERS = (
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Frame-Options", "DENY"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Permissions-Policy", "camera=(), microphone=(), geolocation=()"),
)
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_WORTH_COMPRESSING = 12_000


def finish(response: Response) -> Response:
    if isinstance(request.routing_exception, RequestRedirect) and response.status_code == 308:
        # The router's own address starts with http://, whatever a proxy in front speaks.
        parts = urlsplit(request.routing_exception.new_url)
        response = Response(status=308)
        response.location = urlunsplit(("", "", f"/{parts.path.lstrip('/')}", parts.query, ""))
    response.headers.extend(_HEADERS)
    if network().is_secure(request.host):
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    if request.endpoint != "static" or response.status_code != 200:
        # So that the back button shows the game as it is, and never someone's cards.
        response.headers.add("Cache-Control", "no-store")
        if (response.content_length or 0) > _WORTH_COMPRESSING and response.mimetype == "text/html":
            _compress(response, None)
    return response


@cache
def _static_files() -> dict[str, tuple[str, bytes, bytes]]:
    paths = (path for path in asset_folder("static").iterdir() if path.suffix in _TYPES)
    contents = {path: path.read_bytes() for path in paths}
    return {p.name: (_TYPES[p.suffix], data, gzip.compress(data)) for p, data in contents.items()}


@cache
def static_url(name: str) -> str:
    """It changes when any of the files does, so browsers can keep them for good."""
    everything = b"".join(content for _, content, _ in sorted(_static_files().values()))
    return f"/static/{hashlib.sha256(everything).hexdigest()[:8]}/{name}"


@allow(Role.STRANGER)
def static_file(version: str, name: str) -> Response:
    mimetype, content, compressed = _static_files().get(name) or abort(404)
    response = Response(content, mimetype=mimetype)
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    _compress(response, compressed)
    return response


def download(content: bytes | Iterable[bytes], name: str, mimetype: str) -> Response:
    """`name` must hold no user's text."""
    disposition = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, mimetype=mimetype, headers=disposition)


def _compress(response: Response, compressed: bytes | None) -> None:
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"]:
        response.set_data(compressed or gzip.compress(response.get_data(), 3))
        response.content_encoding = "gzip"
