"""Changing several files as one: all of them, or none."""

import json
import os
from base64 import b64decode, b64encode
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.library import disk
from stillpoint_desktop.library.files import write_atomically


class Change(NamedTuple):
    """None stands for no file."""

    path: Path
    old: bytes | None
    new: bytes | None


class Journal:
    """A step is written down before its first file changes, so that a crash cannot halve it.

    Processes share it, so it is used only under the library's lock.
    """

    def __init__(self, path: Path, library: Path) -> None:
        self._path, self._library = path, library

    def is_open(self) -> bool:
        return os.path.exists(self._path)  # noqa: PTH110 (Path.exists can raise)

    def commit(self, changes: Sequence[Change]) -> None:
        with ExitStack() as cleanup:
            # A full disk shows here, before anything has changed.
            staged = [_stage(change, cleanup) for change in changes]
            if len(changes) > 1:
                write_atomically(self._path, self._encoded(changes))
            for done, (change, temporary) in enumerate(zip(changes, staged, strict=True)):
                try:
                    _move_in(temporary, change.path)
                except UserError:
                    self._take_back(changes[:done])
                    raise
        for folder in {change.path.parent for change in changes}:
            disk.sync_folder(folder)
        if len(changes) > 1:
            self._close()

    def finish(self) -> None:
        """Complete a step that was broken off. What has changed since is not overwritten."""
        with disk.writing_to(self._path):
            if (stored := disk.contents(self._path)) is None:
                return
        for name, old_digest, new in _decoded(stored):
            path = self._library / name
            with disk.writing_to(path):
                if (found := disk.contents(path)) == new:
                    continue
                if found is None or disk.digest_of(found) == old_digest:
                    _put(path, new)
                elif new is not None:
                    _put(disk.aside(path, new), new)
        self._close()

    def _take_back(self, changes: Sequence[Change]) -> None:
        with suppress(UserError):  # then the journal stays, and the step is finished later
            for change in reversed(changes):
                _put(change.path, change.old)
            self._close()

    def _close(self) -> None:
        _put(self._path, None)

    def _encoded(self, changes: Sequence[Change]) -> bytes:
        rows = [
            (
                path.relative_to(self._library).as_posix(),
                disk.digest_of(old),
                None if new is None else b64encode(new).decode(),
            )
            for path, old, new in changes
        ]
        return json.dumps(rows).encode()


def _decoded(stored: bytes) -> list[tuple[str, str, bytes | None]]:
    try:
        rows = json.loads(stored)
        return [(name, old, None if new is None else b64decode(new)) for name, old, new in rows]
    except (ValueError, TypeError):  # a damaged journal must not block saving for ever
        return []


def _stage(change: Change, cleanup: ExitStack) -> Path | None:
    if change.new is None:
        return None
    with disk.writing_to(change.path):
        temporary = cleanup.enter_context(disk.temporary_beside(change.path))
        with disk.durable_file(temporary) as file:
            file.write(change.new)
    return temporary


def _move_in(temporary: Path | None, path: Path) -> None:
    with disk.writing_to(path):
        if temporary:
            disk.move(temporary, path)
        else:
            disk.remove(path)


def _put(path: Path, data: bytes | None) -> None:
    if data is None:
        _move_in(None, path)
        disk.sync_folder(path.parent)
    else:
        write_atomically(path, data)
