import subprocess
import sys
import time

import pytest

from stillpoint_desktop.cli.main import main
from stillpoint_desktop.library.files import write_document
from tests.library.making import character, on_disk


@pytest.fixture
def launch(tmp_path):
    started = []

    def start(name):
        write_document(tmp_path / f"{name}.spchar", character(name))
        command = [sys.executable, "-m", "stillpoint_desktop", f"{name}.spchar"]
        started.append(subprocess.Popen(command, cwd=tmp_path))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def wait_for(home, *names):
    deadline = time.monotonic() + 300
    while (found := [name for name, _ in on_disk(home)]) != list(names):
        assert time.monotonic() < deadline, found
        time.sleep(0.05)


def test_a_second_launch_hands_its_file_over_also_after_a_kill(launch, home):
    killed = launch("Ada")
    wait_for(home, "Ada")
    killed.kill()
    killed.wait()
    first = launch("Bo")
    wait_for(home, "Ada", "Bo")
    assert main(["new", "pillars", "--name", "Cy"]) == 0
    assert launch("Łucja").wait(300) == 0
    wait_for(home, "Ada", "Bo", "Cy", "Łucja")
    assert first.poll() is None
