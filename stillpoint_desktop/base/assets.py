"""Where the bundled rules, fonts and icons are."""

from functools import cache
from importlib.resources import files
from pathlib import Path


@cache
def asset(*parts: str) -> Path:
    return Path(str(files("stillpoint_desktop.resources"))).joinpath(*parts)
