"""Renaming, copying, importing, trashing and restoring whole documents."""

from contextlib import suppress
from pathlib import Path

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.library import disk
from stillpoint_desktop.library.duplicate_ids import second_copies
from stillpoint_desktop.library.exporting import SECRETS, outgoing
from stillpoint_desktop.library.files import read_document
from stillpoint_desktop.library.index import Listing, read_listing, stamps_in
from stillpoint_desktop.library.kinds import with_id, with_name
from stillpoint_desktop.library.workspace import Workspace


def rename(workspace: Workspace, document_id: str, name: str) -> None:
    document = workspace.document(document_id)
    workspace.apply(f"Rename {document.title}", [with_name(document, name)])


def duplicate(workspace: Workspace, document_id: str) -> Document:
    original = workspace.document(document_id)
    copy = copy_of(original, "copy")
    workspace.apply(f"Duplicate {original.title}", [copy])
    return copy


def copy_of(document: Document, remark: str) -> Document:
    return with_id(with_name(document, f"{document.title} ({remark})"), new_id())


def import_copy(workspace: Workspace, document: Document) -> Document:
    """Add a document from outside. It never replaces one, and is not added twice."""
    if document.id in workspace.listings:
        with suppress(UserError):  # the library's own is damaged
            own = workspace.document(document.id)
            if document in (own, outgoing(own, set(SECRETS) - set(document.withheld))):
                return own
        document = with_id(document, new_id())
    workspace.apply(f"Open {document.title}", [document])
    return document


def trash(workspace: Workspace, document_id: str) -> None:
    """A second copy takes the document's place: its id, and so its party and its history."""
    document = workspace.document(document_id)
    label = f"Delete {document.title}"
    if not (heirs := second_copies(workspace.listings, of=document_id)):
        workspace.apply(label, trashed=[document_id])
        return
    heir = workspace.document(heirs[0].id)
    with workspace.steps.as_one():
        workspace.apply(label, [with_id(heir, document_id), with_id(document, heir.id)])
        workspace.apply(label, trashed=[heir.id])


def trash_damaged(workspace: Workspace, document_id: str) -> None:
    """Move a file that cannot be read, exactly as it is."""
    workspace.store.check_reachable()
    _move(workspace.path_of(document_id), workspace.store.trash)
    workspace.refresh()


def in_trash(workspace: Workspace) -> list[Listing]:
    """Most recently deleted first."""
    workspace.saver.flush()
    try:
        stamps = stamps_in(workspace.store.trash)
    except OSError as error:
        raise UserError(f"Cannot read the trash: {error.strerror}.") from error
    files = sorted(stamps, key=stamps.__getitem__, reverse=True)
    return [read_listing(workspace.store.trash / file) for file in files]


def restore(workspace: Workspace, listing: Listing) -> Document:
    """If the library has this id again, it comes back as a document of its own."""
    document = workspace.amended(read_document(workspace.store.trash / listing.file))
    if document.id in workspace.listings:
        document = with_id(document, new_id())
    workspace.restore(listing, document)
    return document


def restore_damaged(workspace: Workspace, listing: Listing) -> str:
    """Put a file that cannot be read back among the others, and give its id there."""
    place = _move(workspace.store.trash / listing.file, workspace.store.folder)
    workspace.refresh()
    return next((x.id for x in workspace.listings.values() if x.file == place.name), "")


def _move(path: Path, folder: Path) -> Path:
    place = folder / path.name
    with disk.writing_to(place):
        folder.mkdir(parents=True, exist_ok=True)
        if place.exists():
            place = disk.aside(place, path.read_bytes())
        disk.move(path, place)
    disk.sync_folder(folder)
    return place
