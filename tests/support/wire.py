"""A client for a real server, over one kept-alive connection."""

from http.client import HTTPConnection
from urllib.parse import urlencode

from tests.support.visitor import hidden_fields


class Wire:
    def __init__(self, port, host="127.0.0.1"):
        self.connection, self.cookies = HTTPConnection(host, port, timeout=30), {}

    def request(self, path, form=None):
        headers = {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}
        if form is None:
            self.connection.request("GET", path, headers=headers)
        else:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            self.connection.request("POST", path, urlencode(form), headers)
        response = self.connection.getresponse()
        for cookie in response.headers.get_all("Set-Cookie", ()):
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        return response.status, response.read().decode()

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
