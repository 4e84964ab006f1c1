"""Where the bundled rules, fonts and icons are."""

from functools import cache
from importlib import import_module
from pathlib import Path


@cache
def asset(*parts: str) -> Path:
    """They are always plain files, and importlib.resources would take 5 ms to import."""
    return Path(import_module("stillpoint_desktop.resources").__path__[0], *parts)
