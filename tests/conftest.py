"""Every test gets its own library, and a window that needs no display."""

import gc
import os
import sys
from contextlib import chdir
from functools import partial
from pathlib import Path
from random import Random

import pytest

from stillpoint_desktop.cli.main import ALLOCATIONS_PER_COLLECTION
from stillpoint_desktop.ui.quick_import import import_pyside

import_pyside()  # as the app does, so that every test has the app’s enums
os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # where the offscreen platform looks for no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
# Containers often forbid Python's cache, and each process of a test would compile the app again.
os.environ["PYTHONDONTWRITEBYTECODE"], sys.dont_write_bytecode = "", False
gc.set_threshold(ALLOCATIONS_PER_COLLECTION)  # as the app does, and any test of the command would

_PATIENCE_MS = 120_000


@pytest.fixture(scope="session")
def qapp_args():
    """A 1366×768 screen. Qt splits its options at colons, so the file is named without a drive."""
    return ["tests", "-platform", "offscreen:configfile=screen.json"]


def pytest_collection_finish():
    gc.freeze()  # or each full collection would look through every module and test again


@pytest.fixture(autouse=True, scope="session")
def application(request):
    """Before any test, or one that makes a PDF would start Qt with a screen of another size."""
    with chdir(Path(__file__).parent):
        request.getfixturevalue("qapp")
    if sys.platform == "win32":  # Qt passes over collections, which hold Chinese and Japanese
        from PySide6.QtGui import QFontDatabase

        for fonts in Path(os.environ["QT_QPA_FONTDIR"]).glob("*.ttc"):
            QFontDatabase.addApplicationFont(str(fonts))


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    """Only a power cut could tell. The processes that tests start, and kill, still wait."""
    monkeypatch.setattr(os, "fsync", os.fstat)


@pytest.fixture
def qtbot(qtbot, qapp, monkeypatch):
    """For a slow machine: a wait is long, and a passing message stays until it is replaced."""
    from stillpoint_desktop.ui.theme.theme import apply_theme

    apply_theme(qapp, "light")  # whatever look the last test left
    qtbot.waitUntil = partial(qtbot.waitUntil, timeout=_PATIENCE_MS)
    qtbot.waitSignal = partial(qtbot.waitSignal, timeout=_PATIENCE_MS)
    for name in ("toast._BRIEF_MS", "toast._LONG_MS", "hint._SHOWN_MILLISECONDS"):
        monkeypatch.setattr(f"stillpoint_desktop.ui.widgets.{name}", 10 * _PATIENCE_MS)
    return qtbot


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("STILLPOINT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-server"))  # and so no printers
    return tmp_path / "home"


@pytest.fixture
def user(qtbot, home, monkeypatch):
    """Someone at the real window, with seeded dice. See tests/ui/user.py."""
    from tests.ui.user import User

    # A party's page would play hundreds of fights between the clicks of any test that opens it.
    monkeypatch.setattr("stillpoint_desktop.ui.party.forecast.USUAL_FIGHTS", 10)
    someone = User(qtbot, home, Random(7))
    yield someone
    someone.quit()
