"""Looking into the trash, and restoring from it."""

from functools import partial

from stillpoint_desktop.library import housekeeping
from stillpoint_desktop.library.index import DAMAGED
from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.shell.library_panel import describe_listing
from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.lists import LinesList


def install(window: MainWindow) -> None:
    window.commands.add(Command("Trash…", partial(_show_trash, window), "File", 6))


def _show_trash(window: MainWindow) -> None:
    session = window.session
    trashed = LinesList("Trash", describe_listing, "The trash is empty")
    trashed.source.show_records(housekeeping.in_trash(session.workspace))
    trashed.select(lambda _: True)

    def restore() -> None:
        if listing := trashed.current_record():
            with session.reporting():
                if listing.kind == DAMAGED:
                    window.pages.open(housekeeping.restore_damaged(session.workspace, listing))
                else:
                    window.pages.open(housekeeping.restore(session.workspace, listing).id)

    dialog = Dialog(window, "Trash")
    dialog.arrange(trashed, go="Restore", dismiss="Close", grows=trashed)
    dialog.go.setEnabled(bool(trashed.source.records))
    dialog.accepted.connect(restore)
    trashed.doubleClicked.connect(dialog.accept)
    dialog.open()
    trashed.setFocus()
