"""The whole library as one zip, and taking a backup or another library into this one."""

import os
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.progress import Progress, unwatched, watched
from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.library import clock, disk
from stillpoint_desktop.library.files import parse_stored, safe_stem, write_atomically
from stillpoint_desktop.library.folder import (
    CHARACTERS,
    FILING,
    HISTORY,
    LOG,
    TRASH,
    choice_file,
    establish,
)
from stillpoint_desktop.library.index import Listing, is_document_name
from stillpoint_desktop.library.workspace import Workspace

BACKUP_BYTES = 10_000 * limits.MEGABYTE
BACKUP_FILE_BYTES = 1_000 * limits.MEGABYTE

# It may have been unpacked and zipped again inside a folder.
_PLACE = re.compile(
    f"(?:.*/)?({CHARACTERS}|{TRASH}|{LOG}|{FILING}|{HISTORY}/[0-9a-f]{{32}})/([^/]+)", re.S
)
_UNPORTABLE = re.compile(
    r'[\x00-\x1f<>:"\\|?*\ud800-\udfff]|^(con|prn|aux|nul|com.|lpt.) *\.', re.I
)
_LONGEST_NAME = 240
_ZIP_YEARS = range(1980, 2108)


@dataclass
class Restored:
    """Counts of documents: `beside` those that differ from the library's, which stay too."""

    added: int = 0
    beside: int = 0
    same: int = 0
    second_copies: set[str] = field(default_factory=set, compare=False)


