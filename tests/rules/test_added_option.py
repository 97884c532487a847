"""Adds an option to a copy of the package, as a later release will, and tests that copy."""

import shutil
import subprocess
import sys

from tests.support.server import ROOT

# First among the options, and true when absent: the worst case for ids and for forms.
FIELD_BEFORE = '    name: str = ""\n'
DECLARATION = '    added: bool = _switch(Group.DECK, "Added", absent=True)\n'
TESTS = ("tests/formats/test_released_data.py", "tests/support/with_added_option.py")


def test_an_added_option_leaves_older_data_and_its_ids_as_they_were(tmp_path):
    for folder in ("referee", "templates", "static", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    options = tmp_path / "referee" / "rules" / "options.py"
    source = options.read_text("utf-8")
    options.write_text(source.replace(FIELD_BEFORE, FIELD_BEFORE + DECLARATION), "utf-8")
    command = [sys.executable, "-m", "pytest", "-q", *TESTS]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
