"""Earlier versions of each document: automatic ones, thinned with age, and named checkpoints."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.library import clock, disk
from stillpoint_desktop.library.files import ID_IN_NAME, write_atomically
from stillpoint_desktop.library.index import id_for_file

PAUSE = timedelta(minutes=5)

# Beyond each age, one version stays for each span of time.
_THINNING = (
    (timedelta(days=365), "%Y-%m"),
    (timedelta(days=30), "%G week %V"),
    (timedelta(days=2), "%Y-%m-%d"),
    (timedelta(hours=2), "%Y-%m-%d %H"),
)
_TIME = "%Y%m%d-%H%M%S-%f"
_NAME = re.compile(r"(\d{8}-\d{6}-\d{6})-[0-9a-f]{10}(-checkpoint)?\.(?!txt$)\w+")


class Version(NamedTuple):
    """A checkpoint has a name."""

    at: datetime
    path: Path
    name: str = ""


class History:
    """Versions lie in the library. The last sound content of each file is on this computer."""

    def __init__(self, folder: Path, last_seen: Path) -> None:
        self._folder, self._last_seen = folder, last_seen

    def versions(self, document_id: str) -> list[Version]:
        """Newest first, and last those that a wrong clock put in the future."""
        return _versions_in(self._folder / document_id)

    def keep(
        self, document_id: str, file: str, data: bytes, name: str = "", at: datetime | None = None
    ) -> None:
        folder, digest = self._folder / document_id, disk.digest_of(data)[:10]
        versions = _versions_in(folder)
        if not name and versions and digest in versions[0].path.name:
            return
        stem = f"{at or clock.now():{_TIME}}-{digest}{'-checkpoint' * bool(name)}"
        path = folder / (stem + Path(file).suffix)
        if name:
            write_atomically(path.with_suffix(".txt"), name.encode())
        write_atomically(path, data)
        with suppress(OSError):
            for version in surplus(_versions_in(folder), clock.now()):
                version.path.unlink()
        disk.sweep(folder)

    def forget(self, version: Version) -> None:
        with disk.writing_to(version.path):
            disk.remove(version.path)
            disk.remove(version.path.with_suffix(".txt"))

    def see(self, document_id: str, file: str, data: bytes, *, is_our_edit: bool) -> None:
        """Note a file's sound content. What it held before becomes a version, if one is due."""
        path = self._last_seen / id_for_file(file)
        with suppress(OSError, UserError):  # the document itself is safe
            if (before := disk.contents(path)) == data:
                return
            if before:
                at = _written_at(path)
                if not is_our_edit or self._is_due(document_id, at):
                    self.keep(document_id, file, before, at=at)
            write_atomically(path, data)

    def candidates_for(self, file: str, document_id: str) -> list[Version]:
        """What may be a damaged file's earlier content, newest first."""
        found = self.versions(document_id)
        with suppress(OSError):
            path = self._last_seen / id_for_file(file)
            found.append(Version(_written_at(path), path))
        if start := re.search(f"-([0-9a-f]{{{ID_IN_NAME}}})(?![0-9a-f])", file):
            with suppress(OSError):
                found += (
                    v for each in self._folder.glob(f"{start[1]}*") for v in _versions_in(each)
                )
        return _newest_first(set(found))

    def last_seen_except(self, files: Iterable[str]) -> list[Path]:
        """The last sound content of every other file, newest first."""
        known = set(map(id_for_file, files))
        with suppress(OSError):
            found = (path for path in self._last_seen.glob("[!.]*") if path.name not in known)
            return sorted(found, key=lambda path: path.stat().st_mtime, reverse=True)
        return []

    def sweep(self) -> None:
        disk.sweep(self._last_seen)

    def _is_due(self, document_id: str, at: datetime) -> bool:
        versions = self.versions(document_id)
        return not versions or clock.now() - at >= PAUSE or abs(at - versions[0].at) >= PAUSE


def surplus(versions: Iterable[Version], today: datetime) -> Iterator[Version]:
    """The automatic versions to delete: all but the newest in each span of time.

    The longest pause since a version does not count towards its age: it may be a clock's jump.
    """
    spans, later, longest_pause = set(), today, timedelta()
    for version in sorted((each for each in versions if each.at <= today), reverse=True):
        longest_pause, later = max(longest_pause, later - version.at), version.at
        age = today - version.at - longest_pause
        pattern = next((each for beyond, each in _THINNING if age > beyond), "")
        if pattern and not version.name:
            if (span := f"{version.at:{pattern}}") in spans:
                yield version
            spans.add(span)


def _versions_in(folder: Path) -> list[Version]:
    versions = []
    with suppress(OSError):
        for path in folder.iterdir():
            if match := _NAME.fullmatch(path.name):
                with suppress(ValueError):  # no such date
                    at = datetime.strptime(match[1], _TIME).replace(tzinfo=UTC)
                    versions.append(Version(at, path, _name_of(path) if match[2] else ""))
    return _newest_first(versions)


def _newest_first(versions: Iterable[Version]) -> list[Version]:
    horizon = clock.horizon()
    return sorted(versions, key=lambda version: (version.at <= horizon, version), reverse=True)


def _written_at(path: Path) -> datetime:
    return min(datetime.fromtimestamp(path.stat().st_mtime, UTC), clock.now())


def _name_of(checkpoint: Path) -> str:
    name = ""
    with suppress(OSError):
        name = checkpoint.with_suffix(".txt").read_text("utf-8-sig", "replace").strip()
    return name or "Checkpoint"
