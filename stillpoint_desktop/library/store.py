"""The library's files, and what this process last knew of each."""

from collections import deque
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.progress import Progress, unwatched, watched
from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.library import disk
from stillpoint_desktop.library.count_changes import CountChanges, listed_in
from stillpoint_desktop.library.files import document_bytes, opening, parse_stored, read_bytes
from stillpoint_desktop.library.folder import (
    HISTORY,
    TRASH,
    characters_folder,
    check_reachable,
    last_seen_folder,
    local_folder,
)
from stillpoint_desktop.library.history import History
from stillpoint_desktop.library.index import (
    UNREAD,
    Listing,
    Stamp,
    damaged_listing,
    inspect,
    is_id_for_file,
    stamp_of,
    stamps_in,
)
from stillpoint_desktop.library.journal import Change, Journal
from stillpoint_desktop.library.kinds import SUFFIX
from stillpoint_desktop.library.lock import WriteLock
from stillpoint_desktop.library.migrations import is_outdated


@frozen
class Write:
    document: Document
    to_trash: bool = False


@frozen
class Loaded:
    document: Document
    format: int
    data: bytes


@frozen
class OutsideChange:
    """A file that is not as it was known. One that is gone has no stamp and no listing."""

    file: str
    known: Stamp | None
    stamp: Stamp | None = None
    listing: Listing | None = None
    digest: str = ""


