import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.cli.main import COMMANDS

PROGRAM = [sys.executable, "-Pm", "stillpoint_desktop"]


def use_window(monkeypatch, run):
    monkeypatch.setitem(sys.modules, "stillpoint_desktop.ui.app", SimpleNamespace(run=run))


@pytest.mark.parametrize("names", [[], ["wren.spchar"], ["wren", "my ode.spchar"]])
def test_files_or_nothing_open_the_window(stillpoint, monkeypatch, names):
    opened = []
    use_window(monkeypatch, lambda paths: opened.append(paths) or 7)
    for name in names:
        Path(name).touch()
    assert stillpoint("", *names).status == 7
    assert opened == [[Path(name) for name in names]]


def test_a_window_that_cannot_open_says_why(stillpoint, monkeypatch):
    def run(_paths):
        raise UserError("There is no display.")

    use_window(monkeypatch, run)
    assert stillpoint().refusal() == "There is no display.\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rol 2d6", "no command or file called “rol”"),
        ("gone.spchar", "no file called “gone.spchar”"),
        ("--loud", "--loud"),
    ],
)
def test_a_mistyped_start_opens_no_window(stillpoint, line, cause):
    assert cause in stillpoint(line).refusal()


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_every_command_has_help(stillpoint, capsys, command):
    with pytest.raises(SystemExit) as stop:
        stillpoint(command, "--help")
    assert stop.value.code == 0
    assert capsys.readouterr().out.startswith(f"usage: stillpoint {command}")


def test_output_is_utf8_on_a_legacy_console():
    done = subprocess.run(
        [*PROGRAM, "roll", "1-2"],
        env={**os.environ, "PYTHONIOENCODING": "cp437"},
        capture_output=True,
        check=True,
    )
    assert done.stdout.decode("utf-8").strip() == "1-2 = −1"


@pytest.mark.parametrize("words", [["roll", "d6"], ["odds", "d1000"], ["--help"]])
def test_a_closed_pipe_ends_the_command_quietly(words):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*PROGRAM, *words], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""


@pytest.mark.parametrize("words", [["roll", "d6"], ["new", "stillpoint", "--json"]])
def test_a_command_loads_no_heavy_library_that_it_does_not_need(words):
    code = "import sys; from stillpoint_desktop.cli.main import main; main(); print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-Pc", code, *words], encoding="utf-8"
    ).split()
    assert f"stillpoint_desktop.cli.{words[0]}" in loaded
    assert not {"PySide6", "reportlab", "PIL", "icepool"} & set(loaded)
