"""Putting bytes on the disk so that no crash leaves half a file."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import new_id

ASIDE_MARK = "-other-"
_STRAY_SECONDS = 3600
_ASIDE_STEM_LENGTH = 53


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
        os.fsync(file.fileno())


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """What is written takes the place of `path` at the end, wholly or not at all."""
    with temporary_beside(path) as temporary:
        with durable_file(temporary) as file:
            yield file
        temporary.replace(path)
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows and some network drives have no such call."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def contents(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None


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
