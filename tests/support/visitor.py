"""A browser with no scripts and no screen: it reads a page's forms and sends them back."""

import html
import re

from referee.hosting.adapters import lan_addresses
from referee.web.app import create_app
from referee.web.network import Network

_HIDDEN = re.compile(r'<input type="hidden" name="([^"]+)" value="([^"]*)"')
_KEY = re.compile(r'<button form="step" name="step" value="([^"]+)" aria-label="([^"]+)"')


def hidden_fields(page):
    return {name: html.unescape(value) for name, value in reversed(_HIDDEN.findall(page))}


def key_form(page, name):
    """What a key of the score screen sends. `name` can leave off what the key would score."""
    keys = {html.unescape(label): html.unescape(step) for step, label in _KEY.findall(page)}
    found = [step for label, step in keys.items() if re.match(rf"{re.escape(name)}(?!\w)", label)]
    assert len(found) == 1, f"No one key “{name}” among {list(keys)}"
    return hidden_fields(page) | {"step": found[0]}


def words_of(response):
    text = re.sub(r"</?(bdi|a|b|q|span)\b[^>]*>", "", response.text)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", text)).split())


def app_for(db, **network):
    app = create_app(db, Network(port=5350, lan_addresses=lan_addresses, **network))
    app.testing = True
    return app


class Visitor:
    def __init__(self, app):
        self.client = app.test_client()

    def get(self, path, **options):
        return self.client.get(path, follow_redirects=True, **options)

    def read(self, path):
        return words_of(self.get(path))

    def form(self, path):
        return hidden_fields(self.get(path).text)

    def key(self, path, name):
        return key_form(self.get(path).text, name)

    def press(self, path, *names):
        """Tap keys of the score screen in turn. Returns the last reply."""
        return [self.post(path, self.key(path, name)) for name in names][-1]

    def post(self, path, data, **options):
        return self.client.post(path, data=data, follow_redirects=True, **options)

    def send(self, path, data=(), page=None):
        """Open a page, and send its form with `data` filled in."""
        page = page or path
        headers = {"Referer": f"http://localhost{page}"}
        return self.post(path, self.form(page) | dict(data), headers=headers)
