"""Finding the lines of a template whose indent does not follow its nesting."""

import re
from typing import NamedTuple

STEP = 2
_JINJA = r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}"
# A line break inside a tag or an expression is part of that token, so its indent is free.
_TOKEN = re.compile(
    r"\n(?P<indent>[ \t]*)(?=\S)"
    r"|\{%[-+]?\s*(?P<statement>\w+)(?P<arguments>.*?)%\}"
    rf"|{_JINJA}"
    r"|<(?P<verbatim>textarea|pre)\b.*?</(?P=verbatim)>"
    rf"|<(?P<slash>/?)(?P<element>[a-z]\w*)(?>{_JINJA}|[^>])*>",
    re.DOTALL,
)
_BLOCKS = {"block", "call", "filter", "for", "if", "macro", "with"}
_VOID_ELEMENTS = {"br", "col", "hr", "img", "input", "link", "meta", "wbr"}


class _Open(NamedTuple):
    name: str
    indent: int


def misindented_lines(source):
    """The numbers of the lines that are not one step in from the line that opened their parent.

    A line that starts by closing something, or with `else`, must be level with what opened it.
    """
    wrong, nest, indent = [], [], 0
    for token in _TOKEN.finditer(source):
        if token["indent"] is not None:
            indent = len(token["indent"])
            first = _TOKEN.match(source, token.end())
            if token["indent"] != " " * _expected_indent(nest, first):
                wrong.append(source.count("\n", 0, token.end()) + 1)
        elif (place := _place_ended(nest, token)) is not None:
            del nest[place + _is_another_branch(token) :]
        elif name := _name_opened(token):
            nest.append(_Open(name, indent))
    return wrong


def _expected_indent(nest, first_token):
    if first_token and (place := _place_ended(nest, first_token)) is not None:
        return nest[place].indent
    return nest[-1].indent + STEP if nest else 0


def _is_another_branch(token):
    return token["statement"] in ("elif", "else")


def _place_ended(nest, token):
    """Where in `nest` is the element, block or branch that `token` ends, if it ends one."""
    if token["slash"]:
        names = {f"<{token['element']}>"}
    elif _is_another_branch(token):
        names = {"if", "for"}
    elif (token["statement"] or "").startswith("end"):
        names = {token["statement"].removeprefix("end")}
    else:
        return None
    return max((place for place, each in enumerate(nest) if each.name in names), default=None)


def _name_opened(token):
    statement, element = token["statement"], token["element"]
    if statement in _BLOCKS or (statement == "set" and "=" not in token["arguments"]):
        return statement
    if element and not (token["slash"] or element in _VOID_ELEMENTS or token[0].endswith("/>")):
        return f"<{element}>"
    return None
