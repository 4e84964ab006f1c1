"""The open library: the one way to change anything, with undo, the log and autosave."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.library.files import file_name_for
from stillpoint_desktop.library.index import (
    Listing,
    id_for_file,
    listing_of,
    read_index,
    write_index,
)
from stillpoint_desktop.library.log import Log
from stillpoint_desktop.library.saver import Saver
from stillpoint_desktop.library.store import OutsideChange, Store, Write
from stillpoint_desktop.library.undo import Snapshots, UndoStack, UndoStep
from stillpoint_desktop.rules.events import Event

Consequence = Callable[[Snapshots, Sequence[Event]], Iterable[Document]]


class Workspace:
    """`listeners` hear the ids of the documents that each change touches.

    Each of `consequences` sees a step's documents and events, and returns the documents that
    must change with them, in the same step. Each of `on_load` may amend a document as it is read.
    """

    def __init__(self, library: Path, on_trouble: Callable[[str], None] = lambda _: None) -> None:
        self.library = library
        self._index_path = library / "index.json"
        indexed = read_index(self._index_path)
        self.listings = {listing.id: listing for listing, _ in indexed}
        self.listeners: list[Callable[[frozenset[str]], None]] = []
        self.consequences: list[Consequence] = []
        self.on_load: list[Callable[[Document], Document]] = []
        self.steps = UndoStack()
        self.log = Log(library / "log.jsonl")
        self.store = Store(library, {listing.file: stamp for listing, stamp in indexed})
        self.saver = Saver(self.store, on_trouble)
        self._documents: dict[str, Document] = {}
        self._trashed_files: dict[str, str] = {}

    def document(self, document_id: str) -> Document:
        if document_id not in self.listings:
            raise UserError("That document is no longer in the library.")
        if document_id not in self._documents:
            file = self.listings[document_id].file
            loaded = self.store.load(file).but(id=document_id)
            for amend in self.on_load:
                loaded = amend(loaded)
            self.listings[document_id] = listing_of(loaded, file)
            self._documents[document_id] = loaded
        return self._documents[document_id]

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
        step = UndoStep(label, {key: current[key] for key in after}, after, typing_in)
        self._put(after)
        self.steps.push(step)
        self.log.add(step.id, events)
        self._notify(after)

    def undo(self) -> UndoStep | None:
        if not self.steps.done:
            return None
        step = self.steps.undo()
        self._put(step.before)
        self.log.mark(step.id, undone=True)
        self._notify(step.before)
        return step

    def redo(self) -> UndoStep | None:
        if not self.steps.undone:
            return None
        step = self.steps.redo()
        self._put(step.after)
        self.log.mark(step.id, undone=False)
        self._notify(step.after)
        return step

    def refresh(self) -> None:
        self.absorb(self.store.survey())

    def absorb(self, changes: Sequence[OutsideChange]) -> None:
        """Take in what a survey of the folder found. Unsaved work is never replaced."""
        unsaved = self.saver.unsaved()
        accepted = [c for c in changes if c.file not in unsaved and self.store.accept(c)]
        if not accepted:
            return
        files = {change.file for change in accepted}
        touched = {key for key, listing in self.listings.items() if listing.file in files}
        for key in touched:
            del self.listings[key]
        for listing in (change.listing for change in accepted if change.listing):
            key = id_for_file(listing.file) if listing.id in self.listings else listing.id
            self.listings[key] = listing._replace(id=key)
            touched.add(key)
        for key in touched & (self._documents.keys() | self._trashed_files.keys()):
            self._documents.pop(key, None)
            self.steps.forget(key)
        self._notify(touched)

    def close(self) -> None:
        self.saver.close()
        stamps, unsaved = self.store.stamps, self.saver.unsaved()
        saved = (x for x in self.listings.values() if x.file in stamps and x.file not in unsaved)
        write_index(self._index_path, ((listing, stamps[listing.file]) for listing in saved))

    def _put(self, snapshots: Snapshots) -> None:
        # Listing a document derives its numbers, so a faulty one fails before anything changes.
        listings = {k: listing_of(d, self._file_for(d)) for k, d in snapshots.items() if d}
        writes = {}
        for key, document in snapshots.items():
            if document:
                self.listings[key], self._documents[key] = listings[key], document
                writes[listings[key].file] = Write(document)
            else:
                file = self._trashed_files[key] = self.listings.pop(key).file
                writes[file] = Write(self._documents.pop(key), to_trash=True)
        self.saver.schedule(writes)

    def _file_for(self, document: Document) -> str:
        if listing := self.listings.get(document.id):
            return listing.file
        return self._trashed_files.get(document.id) or file_name_for(document)

    def restore(self, trashed: Listing, document: Document) -> None:
        """Bring a file back from the trash under the name that it had."""
        self._trashed_files[document.id] = trashed.file
        self.apply(f"Restore {document.title}", [document])

    def _notify(self, ids: Iterable[str]) -> None:
        touched = frozenset(ids)
        for listener in self.listeners:
            listener(touched)
