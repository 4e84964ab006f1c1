import os
import subprocess
import sys

import pytest

START = "from stillpoint_desktop.cli.main import main\nraise SystemExit(main(['selftest']))"
FAULT_IN_A_SLOT = """
from stillpoint_desktop.ui.shell import starting
starting.WAYS_TO_START["Roll one for me"] = lambda session, game_id: 1 / 0
"""
# With glibc, a Qt object that is used after Python has freed it then fails, as on Windows.
SPOIL_FREED_MEMORY = {"MALLOC_PERTURB_": "165", "MALLOC_MMAP_THRESHOLD_": "1000000"}


@pytest.fixture
def self_test(tmp_path):
    def run(sabotage=""):
        (scratch := tmp_path / "scratch").mkdir()
        displays = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY") * (sys.platform == "linux")
        env = {name: value for name, value in os.environ.items() if name not in displays}
        return subprocess.run(
            [sys.executable, "-Pc", sabotage + START],
            env={**env, **SPOIL_FREED_MEMORY, "TMPDIR": str(scratch)},
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )

    return run


def test_it_passes_with_no_display_and_leaves_nothing(self_test, home, tmp_path):
    done = self_test()
    assert done.returncode == 0, done.stderr
    assert "Platform: offscreen\n" in done.stdout
    assert done.stdout.endswith("The self-test passed.\n")
    assert not home.exists()
    assert not list((tmp_path / "scratch").glob("stillpoint*"))


def test_a_fault_that_qt_would_swallow_fails_it(self_test, home):
    done = self_test(FAULT_IN_A_SLOT)
    assert done.returncode == 1
    assert done.stderr.endswith("FAILED: Create a character in each game: division by zero\n")
    assert "passed" not in done.stdout
    assert not home.exists()
