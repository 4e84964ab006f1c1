import json
from dataclasses import dataclass

import pytest

from stillpoint_desktop.cli.main import main


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    def json_lines(self):
        assert (self.status, self.err) == (0, "")
        return [json.loads(line) for line in self.out.splitlines()]

    def json(self):
        (line,) = self.json_lines()
        return line

    def refusal(self):
        """The message of a command that failed as a mistake should."""
        assert self.status != 0
        assert self.out == ""
        assert 1 <= len(self.err.splitlines()) <= 2
        return self.err


@pytest.fixture
def stillpoint(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder, whose `library` is the library."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("STILLPOINT_HOME", str(tmp_path / "library"))

    def run(line="", *more):
        status = main([*line.split(), *map(str, more)])
        return Outcome(status, *capsys.readouterr())

    return run
