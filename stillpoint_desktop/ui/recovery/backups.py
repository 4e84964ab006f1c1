"""Backing the library up, restoring it, and choosing its folder."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TypeVar

from stillpoint_desktop.base.progress import Progress
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.library import backup
from stillpoint_desktop.library.folder import is_fixed
from stillpoint_desktop.library.store import OutsideChange
from stillpoint_desktop.ui.importing.review import review_second_copies
from stillpoint_desktop.ui.jobs import run_watched
from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.file_dialogs import ask_for_folder, ask_to_open, ask_to_save
from stillpoint_desktop.ui.widgets.layouts import card
from stillpoint_desktop.ui.widgets.text import caption, label

_Result = TypeVar("_Result")
_ZIP = "Backups (*.zip)"


def back_up(window: MainWindow) -> None:
    workspace, name = window.session.workspace, f"stillpoint-backup-{date.today()}.zip"
    if path := ask_to_save(window, "Back up the library", _ZIP, name):
        _run(
            window,
            "Backing up",
            partial(backup.back_up, workspace, path),
            lambda count: window.session.tell(
                f"Backed up {counted(count, 'document')} to {path.name}"
            ),
        )


def restore(window: MainWindow) -> None:
    session = window.session
    if not (path := ask_to_open(window, "Restore a backup", _ZIP)):
        return

    workspace = session.workspace
    listings = list(workspace.listings.values())

    def job(progress: Progress) -> tuple[backup.Restored, list[OutsideChange]]:
        restored = backup.restore_backup(workspace.library, path, listings, progress)
        return restored, workspace.store.survey()

    def report(done: tuple[backup.Restored, list[OutsideChange]]) -> None:
        restored, changes = done
        workspace.absorb(changes)
        parts = [f"Restored {counted(restored.added + restored.beside, 'document')}."]
        if restored.beside:
            parts.append(f"{restored.beside:,} had changed since, and both versions are kept.")
        if restored.same:
            parts.append(f"The library had {restored.same:,} already.")
        session.tell(" ".join(parts))
        review_second_copies(window, session, from_backup=restored.second_copies)

    workspace.store.check_reachable()
    workspace.saver.flush()
    _run(window, "Restoring", job, report)


def choose_library(window: MainWindow) -> None:
    dialog = Dialog(window, "Library folder", 520)
    place = card(caption("It is now in"), label(str(window.session.workspace.library), wrap=True))
    if is_fixed():
        about = "The environment variable STILLPOINT_HOME names this folder. Unset it to choose."
        dialog.arrange(place, label(about, tone="muted", wrap=True), dismiss="Close")
    else:
        about = (
            "Choose a folder that is synced, and your other computers can use the same library. "
            "The present folder is left as it is."
        )
        copies = check_box("Copy everything into the new folder")
        copies.setChecked(True)
        dialog.arrange(place, label(about, tone="muted", wrap=True), copies, go="Choose a folder…")
        dialog.accepted.connect(lambda: _move(window, with_contents=copies.isChecked()))
    dialog.open()


def _move(window: MainWindow, *, with_contents: bool) -> None:
    workspace = window.session.workspace
    folder = ask_for_folder(window, "Keep the library in")
    if folder == workspace.library:  # it may have been emptied on purpose
        with window.session.reporting():
            backup.move_library(workspace, workspace.library, with_contents=False)
    elif folder:
        _run(
            window,
            "Moving the library",
            partial(backup.move_library, workspace, folder, with_contents=with_contents),
            lambda _: window.close(),  # it opens again on the new folder
        )


def _run(
    window: MainWindow,
    title: str,
    job: Callable[[Progress], _Result],
    then: Callable[[_Result], object],
) -> None:
    with window.session.reporting():
        then(run_watched(window, window.session.background, title, job))
