"""Starting the window."""

import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.library.folder import home_folder
from stillpoint_desktop.ui.display import check_display, check_platform

# How long a background thread may keep the window waiting each time that it needs Python.
_LONGEST_TURN_SECONDS = 0.0005


def run(paths: Sequence[Path]) -> int:
    check_display()  # before Qt is imported, which fails without its libraries
    # PySide reads the source of each module that is imported after it, so the library goes first.
    import_module("stillpoint_desktop.app.runner")
    from stillpoint_desktop.ui.application import Application
    from stillpoint_desktop.ui.recovery.running import run_window

    sys.setswitchinterval(_LONGEST_TURN_SECONDS)
    app = Application()
    check_platform(app.platformName())
    try:
        while run_window(home_folder(), paths):
            paths = ()
    except UserError as error:
        if getattr(sys, "frozen", False) and not (sys.stderr and sys.stderr.isatty()):
            _show_refusal(str(error))
        raise
    return 0


def _show_refusal(text: str) -> None:
    """Someone who starts the installed app from a menu sees no standard error."""
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication, QMessageBox

    box = QMessageBox(QMessageBox.Icon.Warning, QApplication.applicationName(), text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()
