"""Templates are code that people read: wrapped, and indented as they nest."""

import pytest

from tests.support.indentation import misindented_lines
from tests.support.server import ROOT

FOLDER = ROOT / "templates"
TEMPLATES = sorted(path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.html"))
WIDEST_LINE = 100


def test_the_templates_are_found():
    assert "base.html" in TEMPLATES


@pytest.mark.parametrize("name", TEMPLATES)
def test_no_line_is_too_wide(name):
    lines = enumerate((FOLDER / name).read_text("utf-8").splitlines(), start=1)
    assert [number for number, line in lines if len(line) > WIDEST_LINE] == []


@pytest.mark.parametrize("name", TEMPLATES)
def test_the_indent_follows_the_nesting(name):
    assert misindented_lines((FOLDER / name).read_text("utf-8")) == []


@pytest.mark.parametrize(
    ("source", "wrong"),
    [
        ("<ul>\n  <li>One</li>\n</ul>", []),
        ("<ul>\n<li>One</li>\n</ul>", [2]),
        ("<ul>\n    <li>One</li>\n  </ul>", [2, 3]),
        ("<p>\n\t\tOne\n</p>", [2]),
        ("{% if a %}\n  A\n{% else %}\n  B\n{% endif %}", []),
        ("{% if a %}\nA\n  {% else %}\n  B\n{% endif %}", [2, 3]),
        ("{% set a = 1 %}\n{% set b %}\n  B\n{% endset %}", []),
        ('<a class="{{ a > b }}"\n   href="/">\n  A\n</a>\n<input>\n<path/>\nB', []),
        ("<p>\n  <textarea>\nA\n</textarea>\n  {{ f(1,\n       2) }}\n</p>", []),
    ],
)
def test_the_check_of_indents_tells_good_from_bad(source, wrong):
    assert misindented_lines(source) == wrong
