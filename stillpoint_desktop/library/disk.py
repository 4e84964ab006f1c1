"""Putting bytes on the disk so that no crash leaves half a file."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO, TypeVar

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import new_id

ASIDE_MARK = "-other-"
_STRAY_SECONDS = 3600
_ASIDE_STEM_LENGTH = 53

PATIENCE_SECONDS = 1.0
# Windows refuses a file that another program has open just as it refuses a forbidden one.
BUSY_CODES = {errno.EBUSY, errno.EACCES} if sys.platform == "win32" else {errno.EBUSY}
_RETRY_SECONDS = 0.02

_Result = TypeVar("_Result")


class Unavailable(UserError):
    """A file could not be reached. That says nothing of its content, and it may pass."""


def patiently(action: Callable[[], _Result], seconds: float | None = None) -> _Result:
    """Outwait a virus scanner, a sync or a viewer that has the file open for a moment."""
    deadline = time.monotonic() + (PATIENCE_SECONDS if seconds is None else seconds)
    while True:
        try:
            return action()
        except OSError as error:
            if error.errno not in BUSY_CODES:
                raise
            if time.monotonic() >= deadline:
                cause = "another program has it open, or it is protected"
                raise OSError(error.errno, cause, error.filename) from error
        time.sleep(_RETRY_SECONDS)


def move(source: Path, target: Path) -> None:
    patiently(lambda: source.replace(target))


def remove(path: Path) -> None:
    patiently(lambda: path.unlink(missing_ok=True))


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turn the system's refusal into one that names the file."""
    try:
        yield
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror or error}.") from error


@contextmanager
def temporary_beside(path: Path) -> Iterator[Path]:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.parent / f".{new_id()}.tmp"
    try:
        yield temporary
    finally:
        with suppress(OSError):
            temporary.unlink()


@contextmanager
def durable_file(path: Path) -> Iterator[BinaryIO]:
    with path.open("xb") as file:
        yield file
        file.flush()
        _flush_to_drive(file.fileno())


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """What is written takes the place of `path` at the end, wholly or not at all."""
    with temporary_beside(path) as temporary:
        with durable_file(temporary) as file:
            yield file
        move(temporary, path)
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows and some network drives have no such call."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush_to_drive(descriptor)
        finally:
            os.close(descriptor)


def _flush_to_drive(descriptor: int) -> None:
    """On macOS, fsync leaves the data in the drive's cache. Network drives offer no more."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def contents(path: Path) -> bytes | None:
    try:
        return patiently(path.read_bytes)
    except (FileNotFoundError, NotADirectoryError):
        return None


def can_read(path: Path) -> bool:
    with suppress(OSError), path.open("rb"):
        return True
    return False


def digest_of(data: bytes | None) -> str:
    return "" if data is None else sha256(data).hexdigest()


def aside(path: Path, data: bytes) -> Path:
    """A place for a second version of a file: one that is free, or holds that version already."""
    stem = path.stem.split(ASIDE_MARK)[0][-_ASIDE_STEM_LENGTH:].lstrip(".")
    mark = digest_of(data)
    while contents(place := path.with_stem(stem + ASIDE_MARK + mark[:10])) not in (None, data):
        mark = digest_of(mark.encode())
    return place


def sweep(folder: Path) -> None:
    """Remove what a crash left. A young temporary file may be another process's, in use."""
    with suppress(OSError):
        for path in folder.glob(f".{'[0-9a-f]' * 32}.tmp"):
            if time.time() - path.stat().st_mtime > _STRAY_SECONDS:
                path.unlink()
