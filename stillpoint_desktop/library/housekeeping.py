"""Renaming, copying, importing, trashing and restoring whole documents."""

from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.games.documents import Document, Draft
from stillpoint_desktop.games.drafting import renamed
from stillpoint_desktop.library.files import read_document
from stillpoint_desktop.library.index import Listing, read_listing, stamps_in
from stillpoint_desktop.library.workspace import Workspace


def rename(workspace: Workspace, document_id: str, name: str) -> None:
    document = workspace.document(document_id)
    workspace.apply(f"Rename {document.title}", [_named(document, name)])


def duplicate(workspace: Workspace, document_id: str) -> Document:
    original = workspace.document(document_id)
    copy = _named(original, f"{original.title} (copy)").but(id=new_id())
    workspace.apply(f"Duplicate {original.title}", [copy])
    return copy


def import_copy(workspace: Workspace, document: Document) -> Document:
    """Add a document from outside. It never replaces one, and is not added twice."""
    if document.id in workspace.listings:
        if workspace.document(document.id) == document:
            return document
        document = document.but(id=new_id())
    workspace.apply(f"Open {document.title}", [document])
    return document


def trash(workspace: Workspace, document_id: str) -> None:
    workspace.apply(f"Delete {workspace.document(document_id).title}", trashed=[document_id])


def in_trash(workspace: Workspace) -> list[Listing]:
    """Most recently deleted first."""
    workspace.saver.flush()
    stamps = stamps_in(workspace.store.trash)
    files = sorted(stamps, key=stamps.__getitem__, reverse=True)
    return [read_listing(workspace.store.trash / file) for file in files]


def restore(workspace: Workspace, listing: Listing) -> Document:
    document = read_document(workspace.store.trash / listing.file)
    file_is_taken = any(other.file == listing.file for other in workspace.listings.values())
    if document.id in workspace.listings or file_is_taken:
        return import_copy(workspace, document)
    workspace.restore(listing, document)
    return document


def _named(document: Document, name: str) -> Document:
    return renamed(document, name) if isinstance(document, Draft) else document.but(name=name)
