"""Compresses pages and static files on their way to the network."""

from flask import Flask, Response, request
from flask_compress import Compress


def compress_responses(app: Flask) -> None:
    app.config.update(
        # Over plain http, it is the best that a browser asks for.
        COMPRESS_ALGORITHM="gzip",
        COMPRESS_MIMETYPES=["text/html", "text/css", "text/javascript", "image/svg+xml"],
        COMPRESS_STREAMS=False,
    )
    Compress(app)
    app.after_request(_read_static_file_whole)  # The last one registered runs first.


def _read_static_file_whole(response: Response) -> Response:
    """Flask sends a file as a stream, and streams are left uncompressed."""
    if request.endpoint == "static" and response.status_code == 200:
        response.make_sequence()
    return response
