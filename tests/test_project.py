"""The project's own promises: its layers, its docs and its public API."""

import doctest
import json
import re

import pytest
from fontTools.ttLib import TTFont

import referee
from tests.support.server import ROOT

LAYERS = (
    "errors words cards assets progress stopping "
    "rules engine record scoring standings wording rulebook steps formats reports screens "
    "storage games web hosting cli"
)
DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def source_of(layer):
    package = ROOT / "referee"
    files = [*package.glob(f"{layer}.py"), *package.glob(f"{layer}/**/*.py")]
    return "\n".join(path.read_text("utf-8") for path in files)


@pytest.mark.parametrize("layer", LAYERS.split())
def test_a_layer_imports_only_from_those_above_it(layer):
    allowed = LAYERS.split()[: LAYERS.split().index(layer) + 1]
    assert source_of(layer)
    assert set(re.findall(r"from referee\.(\w+)", source_of(layer))) <= set(allowed)


@pytest.mark.parametrize("layer", ["rules", "engine", "scoring"])
def test_the_core_touches_no_flask_sql_clock_or_file(layer):
    assert not re.search(r"flask|sqlite|pathlib|\.now\(|import time", source_of(layer))


def test_the_api_page_runs_and_names_the_whole_api():
    page = ROOT / "docs" / "api.md"
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 5) == (0, True)
    assert all(f"`{name}" in page.read_text("utf-8") for name in referee.__all__)


def test_the_example_files_are_accepted():
    text = (ROOT / "docs" / "formats.md").read_text("utf-8")
    record, dispute = map(json.loads, re.findall(r"```json\n(.*?)```", text, re.DOTALL))
    assert referee.score(record)["totals"] == [341, 151]
    assert referee.check(dispute)["verdict"] == "proven"


def test_links_between_docs_lead_somewhere():
    links = [
        (page, link)
        for page in DOCS
        for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    ]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_the_fonts_licence_has_every_notice_that_the_fonts_require():
    folder = ROOT / "static" / "fonts"
    licence = " ".join((folder / "LICENSE").read_text("utf-8").split())
    notices = [TTFont(path)["name"].getDebugName(13) for path in folder.glob("*.ttf")]
    assert [" ".join(notice.split()) in licence for notice in notices] == [True, True]
