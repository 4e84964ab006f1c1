"""The real program in a real window."""

import os
import shutil
import subprocess
import sys

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.ui import display

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these are about X11")

WATCHED_START = """
from PySide6.QtWidgets import QApplication
from stillpoint_desktop.cli.main import main
from stillpoint_desktop.ui.shell.window import MainWindow

def show(window):
    window.started.connect(lambda: print(QApplication.platformName(), window.windowTitle()))
    window.started.connect(window.close)
    window.setVisible(True)

MainWindow.show = show
raise SystemExit(main([]))
"""


@pytest.fixture
def no_display(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.skipif(not shutil.which("xvfb-run") and "CI" not in os.environ, reason="needs Xvfb")
def test_the_window_opens_under_xvfb(no_display):
    command = ["xvfb-run", "-a", sys.executable, "-c", WATCHED_START]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert (done.returncode, done.stdout.strip()) == (0, "xcb Stillpoint"), done.stderr
    assert "Traceback" not in done.stderr


def test_with_no_display_it_says_so(no_display):
    with pytest.raises(UserError, match="no display"):
        display.check_display()


def test_a_missing_library_is_named_by_its_package(no_display, monkeypatch):
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(display, "_loads", lambda library: library != "libxcb-cursor.so.0")
    with pytest.raises(UserError, match=r"apt-get install libxcb-cursor0$"):
        display.check_display()


def test_falling_back_to_no_window_is_refused(no_display):
    with pytest.raises(UserError):
        display.check_platform("offscreen")


def test_the_window_is_imported_without_the_rules_of_play_or_a_built_model():
    script = "import sys, stillpoint_desktop.ui.application; print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    imported = set(done.stdout.split())
    play = {f"stillpoint_desktop.games.play.{name}" for name in ("catalogue", "party_rules")}
    assert "stillpoint_desktop.app.runner" in imported
    assert not imported & {*play, "pydantic.plugin._loader"}  # it comes with the first model built


def test_odds_and_a_character_need_no_slow_import(tmp_path):
    script = """
import sys
from stillpoint_desktop.cli.main import main
assert main(["odds", "3d6"]) == main(["new", "pillars"]) == 0
assert not {"icepool", "importlib.metadata"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], capture_output=True, cwd=tmp_path, check=True)
