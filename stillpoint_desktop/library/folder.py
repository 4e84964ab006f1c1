"""Where the library is."""

import os
from pathlib import Path

from platformdirs import user_data_path


def library_folder() -> Path:
    if home := os.environ.get("STILLPOINT_HOME"):
        return Path(home).expanduser().absolute()
    return user_data_path("Stillpoint", appauthor=False, roaming=True)


def characters_folder(library: Path | None = None) -> Path:
    return (library or library_folder()) / "characters"


def trash_folder(library: Path) -> Path:
    return library / "trash"
