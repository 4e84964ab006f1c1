"""The open library: the one way to change anything, with undo, the log and autosave."""

from collections.abc import Callable, Collection, Container, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.base.progress import Progress, unwatched, watched
from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.library.duplicate_ids import (
    as_duplicate,
    as_in_file,
    told_apart,
    without_orphans,
)
from stillpoint_desktop.library.files import compact_bytes, document_bytes, file_name_for, opening
from stillpoint_desktop.library.folder import LOG, local_folder
from stillpoint_desktop.library.index import DAMAGED, Listing, listing_of, read_index, write_index
from stillpoint_desktop.library.kinds import check_derivable, with_id
from stillpoint_desktop.library.log import Log, LogSurvey
from stillpoint_desktop.library.saver import Saver
from stillpoint_desktop.library.store import OutsideChange, Store, Write
from stillpoint_desktop.library.undo import Snapshots, UndoStack, UndoStep
from stillpoint_desktop.rules.events import Event

Consequence = Callable[[Snapshots, Sequence[Event]], Iterable[Document]]


class Workspace:
    """`listeners` hear the ids of the documents that each change touches.

    Each of `consequences` sees a step's documents and events, and returns the documents that
    must change with them, in the same step. Each of `on_load` may amend a document as it is read,
    which is then saved. `on_duplicate` hears of each second copy of a document that turns up, and
    `on_gone` of each open document whose file has been taken away. `progress` hears of work on
    many documents, and can cancel it before anything has changed.
    """

    def __init__(
        self,
        library: Path,
        on_trouble: Callable[[str], None] = lambda _: None,
        home: Path | None = None,
        *,
        autosave: bool = True,
    ) -> None:
        self.library = library
        self.home = home or library
        local = local_folder(library, self.home)
        self._index_path = local / "index.json"
        indexed = read_index(self._index_path)
        self.listings = without_orphans({listing.id: listing for listing, _ in indexed})
        self.listeners: list[Callable[[frozenset[str]], None]] = []
        self.consequences: list[Consequence] = []
        self.on_load: list[Callable[[Document], Document]] = []
        self.on_duplicate: list[Callable[[Listing], None]] = []
        self.on_gone: list[Callable[[Listing], None]] = []
        self.progress: Progress = unwatched
        self.steps = UndoStack()
        self.store = Store(library, self.home, {listing.file: stamp for listing, stamp in indexed})
        self.log = Log(library / LOG, local, self.store.check_reachable)
        self.saver = Saver(self.store, self.log, on_trouble, autosave=autosave)
        self._documents: dict[str, Document] = {}
        self._trashed_files: dict[str, str] = {}
        self._ids_in_files: dict[str, str] = {}

    def document(self, document_id: str) -> Document:
        if document_id not in self.listings:
            raise UserError("That document is no longer in the library.")
        if document_id not in self._documents:
            listed = self.listings[document_id]
            loaded = self.store.load(listed.file)
            with opening(listed.file):
                stored = with_id(loaded.document, document_id)
                document = self.amended(stored)
            self._ids_in_files[document_id] = as_in_file(listed).id
            self.listings[document_id] = self._listing(document, listed.file)
            self._documents[document_id] = document
            self.store.adopt(as_in_file(listed).id, listed.file, loaded)
            if document != stored:
                self._put({document_id: document})
        return self._documents[document_id]

    def documents(self, ids: Collection[str]) -> Iterator[Document]:
        """Without those that are gone or damaged, which the library's list shows itself."""
        for key in watched(ids, self.progress):
            with suppress(UserError):
                yield self.document(key)

    def amended(self, stored: Document) -> Document:
        """A document from a file, as this library would have it."""
        for amend in self.on_load:
            stored = amend(stored)
        check_derivable(stored)
        return stored

    def path_of(self, document_id: str) -> Path:
        return self.store.folder / self.listings[document_id].file

    def apply(
        self,
        label: str,
        changes: Iterable[Document] = (),
        events: Sequence[Event] = (),
        *,
        trashed: Iterable[str] = (),
        typing_in: str = "",
    ) -> None:
        """Add, replace or trash documents as one undo step. `typing_in` names a text field."""
        wanted: Snapshots = {**{each.id: each for each in changes}, **dict.fromkeys(trashed)}
        for follow in self.consequences:
            wanted = {**wanted, **{each.id: each for each in follow(wanted, events)}}
        current = {key: self.document(key) if key in self.listings else None for key in wanted}
        after = {key: document for key, document in wanted.items() if document != current[key]}
        if not after and not events:
            return
        before = {key: current[key] for key in after}
        step = UndoStep(label, before, after, "" if events else typing_in, bool(events))
        self._put(after)
        self.steps.push(step)
        if events:
            self.log.add(step.id, events)
        self._notify(after)

    def undo(self) -> UndoStep | None:
        if not self.steps.done:
            return None
        self._put(self.steps.done[-1].before)
        return self._announce(self.steps.undo(), undone=True)

    def redo(self) -> UndoStep | None:
        if not self.steps.undone:
            return None
        self._put(self.steps.undone[-1].after)
        return self._announce(self.steps.redo(), undone=False)

    def restore(self, trashed: Listing, document: Document) -> None:
        """Bring a file back from the trash under the name that it had."""
        self._trashed_files[document.id] = trashed.file
        self.apply(f"Restore {document.title}", [document])

    def was_trashed(self, document_id: str) -> bool:
        """Tells a consequence that a document is coming back, and is not new to the library."""
        return document_id in self._trashed_files

    def unsaved_files(self) -> dict[str, bytes]:
        """By name: the content of each document that waits to be saved."""
        waiting = self.saver.unsaved().items()
        return {file: document_bytes(each.document) for file, each in waiting if not each.to_trash}

    def refresh(self) -> None:
        self.absorb(self.store.survey())
        self.absorb_log(self.log.survey())

    def look_for(self, ids: Collection[str]) -> None:
        """Like `refresh`, but it leaves out the new characters that have none of these ids."""
        self.absorb(self.store.survey(among_characters=ids))

    def absorb_log(self, survey: LogSurvey | None) -> None:
        if self.log.absorb(survey):
            self._notify(())

    def absorb(self, changes: Sequence[OutsideChange]) -> None:
        """Take in what a survey of the folder found. Unsaved work is never replaced."""
        unsaved = self.saver.unsaved()
        accepted = [c for c in changes if c.file not in unsaved and self.store.accept(c)]
        if not accepted:
            return
        old = {listing.file: listing for listing in self.listings.values()}
        new = self._relisted(old, accepted, unsaved)
        altered = {change.file for change in accepted if not self.store.is_as_loaded(change)}
        files = {change.file for change in accepted} | new.keys()
        were_open = [old[file] for file in files & old.keys() if old[file].id in self._documents]
        touched: set[str] = set()
        for file in files:
            ids = {side[file].id for side in (old, new) if file in side}
            if file in altered or len(ids) > 1 or file not in old:
                self._drop(ids)
            elif old[file].id in self._documents:
                new[file] = old[file]  # only its date has changed
            touched |= ids
        for file in files & old.keys():
            del self.listings[old[file].id]
        self.listings.update((listing.id, listing) for listing in new.values())
        self._notify(touched)
        known = {file for file in new if file in old and old[file].duplicate_of}
        _tell(
            self.on_duplicate, (x for x in new.values() if x.duplicate_of and x.file not in known)
        )
        fileless = (x for x in were_open if x.file not in new)
        _tell(self.on_gone, (x for x in fileless if as_in_file(x).id not in self.listings))

    def close(self) -> None:
        self.saver.close()
        self.save_index()

    def save_index(self) -> None:
        stamps, unsaved = self.store.stamps, self.saver.unsaved()
        saved = (x for x in self.listings.values() if x.file in stamps and x.file not in unsaved)
        with suppress(UserError):
            self.store.check_reachable()
            write_index(self._index_path, [(listing, stamps[listing.file]) for listing in saved])

    def _relisted(
        self, old: dict[str, Listing], changes: Sequence[OutsideChange], unsaved: Container[str]
    ) -> dict[str, Listing]:
        """By file: the listings of the changed files, and of those that share an id with one."""
        files = {change.file for change in changes}
        fresh = [_in_place_of(old.get(c.file), c.listing) for c in changes if c.listing]
        ids = {x.id for x in fresh} | {as_in_file(old[file]).id for file in files & old.keys()}
        rivals = [
            x for x in old.values() if (x.duplicate_of or x.id) in ids and x.file not in files
        ]
        in_use = {x.file for x in rivals if x.file in unsaved and not x.duplicate_of}
        return {x.file: x for x in told_apart([*fresh, *map(as_in_file, rivals)], in_use)}

    def _drop(self, ids: set[str]) -> None:
        for key in ids:
            if self._documents.pop(key, None) or self._trashed_files.pop(key, None):
                self.steps.forget(key)

    def _put(self, snapshots: Snapshots) -> None:
        # Listing a document builds its rules, so a faulty one fails before anything changes.
        listings: dict[str, Listing] = {}
        for key, document in watched(snapshots.items(), self.progress):
            if document:
                listings[key] = self._listing(document, self._file_for(document, listings.values()))
            compact_bytes(document or self._documents[key])  # as does one too large to save
        writes = {}
        for key, document in snapshots.items():
            if document:
                if self._trashed_files.pop(key, None) == listings[key].file:
                    self.store.leaving_trash.add(listings[key].file)
                self.listings[key], self._documents[key] = listings[key], document
                writes[listings[key].file] = Write(self._for_file(document))
            else:
                file = self._trashed_files[key] = self.listings.pop(key).file
                writes[file] = Write(self._for_file(self._documents.pop(key)), to_trash=True)
        self.saver.schedule(writes)

    def _for_file(self, document: Document) -> Document:
        """A second copy stays one when it is changed, and can still take the first's place."""
        return with_id(document, self._ids_in_files.get(document.id, document.id))

    def _listing(self, document: Document, file: str) -> Listing:
        listing, key = listing_of(document, file), self._ids_in_files.get(document.id, document.id)
        return listing if key == document.id else as_duplicate(listing, key)

    def _file_for(self, document: Document, joining: Iterable[Listing]) -> str:
        if listing := self.listings.get(document.id):
            return listing.file
        file = self._trashed_files.get(document.id) or file_name_for(document)
        taken = [x.file for x in (*self.listings.values(), *joining)]
        taken += (name for key, name in self._trashed_files.items() if key != document.id)
        return file_name_for(with_id(document, new_id())) if file in taken else file

    def _announce(self, step: UndoStep, *, undone: bool) -> UndoStep:
        if step.is_logged:
            self.log.mark(step.id, undone=undone)
        self._notify(step.after)
        return step

    def _notify(self, ids: Iterable[str]) -> None:
        touched = frozenset(ids)
        for listener in self.listeners:
            listener(touched)


def _tell(listeners: Iterable[Callable[[Listing], None]], listings: Iterable[Listing]) -> None:
    for listing, listener in product(listings, listeners):
        listener(listing)


def _in_place_of(old: Listing | None, new: Listing) -> Listing:
    """A file that has become damaged stays the document that it was."""
    if old and new.kind == DAMAGED:
        return new._replace(id=as_in_file(old).id, title=old.title)
    return new
