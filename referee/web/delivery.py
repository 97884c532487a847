"""The headers on every response, and downloads."""

from collections.abc import Iterable
from urllib.parse import urlsplit, urlunsplit

from flask import Response, request
from werkzeug.routing import RequestRedirect

from referee.web.context import network

MAX_UPLOAD_FILES = 10_000
_HEADERS = (
    (
        "Content-Security-Policy",
        # The picture for the group chat becomes a PNG by way of data: addresses.
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Frame-Options", "DENY"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Permissions-Policy", "camera=(), microphone=(), geolocation=()"),
)


def finish(response: Response) -> Response:
    if isinstance(request.routing_exception, RequestRedirect) and response.status_code == 308:
        # The router's own address starts with http://, whatever a proxy in front speaks.
        parts = urlsplit(request.routing_exception.new_url)
        response = Response(status=308)
        response.location = urlunsplit(("", "", f"/{parts.path.lstrip('/')}", parts.query, ""))
    response.headers.extend(_HEADERS)
    if network().is_secure(request.host):
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    # So that the back button shows the game as it is, and never someone's cards.
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def download(content: bytes | Iterable[bytes], name: str, mimetype: str) -> Response:
    """A file for the browser to save. `name` must be letters, digits and the like."""
    disposition = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, mimetype=mimetype, headers=disposition)
