"""Going back to an earlier version, and rescuing work that cannot be saved."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.library import disk, housekeeping
from stillpoint_desktop.library.duplicate_ids import as_in_file
from stillpoint_desktop.library.files import document_bytes, read_document, write_atomically
from stillpoint_desktop.library.history import Version
from stillpoint_desktop.library.index import DAMAGED, Listing, inspect, listing_of
from stillpoint_desktop.library.kinds import with_id
from stillpoint_desktop.library.workspace import Workspace


def versions_of(workspace: Workspace, document_id: str) -> list[Version]:
    """A second copy shares the history of the first."""
    workspace.saver.flush()
    listing = workspace.listings.get(document_id)
    return workspace.store.history.versions(as_in_file(listing).id if listing else document_id)


def keep_version(workspace: Workspace, document_id: str, name: str = "") -> None:
    """With a name it is a checkpoint, which is never thinned out."""
    document = workspace.document(document_id)
    listing = as_in_file(workspace.listings[document_id])
    workspace.saver.flush()
    changes = workspace.store.count_changes.of(listing.file)
    data = document_bytes(with_id(document, listing.id), changes)
    workspace.store.check_reachable()
    workspace.store.history.keep(listing.id, listing.file, data, name)


def restore_version(workspace: Workspace, document_id: str, version: Version) -> None:
    """One undo step. What it replaces becomes a version, so that it outlasts the undo stack."""
    document = workspace.amended(with_id(read_document(version.path), document_id))
    keep_version(workspace, document_id)
    workspace.apply(f"Restore an earlier {document.title}", [document])


def open_as_copy(workspace: Workspace, version: Version) -> Document:
    remark = version.name or f"{version.at.astimezone():%d %b %Y}".lstrip("0")
    copy = workspace.amended(housekeeping.copy_of(read_document(version.path), remark))
    workspace.apply(f"Open {copy.title}", [copy])
    return copy


def last_good(workspace: Workspace, document_id: str) -> tuple[Version, Document] | None:
    """The newest sound content that a damaged file is known to have had."""
    workspace.saver.flush()
    file = workspace.listings[document_id].file
    for version in workspace.store.history.candidates_for(file, document_id):
        with suppress(UserError):
            return version, read_document(version.path)
    return None


def recover(workspace: Workspace, document_id: str, good: Document) -> Document:
    """Put a good version in a damaged file's place. That file goes to the trash as it is."""
    workspace.store.check_reachable()
    if inspect(workspace.path_of(document_id))[0].kind != DAMAGED:
        workspace.refresh()
        raise UserError("The file is sound again, so it has been kept.")
    housekeeping.trash_damaged(workspace, document_id)
    return bring_back(workspace, good)


def vanished(workspace: Workspace, trashed: Iterable[Listing]) -> dict[Listing, Document]:
    """What this computer has had open, and is now in neither the library nor its trash."""
    present = [*workspace.listings.values(), *trashed]
    ids, found = {listing.id for listing in present}, {}
    for path in workspace.store.history.last_seen_except(listing.file for listing in present):
        with suppress(UserError):
            if (document := read_document(path)).id not in ids:
                ids.add(document.id)
                listing = listing_of(document, path.name)
                found[listing._replace(summary=f"File removed · {listing.summary}")] = document
    return found


def bring_back(workspace: Workspace, document: Document) -> Document:
    return housekeeping.import_copy(workspace, workspace.amended(document))


def save_elsewhere(workspace: Workspace, folder: Path) -> list[Path]:
    """Write each unsaved document, and the unsaved part of the log, into a folder, over nothing."""
    paths = []
    for file, data in {**workspace.unsaved_files(), **workspace.log.unwritten_files()}.items():
        path = folder / file
        with disk.writing_to(path):
            paths.append(disk.aside(path, data) if path.exists() else path)
        write_atomically(paths[-1], data)
    return paths
