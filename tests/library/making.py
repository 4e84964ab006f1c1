"""Documents, and a disk that fails on request."""

import errno
import sys
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from random import Random
from subprocess import PIPE, Popen

from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library import clock, disk
from stillpoint_desktop.library.files import read_document
from stillpoint_desktop.rules.layers import RuleSet

FORMATS = Path(__file__).parent / "formats"


@cache
def _rolled(game):
    return game_named(game).surprise(RuleSet(), Random(1))


def character(name="Wren", game="stillpoint", **changes):
    return _rolled(game).but(**{"id": new_id(), "name": name, **changes})


def on_disk(library, folder="characters"):
    """Each document's name and notes, as the files have them."""
    documents = map(read_document, (library / folder).glob("*.spchar"))
    return sorted((document.name, document.notes) for document in documents)


class FailingDisk:
    """Counts the calls that change the disk, and fails those that `fails` picks by number."""

    def __init__(self, monkeypatch):
        self.calls = 0
        self.fails = lambda _: False
        for owner, name in (
            (disk, "_flush_to_drive"),
            (Path, "replace"),
            (Path, "unlink"),
            (Path, "mkdir"),
        ):
            monkeypatch.setattr(owner, name, self._guarded(getattr(owner, name)))

    def fail(self, picks=lambda _: True):
        self.calls, self.fails = 0, picks

    def mend(self):
        self.fails = lambda _: False

    def _guarded(self, real):
        def call(*arguments, **options):
            self.calls += 1
            if self.fails(self.calls):
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*arguments, **options)

        return call


def logged(workspace):
    """Oldest first."""
    return list(workspace.log.newest())[::-1]


class HeldFiles:
    """Refuses to open, replace or remove a file, as Windows does while another program has it."""

    def __init__(self, monkeypatch):
        self.free()
        monkeypatch.setattr(disk, "BUSY_CODES", {errno.EACCES})
        monkeypatch.setattr(disk, "PATIENCE_SECONDS", 0.03)
        for name in ("open", "replace", "unlink"):
            monkeypatch.setattr(Path, name, self._guarded(getattr(Path, name)))

    def hold(self, path):
        self._is_held = lambda arguments: path in arguments

    def refuse_each_call_once(self):
        refused = set()

        def is_held(arguments):
            if any(Path(each).suffix not in ("", ".tmp", ".lock") for each in arguments):
                refused.symmetric_difference_update({arguments})
            return arguments in refused

        self._is_held = is_held

    def free(self):
        self._is_held = lambda _: False

    def _guarded(self, real):
        def call(*arguments, **options):
            if self._is_held(arguments):
                raise PermissionError(errno.EACCES, "Access is denied")
            return real(*arguments, **options)

        return call


def set_clock(monkeypatch, **ahead):
    monkeypatch.setattr(clock, "now", lambda: datetime.now(UTC) + timedelta(**ahead))


def visitor(home, times, *how):
    """A real process that gives a coin to everyone but Host, in `times` visits."""
    command = [sys.executable, str(Path(__file__).with_name("visitor.py")), str(home), str(times)]
    return Popen([*command, *how], stdin=PIPE, stdout=PIPE, text=True)
