"""The log on the disk: one JSON object a line, only ever appended to.

Each computer writes its own file for each day, so that a synced folder never has to merge one.
"""

import os
from codecs import BOM_UTF8
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.library import clock, disk
from stillpoint_desktop.library.files import write_atomically

_DAY = len("2026-01-31")


class Reading(NamedTuple):
    """`lines` has the computer that wrote each line, in the order of writing."""

    lines: dict[bytes, str]
    sizes: dict[str, int]
    unread: list[Path]


class LogFiles:
    def __init__(self, folder: Path, local: Path) -> None:
        self.folder, self._name_file = folder, local / "computer.txt"

    def computer(self) -> str:
        """What the names of this computer's files end in; empty until it has written one."""
        stored = disk.contents(self._name_file) or b""
        name = "".join(filter(str.isalnum, stored.decode("ascii", "ignore")))
        return name and f"-{name}.jsonl"

    def append(self, lines: Sequence[bytes]) -> tuple[str, int, int]:
        """Returns the file's name, and its size before and after."""
        with disk.writing_to(self.folder):
            if not self.computer():
                write_atomically(self._name_file, new_id()[:8].encode())
            computer = self.computer()
            self.folder.mkdir(parents=True, exist_ok=True)
            # Never an earlier file than the last, so that the order outlasts a wrong clock.
            own = (name for name in self._names() if name[_DAY:] == computer)
            path = self.folder / max([_today() + computer, *own])
        with disk.writing_to(path), disk.patiently(lambda: path.open("ab")) as file:
            before = file.tell()
            return path.name, before, before + file.write(joined(lines))

    def sizes(self) -> dict[str, int]:
        sizes = {}
        for name in self._names():
            with suppress(OSError):  # it has just gone
                sizes[name] = (self.folder / name).stat().st_size
        return sizes

    def read(self, enough: int) -> Reading:
        """Whole days, back from the last, until there are enough lines."""
        reading, count, today = Reading({}, self.sizes(), []), 0, _today()
        found: dict[str, deque[bytes]] = {}
        for day, names in groupby(sorted(reading.sizes, reverse=True), lambda name: name[:_DAY]):
            for name in names:
                try:
                    with (self.folder / name).open("rb") as file:
                        found[name] = deque(file, maxlen=2 * enough)
                except OSError:
                    reading.unread.append(self.folder / name)
                else:
                    count += len(found[name]) if day <= today else 0
            if count >= enough:
                break
        for name in sorted(found):
            computer = name[_DAY:]
            for line in found[name]:
                reading.lines.setdefault(line.removeprefix(BOM_UTF8).strip(), computer)
        return reading

    def _names(self) -> list[str]:
        with suppress(FileNotFoundError, NotADirectoryError):
            names = os.listdir(self.folder)  # noqa: PTH208 (paths would cost ten times as much)
            return [name for name in names if name[0].isdigit() and name.endswith(".jsonl")]
        return []


def joined(lines: Sequence[bytes]) -> bytes:
    """Each line starts with its line break, so that a cut-off line never swallows the next one."""
    return b"".join(b"\n" + line for line in lines)


def loose_name() -> str:
    """A name for lines that are kept apart from their computer's file."""
    return f"{_today()}-{new_id()[:8]}.jsonl"


def _today() -> str:
    return f"{clock.now():%Y-%m-%d}"
