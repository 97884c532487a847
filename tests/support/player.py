"""Someone at a browser with no scripts, who can only tap and type what the page offers."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urlencode, urljoin, urlsplit

from tests.support.visitor import words_of


@dataclass
class Control:
    tag: str
    attributes: dict
    form: dict | None
    group: list
    parts: list = field(default_factory=list)

    @property
    def label(self):
        is_a_key = self.attributes.get("form") in ("step", "open")
        return self.attributes["aria-label"] if is_a_key else " ".join("".join(self.parts).split())

    @property
    def legend(self):
        return " ".join("".join(self.group).split())


class _Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.controls, self.forms = [], {}
        self._form, self._group, self._label, self._open = None, [], None, []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "form":
            self._form = self.forms[attributes.get("id")] = attributes
        elif tag == "fieldset":
            self._group = []
        elif tag == "legend":
            self._open.append(self._group)
        elif tag == "label":
            self._open.append(parts := [])
            self._label = parts
        elif tag == "input":
            parts = [] if self._label is None else self._label
            self.controls.append(Control(tag, attributes, self._form, self._group, parts))
        elif tag == "textarea":
            self.controls.append(Control(tag, attributes | {"value": ""}, self._form, self._group))
        elif tag in ("a", "button"):
            self.controls.append(Control(tag, attributes, self._form, self._group))
            self._open.append(self.controls[-1].parts)

    def handle_endtag(self, tag):
        if tag in ("a", "button", "label", "legend"):
            self._open.pop()
        self._form = None if tag == "form" else self._form
        self._label = None if tag == "label" else self._label
        self._group = [] if tag == "fieldset" else self._group

    def handle_data(self, data):
        if self.lasttag == "textarea" and data.strip():
            self.controls[-1].attributes["value"] += data
        for parts in self._open:
            parts.append(data)


class Player:
    def __init__(self, app):
        self.client, self.history = app.test_client(), []

    def open(self, address):
        return self._show(self.client.get(address, follow_redirects=True))

    def back(self):
        """The browser's Back, which asks for the page again."""
        self.history.pop()
        return self.open(self.history.pop())

    @property
    def words(self):
        return words_of(self.response)

    def offers(self, label, under=""):
        return bool(self._find(label, under))

    def labels(self, under):
        return [each.label for each in self._find("", under)]

    def tap(self, *labels, under="", nth=0):
        """Tap links, buttons and keys by how their words start, under a legend if one is named."""
        for label in labels:
            found = self._find(label, under)
            assert len(found) > nth, f"No “{label}” on the page: {self.words}"
            self._press(found[nth])
        return self

    def fill(self, name, value):
        """Type into a field, or tap the key with this value."""
        named = [each for each in self.page.controls if each.attributes.get("name") == name]
        assert named, f"No field {name} on the page: {self.words}"
        if named[0].attributes.get("type") in ("radio", "checkbox") or named[0].tag == "button":
            keys = [each for each in named if each.attributes.get("value") == str(value)]
            typed = [
                each for each in named if each.tag == "input" and "type" not in each.attributes
            ]
            if keys:
                self._press(keys[0])
                return self
            named = typed
        named[0].attributes["value"] = str(value)
        return self

    def type_cards(self, cards):
        typed = [c for c in self.page.controls if c.attributes.get("aria-label") == "Type cards"]
        assert typed, f"No cards are asked for: {self.words}"
        typed[0].attributes["value"] = cards
        return self.tap("Add")

    def bid(self, *bids):
        """Each of two sides' bids."""
        for side, bid in enumerate(bids):
            self._press(self._keys(rf".* bid {bid}")[side])
        return self

    def score(self, books, side=0):
        self._press(self._keys(rf".* won {books}:.*")[side])
        return self

    def _keys(self, pattern):
        found = [each for each in self.page.controls if re.fullmatch(pattern, each.label)]
        assert found, f"No key like “{pattern}” on the page: {self.words}"
        return found

    def _find(self, label, under):
        shown = [c for c in self.page.controls if c.label and c.legend.startswith(under)]
        exact = [each for each in shown if each.label == label]
        return exact or [each for each in shown if each.label.startswith(label)]

    def _press(self, control):
        attributes = control.attributes
        if control.tag == "a":
            self.open(urljoin(self.history[-1], attributes["href"]).partition("#")[0])
        elif control.tag == "button":
            self._submit(control)
        elif attributes["type"] == "checkbox" and "checked" in attributes:
            del attributes["checked"]
        else:
            for other in self.page.controls:
                if (
                    attributes["type"] == "radio"
                    and other.attributes.get("name") == attributes["name"]
                ):
                    other.attributes.pop("checked", None)
            attributes["checked"] = None

    def _submit(self, button):
        form = (
            self.page.forms[button.attributes["form"]]
            if "form" in button.attributes
            else button.form
        )
        sent = [
            (each.attributes["name"], each.attributes.get("value", "on" * _is_key(each)))
            for each in self.page.controls
            if "name" in each.attributes
            and (each is button or (each.tag in ("input", "textarea") and each.form is form))
            and (not _is_key(each) or "checked" in each.attributes)
        ]
        here = self.history[-1]
        address = urljoin(here, form.get("action", ""))
        if button.attributes.get("formmethod", form.get("method")) != "post":
            return self.open(f"{urlsplit(address).path}?{urlencode(sent)}")
        options = {
            "headers": {"Referer": urljoin("http://localhost", here)},
            "follow_redirects": True,
        }
        kind = "application/x-www-form-urlencoded"
        return self._show(
            self.client.post(address, data=urlencode(sent), content_type=kind, **options)
        )

    def _show(self, response):
        self.response, self.page = response, _Page(response.text)
        self.history.append(response.request.full_path.rstrip("?"))
        return self


def _is_key(control):
    return control.attributes.get("type") in ("radio", "checkbox")
