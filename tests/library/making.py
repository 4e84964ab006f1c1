"""Documents, and a disk that fails on request."""

import errno
import os
from functools import cache
from pathlib import Path
from random import Random

from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.games.registry import game_named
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
        for owner, name in ((os, "fsync"), (Path, "replace"), (Path, "unlink"), (Path, "mkdir")):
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
