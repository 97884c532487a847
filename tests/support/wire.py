"""A client for a real server, over one kept-alive connection."""

import gzip
import html
import io
import re
from http.client import HTTPConnection
from urllib.parse import urlencode

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.support.visitor import hidden_fields

_UNLIT_KEY = re.compile(
    r'value="([^"]+)" aria-label="[^"]* (?:bid|won) ([67])\b[^"]*"(?![^>]*aria-pressed="true")'
)


class Wire:
    def __init__(self, port, host="127.0.0.1"):
        self.connection, self.cookies = HTTPConnection(host, port, timeout=30), {}
        self.reply_headers = {}

    def request(self, path, form=None):
        if form is None:
            return self._send("GET", path)
        return self._send("POST", path, urlencode(form), "application/x-www-form-urlencoded")

    def upload(self, path, form, file):
        sent = FileStorage(io.BytesIO(file.read_bytes()), file.name)
        boundary, body = encode_multipart(form | {"files": sent})
        return self._send("POST", path, body, f"multipart/form-data; boundary={boundary}")

    def _send(self, method, path, body=None, kind=None):
        headers = {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}
        headers["Accept-Encoding"] = "gzip, deflate"
        self.connection.request(
            method, path, body, headers | ({"Content-Type": kind} if kind else {})
        )
        response = self.connection.getresponse()
        for cookie in response.headers.get_all("Set-Cookie", ()):
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        self.reply_headers, content = response.headers, response.read()
        if response.headers["Content-Encoding"] == "gzip":
            content = gzip.decompress(content)
        return response.status, content.decode()

    def form(self, path):
        status, page = self.request(path)
        assert status == 200, page
        return hidden_fields(page)

    def next_step(self, game_id):
        """The form that takes a two-sided game one tap on: a bid of 6, or its books."""
        status, page = self.request(f"/games/{game_id}")
        assert status == 200, page
        form = hidden_fields(page)
        number = "7" if "Books won" in page and int(float(form["deal"])) % 2 == 0 else "6"
        key = next(key for key, face in _UNLIT_KEY.findall(page) if face == number)
        return form | {"step": html.unescape(key)}
