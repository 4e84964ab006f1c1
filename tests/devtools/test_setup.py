import io
import re
import subprocess
import sys
import tomllib
from itertools import chain

import pytest

from devtools import debian, environment
from devtools.environment import ROOT, Environment
from devtools.processes import SetupError


@pytest.fixture
def prepare(tmp_path, monkeypatch):
    """Prepares an environment with the programs stood in for, and gives the steps taken."""
    steps = []

    def run_step(purpose, command):
        (tmp_path / ".venv").mkdir(exist_ok=True)
        if "offline" in (tmp_path / "constraints.txt").read_text():
            raise SetupError(purpose)
        steps.append("venv" if "venv" in command else "tools" if "[dev]" in command[-1] else "app")

    def prepare(*, with_tools, pins="a==1"):
        (tmp_path / "constraints.txt").write_text(pins)
        steps.clear()
        Environment(tmp_path).prepare(with_tools=with_tools)
        return steps

    (tmp_path / "pyproject.toml").touch()
    monkeypatch.setattr(environment, "run_step", run_step)
    monkeypatch.setattr(Environment, "_starts", lambda self: True)
    return prepare


def test_set_up_is_done_once_and_again_when_the_pins_change(prepare):
    assert prepare(with_tools=False) == ["venv", "app"]
    assert prepare(with_tools=False) == []
    assert prepare(with_tools=True) == ["tools"]
    assert prepare(with_tools=False) == []
    assert prepare(with_tools=False, pins="a==2") == ["app"]
    assert prepare(with_tools=True, pins="a==2") == ["tools"]


def test_a_failed_install_leaves_nothing_counted_as_done(prepare):
    prepare(with_tools=True)
    with pytest.raises(SetupError):
        prepare(with_tools=True, pins="offline")
    assert prepare(with_tools=True) == ["tools"]


@pytest.fixture
def debian_user(monkeypatch):
    listing = "installed,xvfb,\nconfig-files,xauth,\ninstalled,libglib2.0-0t64,libglib2.0-0 (= 2)\n"
    monkeypatch.setattr(debian.shutil, "which", lambda name: name)
    monkeypatch.setattr(debian.subprocess, "check_output", lambda *_, **__: listing)
    monkeypatch.setattr(debian, "is_root", lambda: False)
    monkeypatch.setattr(sys, "stdin", io.StringIO())


def test_a_user_is_offered_the_command_for_just_what_is_missing(debian_user, monkeypatch, capsys):
    monkeypatch.setattr(debian, "find_spec", lambda name: None)
    with pytest.raises(SetupError, match="Run that command"):
        debian.ensure_packages(["xvfb", "xauth", "libglib2.0-0"])
    assert "sudo apt-get install xauth python3-venv\n" in capsys.readouterr().err


def test_an_old_python_is_told_so():
    code = (
        "import runpy, sys; sys.version_info = (3, 9); runpy.run_path('dev.py', None, '__main__')"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("Stillpoint Desktop needs Python 3.11 or newer")


def test_every_declared_dependency_is_pinned():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = chain(project["dependencies"], *project["optional-dependencies"].values())
    pinned = re.findall(r"^([\w-]+)==", (ROOT / "constraints.txt").read_text("utf-8"), re.MULTILINE)
    assert {re.match(r"[\w-]+", each)[0] for each in declared} <= set(pinned)