def back_up(workspace: Workspace, target: Path, progress: Progress = unwatched) -> int:
    """Work that is not saved yet goes in too. Returns the number of documents."""
    with (
        disk.writing_to(target),
        disk.replacing(target) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        for name, data in _files_of(workspace, progress):
            archive.writestr(_member_named(name), data)
        if not (names := archive.namelist()):
            raise UserError("The library is empty, so there is nothing to back up.")
        _members(archive)  # a backup that could not be restored is not made
    return sum(name.startswith(CHARACTERS) for name in names)


def restore_backup(
    library: Path, source: Path, listings: Iterable[Listing] = (), progress: Progress = unwatched
) -> Restored:
    """The whole zip is checked before anything is written.

    A document among the `listings` is known by its id, whatever its file is called by now.
    """
    files = {listing.id: listing.file for listing in listings}
    with _reading(source), zipfile.ZipFile(source) as archive:
        members = _members(archive)
        for _, member in watched(members, progress):
            _unpacked(archive, member)
        unpacked = ((place, _unpacked(archive, each)) for place, each in watched(members, progress))
        return _take_in(library, unpacked, files)


def move_library(
    workspace: Workspace, folder: Path, progress: Progress = unwatched, *, with_contents: bool
) -> None:
    """Use another folder from now on. The present one is left as it is."""
    with disk.writing_to(folder), disk.temporary_beside(folder / "probe") as probe:
        probe.touch()
    if with_contents:
        _take_in(folder, _files_of(workspace, progress), {})
    with disk.writing_to(folder):
        establish(folder, workspace.home)
    write_atomically(choice_file(workspace.home), str(folder).encode(errors="surrogateescape"))


def _member_named(name: str) -> zipfile.ZipInfo:
    member, now = zipfile.ZipInfo(name), clock.now().astimezone()
    member.compress_type, member.external_attr = zipfile.ZIP_DEFLATED, 0o600 << 16
    if now.year in _ZIP_YEARS:
        member.date_time = now.timetuple()[:6]
    return member


def _stored_files(library: Path, progress: Progress) -> Iterator[tuple[str, bytes]]:
    """What belongs to a library, by its place in it."""
    try:
        paths = [
            Path(folder, name)
            for top in (CHARACTERS, TRASH, HISTORY, LOG, FILING)
            for folder, _, names in os.walk(library / top, onerror=_unless_absent)
            for name in sorted(names)
        ]
        for path in watched(paths, progress):
            place = _place_for(path.relative_to(library).as_posix())
            with suppress(FileNotFoundError):  # it has just gone
                if place and path.is_file():
                    yield place, disk.patiently(path.read_bytes)
    except OSError as error:
        raise UserError(f"Cannot read {error.filename}: {error.strerror}.") from error


def _unless_absent(error: OSError) -> None:
    if not isinstance(error, FileNotFoundError | NotADirectoryError):
        raise error


def _files_of(workspace: Workspace, progress: Progress) -> Iterator[tuple[str, bytes]]:
    workspace.saver.flush()
    workspace.store.check_reachable()
    unsaved = {CHARACTERS: workspace.unsaved_files(), LOG: workspace.log.unwritten_files()}
    newer = {
        _place_for(f"{folder}/{file}"): data
        for folder, files in unsaved.items()
        for file, data in files.items()
    }
    yield from newer.items()
    yield from (each for each in _stored_files(workspace.library, progress) if each[0] not in newer)
    workspace.store.check_reachable()  # it may have gone half-way


def _place_for(name: str) -> str:
    """Where a file belongs in a library, under a name that any system takes; or nowhere."""
    if not (match := _PLACE.fullmatch(name)) or match[2].startswith("."):
        return ""
    folder, file = match[1], PurePosixPath(match[2])
    extra = {LOG: ".jsonl", HISTORY: ".txt", FILING: ".json"}.get(folder.partition("/")[0])
    if not (is_document_name(file.name) or file.suffix == extra):
        return ""
    encoded = file.name.encode(errors="backslashreplace")
    if _UNPORTABLE.search(file.name) or len(encoded) > _LONGEST_NAME:
        return f"{folder}/{safe_stem(file.stem)}-{disk.digest_of(encoded)[:10]}{file.suffix}"
    return f"{folder}/{file.name}"


@contextmanager
def _reading(source: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = error.strerror if error.filename else "it is a damaged zip file"
        raise UserError(f"Cannot read {source.name}: {cause}.") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise UserError(f"{source.name} is not a zip file, or is damaged.") from error


def _members(archive: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
    members = []
    for member in archive.infolist():
        name = member.filename.replace("\\", "/")
        if name.startswith("/") or ".." in name.split("/"):
            raise UserError(f"The backup is refused: “{name}” points outside the library.")
        if place := _place_for(name):
            _check(member, name)
            members.append((place, member))
    if not members:
        raise UserError("That zip file is not a backup of a library.")
    if sum(member.file_size for _, member in members) > BACKUP_BYTES:
        megabytes = BACKUP_BYTES // limits.MEGABYTE
        raise UserError(f"The backup unpacks to more than the limit of {megabytes:,} MB.")
    return members


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    with archive.open(member) as file:
        return file.read(member.file_size + 1)  # a plain read would unpack past the stated size


def _check(member: zipfile.ZipInfo, name: str) -> None:
    if member.flag_bits & 1:
        raise UserError("The backup is locked with a password. Zip it again without one.")
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise UserError("The backup uses an unusual compression. Zip it again with the usual one.")
    if member.file_size > BACKUP_FILE_BYTES:
        megabytes = BACKUP_FILE_BYTES // limits.MEGABYTE
        raise UserError(f"“{name}” in the backup is larger than the limit of {megabytes:,} MB.")


def _take_in(
    library: Path, files: Iterable[tuple[str, bytes]], names: Mapping[str, str]
) -> Restored:
    restored = Restored()
    for place, data in files:
        path, is_document = library / place, place.startswith(CHARACTERS)
        document = _document_in(data) if is_document and names else None
        if document and document.id in names:
            path = path.with_name(names[document.id])
        with disk.writing_to(path):
            found = disk.contents(path)
            if found is None:
                restored.added += is_document
            elif (
                found == data
                or (place.startswith(LOG) and found.startswith(data))
                or (document and document == _document_in(found))
            ):
                restored.same += is_document
                continue
            else:
                restored.beside += is_document
                path = disk.aside(path, data)
                restored.second_copies.add(path.name)
        write_atomically(path, data)
    return restored


def _document_in(data: bytes) -> Document | None:
    with suppress(UserError):
        return parse_stored(data)[0]
    return None
