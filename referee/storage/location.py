"""Where the data lives."""

import os
from pathlib import Path

from platformdirs import user_data_path

from referee.assets import PACKAGE


def data_folder(chosen: Path | None = None) -> Path:
    """Never inside an installed package, which is deleted with its virtual environment."""
    if named := chosen or os.environ.get("REFEREE_DATA"):
        return Path(named).expanduser()
    checkout = PACKAGE.parent
    if (checkout / "pyproject.toml").is_file() and (checkout / "instance").is_dir():
        return checkout / "instance"
    return user_data_path("spades-referee", appauthor=False)
