"""A client for a real server, over one kept-alive connection."""

import gzip
import io
from http.client import HTTPConnection
from urllib.parse import urlencode

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.support.visitor import hidden_fields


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
        """The form that takes a two-sided game one step on: its bids, or its books."""
        form = self.form(f"/games/{game_id}")
        if form["stage"] == "bids":
            return form | {"side0-bid": 6, "side1-bid": 6}
        return form | {"counted": 0, "books": 6 + int(form["index"]) % 2}