class Store:
    """Its threads need no lock, as a file that waits to be written is never loaded or accepted.

    Stamps only say which files to look at. Whether one has changed is judged by its content.
    """

    def __init__(self, library: Path, home: Path, stamps: Mapping[str, Stamp]) -> None:
        local = local_folder(library, home)
        self.folder = characters_folder(library)
        self.trash = library / TRASH
        self.stamps = dict(stamps)
        self.history = History(library / HISTORY, last_seen_folder(library, home))
        self.count_changes = CountChanges()
        self.leaving_trash: set[str] = set()
        self._library, self._home, self._local = library, home, local
        self._journal = Journal(local / "journal.json", library)
        self._digests: dict[str, set[str]] = {}
        self._outdated: dict[str, int] = {}
        self._seen: deque[tuple[str, str, bytes, bool]] = deque()
        self._lock = WriteLock(local / "write.lock")
        self._was_used = bool(stamps)
        self.finish_journal()

    def check_reachable(self) -> None:
        check_reachable(self._library, self._home, was_used=self._was_used)

    @contextmanager
    def writing(self, patience: float | None = None) -> Iterator[None]:
        """This process's turn to write. A step that any process broke off is completed first."""
        self.check_reachable()
        with self._lock.held(patience):
            self.check_reachable()  # the wait may have been long
            self._journal.finish()
            yield

    def finish_journal(self) -> None:
        if self._journal.is_open():
            # If it is not in use but cannot be finished, the next save says what is wrong.
            with suppress(UserError), self.writing(patience=0):
                pass

    def load(self, file: str) -> Loaded:
        try:
            self.check_reachable()
            data = read_bytes(self.folder / file)
        except disk.Unavailable:
            self._remember(file, UNREAD)
            raise
        with opening(file):
            return Loaded(*parse_stored(data), data)

    def adopt(self, document_id: str, file: str, loaded: Loaded) -> None:
        """Take what was loaded as sound, and as the content that a save may replace."""
        self._digests[file] = {disk.digest_of(loaded.data)}
        self.count_changes.hold(file, loaded.document, listed_in(loaded.data))
        if is_outdated(loaded.format):
            self._outdated[file] = loaded.format
        self._seen.append((document_id, file, loaded.data, False))

    def write(self, writes: Mapping[str, Write]) -> None:
        """All of them, or none."""
        with self.writing():
            self._write(writes)

    def _write(self, writes: Mapping[str, Write]) -> None:
        listed = {file: self.count_changes.up_to(file, x.document) for file, x in writes.items()}
        data = {file: document_bytes(x.document, listed[file]) for file, x in writes.items()}
        changes: list[Change] = []
        for file, write in writes.items():
            with disk.writing_to(self.folder / file):
                changes += self._changes_for(file, write, data[file])
            # Should this fail half-way, the retry must not take our own content for another's.
            self._digests.setdefault(file, set()).add(disk.digest_of(data[file]))
        self._journal.commit(changes)
        for file, write in writes.items():
            self._digests[file] = {disk.digest_of(data[file])}
            self.count_changes.hold(file, write.document, listed[file])
            self._remember(file, stamp_of(self.folder / file))
            self._seen.append((write.document.id, file, data[file], True))

    def update_history(self) -> None:
        if self._seen:
            with suppress(UserError), self.writing(patience=0):  # or they wait for the next time
                while self._seen:
                    document_id, file, data, is_our_edit = self._seen.popleft()
                    self.check_reachable()
                    self.history.see(document_id, file, data, is_our_edit=is_our_edit)

    def survey(
        self,
        most: int | None = None,
        among_characters: Collection[str] | None = None,
        progress: Progress = unwatched,
    ) -> list[OutsideChange]:
        """Compare the folder with what is known. It changes nothing, so any thread may call it."""
        known = dict(self.stamps)
        try:
            self.check_reachable()
            found = stamps_in(self.folder)
            self.check_reachable()  # it may have gone during the look
        except (UserError, OSError):  # out of reach is not the same as empty
            return []
        if found == known:
            return []
        changed = sorted(file for file, stamp in found.items() if known.get(file) != stamp)
        if among_characters is not None:
            changed = [x for x in changed if x in known or self._may_have(x, among_characters)]
        looked_at = (
            self._look_at(file, known.get(file), found[file]) for file in watched(changed, progress)
        )
        return [
            *(OutsideChange(file, known[file]) for file in known.keys() - found.keys()),
            *islice(filter(None, looked_at), most),
        ]

    def accept(self, change: OutsideChange) -> bool:
        """False if this process has written the file, or taken it in, since the survey."""
        if self.stamps.get(change.file) != change.known:
            return False
        self._remember(change.file, change.stamp)
        return True

    def is_as_loaded(self, change: OutsideChange) -> bool:
        return change.digest in self._digests.get(change.file, ())

    def sweep(self) -> None:
        for folder in (self.folder, self.trash, self._local):
            disk.sweep(folder)
        self.history.sweep()

    def _may_have(self, file: str, ids: Collection[str]) -> bool:
        """Far quicker than reading the document. Without its zeros, UTF-16 has the ids too."""
        try:
            data = read_bytes(self.folder / file, waits=False).replace(b"\0", b"")
        except UserError:
            return True
        is_named = any(key.encode() in data or is_id_for_file(key, file) for key in ids)
        return is_named or not file.lower().endswith(SUFFIX)

    def _look_at(self, file: str, known: Stamp | None, stamp: Stamp) -> OutsideChange | None:
        """A file that is held by another program stays as it was known, until it can be read."""
        path = self.folder / file
        try:
            return OutsideChange(file, known, stamp, *inspect(path, waits=known is None))
        except disk.Unavailable as error:
            listing = damaged_listing(path, error)
            return None if known else OutsideChange(file, None, UNREAD, listing)

    def _changes_for(self, file: str, write: Write, data: bytes) -> Iterator[Change]:
        path, trashed, key = self.folder / file, self.trash / file, write.document.id
        old = disk.contents(path)
        if old is not None and old != data:
            if disk.digest_of(old) not in self._digests.get(file, ()):
                yield _set_aside(path, old)
            elif version := self._outdated.get(file):
                self.history.keep(key, file, old, f"Before the upgrade from format {version}")
                del self._outdated[file]
        if write.to_trash:
            if (in_trash := disk.contents(trashed)) not in (None, data):
                yield _set_aside(trashed, in_trash or b"")
            yield Change(trashed, in_trash, data)
            yield Change(path, old, None)
            return
        yield Change(path, old, data)
        if old is None and file in self.leaving_trash and (in_trash := disk.contents(trashed)):
            if in_trash != data:
                self.history.keep(key, file, in_trash)
            yield Change(trashed, in_trash, None)

    def _remember(self, file: str, stamp: Stamp | None) -> None:
        if stamp is None:
            self.stamps.pop(file, None)
        else:
            self.stamps[file], self._was_used = stamp, True


def _set_aside(path: Path, data: bytes) -> Change:
    place = disk.aside(path, data)
    return Change(place, disk.contents(place), data)
