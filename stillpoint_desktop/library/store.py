"""The library's files, and what this process last knew of each."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.library.files import read_document, write_document
from stillpoint_desktop.library.folder import characters_folder, trash_folder
from stillpoint_desktop.library.index import Listing, Stamp, read_listing, stamp_of, stamps_in


@dataclass(frozen=True)
class Write:
    document: Document
    to_trash: bool = False


@dataclass(frozen=True)
class OutsideChange:
    """A file that is not as it was known. One that is gone has no stamp and no listing."""

    file: str
    known: Stamp | None
    stamp: Stamp | None
    listing: Listing | None


class Store:
    def __init__(self, library: Path, stamps: Mapping[str, Stamp]) -> None:
        self.folder = characters_folder(library)
        self.trash = trash_folder(library)
        self.stamps = dict(stamps)
        self._lock = Lock()

    def load(self, file: str) -> Document:
        with self._lock:
            stamp = stamp_of(self.folder / file)
            document = read_document(self.folder / file)
            self._remember(file, stamp)
        return document

    def write(self, file: str, write: Write) -> None:
        path = self.folder / file
        try:
            with self._lock:
                self._set_aside_outside_change(path)
                write_document(self.trash / file if write.to_trash else path, write.document)
                if write.to_trash:
                    path.unlink(missing_ok=True)
                elif file not in self.stamps:  # it may be coming back from the trash
                    (self.trash / file).unlink(missing_ok=True)
                self._remember(file, stamp_of(path))
        except OSError as error:
            raise UserError(f"Cannot write {path}: {error.strerror}.") from error

    def survey(self) -> list[OutsideChange]:
        """Compare the folder with what is known. It changes nothing, so any thread may call it."""
        with self._lock:
            known, found = dict(self.stamps), stamps_in(self.folder)
        return [
            OutsideChange(
                file,
                known.get(file),
                found.get(file),
                read_listing(self.folder / file) if file in found else None,
            )
            for file in sorted(known.keys() | found.keys(), key=lambda name: (len(name), name))
            if known.get(file) != found.get(file)
        ]

    def accept(self, change: OutsideChange) -> bool:
        """False if this process has read or written the file since the survey."""
        with self._lock:
            if self.stamps.get(change.file) != change.known:
                return False
            self._remember(change.file, change.stamp)
        return True

    def _set_aside_outside_change(self, path: Path) -> None:
        stamp = stamp_of(path)
        if stamp is not None and stamp != self.stamps.get(path.name):
            path.rename(path.with_stem(f"{path.stem}-other-{new_id()[:6]}"))

    def _remember(self, file: str, stamp: Stamp | None) -> None:
        if stamp is None:
            self.stamps.pop(file, None)
        else:
            self.stamps[file] = stamp
