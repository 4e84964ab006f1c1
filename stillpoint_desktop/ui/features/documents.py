"""Starting, opening, copying, renaming and deleting documents."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6 import QtCore, QtGui
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut

from stillpoint_desktop.games.registry import GAME_IDS
from stillpoint_desktop.library import housekeeping
from stillpoint_desktop.library.kinds import KINDS
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.shell.starting import WAYS_TO_START
from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.widgets.fields import LineField
from stillpoint_desktop.ui.widgets.shortcuts import key_sequences

QUIT = "Exit" if sys.platform == "win32" else "Quit"
_KEYS = QKeySequence.StandardKey


def install(window: MainWindow) -> None:
    for kind in KINDS.values():
        window.openers[kind.suffix] = partial(_open_file, window)
    _add_ways_to_start(window)
    of_open = partial(Command, is_enabled=lambda: window.pages.document is not None)
    listed = [
        of_open("Rename…", partial(_rename, window), "Edit", 1, "F2"),
        of_open("Duplicate", partial(_duplicate, window), "Edit", 1),
        of_open("Move to the trash", partial(_trash, window), "Edit", 1),
        of_open("Export a copy…", partial(_export_copy, window), "File", 3),
        Command("Show in folder", partial(_show_folder, window), "File", 7),
    ]
    window.commands.add(
        *listed,
        Command("Start page", partial(window.pages.open, ""), "File", 0, _KEYS.New),
        Command("Open…", partial(_ask_to_open, window), "File", 0, _KEYS.Open),
        Command("Find a character", partial(_find, window), "Edit", 3, _KEYS.Find),
        Command(QUIT, window.close, "File", 9, "Ctrl+Q", role=QAction.MenuRole.QuitRole),
    )
    library = window.library.list
    library.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
    library.addActions([window.commands.action(command.title) for command in listed])
    delete = QShortcut(library)
    delete.setKeys(key_sequences("Del"))
    delete.setContext(Qt.ShortcutContext.WidgetShortcut)
    delete.activated.connect(window.commands.action("Move to the trash").trigger)


def _add_ways_to_start(window: MainWindow) -> None:
    menu = window.library.new_menu
    others = next(iter(menu.actions()), None) or menu.addSeparator()  # characters come first
    for game_id in GAME_IDS:
        for way, start in WAYS_TO_START.items():
            title = f"{look_of(game_id).title}: {way}"
            run = partial(_off_the_list, window, partial(start, window.session, game_id))
            window.commands.add(Command(title, run, "File/New character"))
            menu.insertAction(others, window.commands.action(title))
        menu.insertSeparator(others)


def _ask_to_open(window: MainWindow) -> None:
    from stillpoint_desktop.ui.widgets.file_dialogs import ask_to_open

    patterns = " ".join(f"*{suffix}" for suffix in window.openers)
    if path := ask_to_open(window, "Open", f"Files for Stillpoint ({patterns});;All files (*)"):
        window.open_path(path)


def _open_file(window: MainWindow, path: Path) -> None:
    from stillpoint_desktop.ui.importing.review import open_file

    open_file(window, window.session, path)


def _export_copy(window: MainWindow) -> None:
    from stillpoint_desktop.ui.exporting import export_copy

    export_copy(window)


def _show_folder(window: MainWindow) -> None:
    workspace = window.session.workspace
    workspace.saver.flush()
    folder = workspace.store.folder if workspace.store.folder.is_dir() else workspace.library
    if not QtGui.QDesktopServices.openUrl(QtCore.QUrl.fromLocalFile(folder)):
        window.session.tell(f"The library is in {folder}")


def _rename(window: MainWindow) -> None:
    from stillpoint_desktop.ui.widgets.dialogs import Dialog

    session, document_id = window.session, window.pages.open_id
    name = LineField("New name")
    name.setText(session.workspace.document(document_id).name)
    name.selectAll()

    def rename() -> None:
        with session.reporting():
            housekeeping.rename(session.workspace, document_id, name.text())

    dialog = Dialog(window, "Rename")
    dialog.arrange(name, go="Rename")
    dialog.accepted.connect(rename)
    dialog.open()
    name.setFocus()


def _duplicate(window: MainWindow) -> None:
    window.pages.open(housekeeping.duplicate(window.session.workspace, window.pages.open_id).id)


def _trash(window: MainWindow) -> None:
    session = window.session
    listing = session.workspace.listings[window.pages.open_id]
    housekeeping.trash(session.workspace, listing.id)
    heir = ", and the second copy has taken its place" * (listing.id in session.workspace.listings)
    session.tell(
        f"{listing.title} is in the trash{heir}",
        "Show the trash",
        window.commands.action("Trash…").trigger,
    )


def _find(window: MainWindow) -> None:
    window.library.show()
    window.library.fold(False)
    window.library.search.setFocus()
    window.library.search.selectAll()


def _off_the_list(window: MainWindow, start: Callable[[], None]) -> None:
    """A page that opens takes no focus from the library, where arrows browse."""
    window.pages.page.setFocus()
    start()
