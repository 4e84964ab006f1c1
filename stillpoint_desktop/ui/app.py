"""Starting the window."""

import gc
import sys
from collections.abc import Sequence
from pathlib import Path

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.library.folder import home_folder
from stillpoint_desktop.ui.display import check_display, check_platform
from stillpoint_desktop.ui.quick_import import import_pyside

# How long a background thread may keep the window waiting each time that it needs Python.
_LONGEST_TURN_SECONDS = 0.0001
_START_MILLISECONDS = 1_500


def run(paths: Sequence[Path]) -> int:
    check_display()  # before Qt is imported, which fails without its libraries
    import_pyside()
    from PySide6.QtCore import QTimer

    from stillpoint_desktop.ui.application import Application
    from stillpoint_desktop.ui.recovery.running import run_window

    sys.setswitchinterval(_LONGEST_TURN_SECONDS)
    app = Application()
    check_platform(app.platformName())
    QTimer.singleShot(_START_MILLISECONDS, _collect_from_now_on)
    try:
        while run_window(home_folder(), paths):
            paths = ()
    except UserError as error:
        if getattr(sys, "frozen", False) and not (sys.stderr and sys.stderr.isatty()):
            _show_refusal(str(error))
        raise
    return 0


def _collect_from_now_on() -> None:
    gc.freeze()
    gc.enable()


def _show_refusal(text: str) -> None:
    """Someone who starts the installed app from a menu sees no standard error."""
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication, QMessageBox

    box = QMessageBox(QMessageBox.Icon.Warning, QApplication.applicationName(), text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()
