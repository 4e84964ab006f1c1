"""Every test gets its own library, and a window that needs no display."""

import os
from pathlib import Path
from random import Random

import pytest

# A 1366×768 screen. Qt splits its options at colons, so the path goes without a drive letter.
_SCREEN = os.path.splitdrive(Path(__file__).with_name("screen.json"))[1]
os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={_SCREEN}"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("STILLPOINT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-server"))  # and so no printers
    return tmp_path / "home"


@pytest.fixture
def user(qtbot, home):
    """Someone at the real window, with seeded dice. See tests/ui/user.py."""
    from tests.ui.user import User

    someone = User(qtbot, home, Random(7))
    yield someone
    someone.quit()
