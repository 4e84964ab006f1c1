"""Versions, checkpoints, backups and the library's folder."""

from functools import partial

from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.shell.window import MainWindow


def install(window: MainWindow) -> None:
    of_open = partial(Command, is_enabled=lambda: window.pages.document is not None)
    window.commands.add(
        of_open("Earlier versions…", partial(_browse, window), "File", 5, "Ctrl+Shift+H"),
        of_open("New checkpoint…", partial(_checkpoint, window), "File", 5, "Ctrl+S"),
        Command("Back up the library…", partial(_back_up, window), "File", 6),
        Command("Restore a backup…", partial(_restore, window), "File", 6),
        Command("Library folder…", partial(_choose_library, window), "File", 7),
    )


def _browse(window: MainWindow) -> None:
    from stillpoint_desktop.ui.recovery.history import HistoryDialog

    HistoryDialog(window, window.session, window.pages.open_id).open()


def _checkpoint(window: MainWindow) -> None:
    from stillpoint_desktop.ui.recovery.history import ask_for_checkpoint

    ask_for_checkpoint(window, window.session, window.pages.open_id)


def _back_up(window: MainWindow) -> None:
    from stillpoint_desktop.ui.recovery.backups import back_up

    back_up(window)


def _restore(window: MainWindow) -> None:
    from stillpoint_desktop.ui.recovery.backups import restore

    restore(window)


def _choose_library(window: MainWindow) -> None:
    from stillpoint_desktop.ui.recovery.backups import choose_library

    choose_library(window)
