"""The application object."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from stillpoint_desktop.ui.shell.window import APP_NAME, MainWindow
from stillpoint_desktop.ui.theme.icons import app_icon

_RETRY_MILLISECONDS = 50


class Application(QApplication):
    """Finder hands over a file as an event, where other systems put it on the command line."""

    def __init__(self) -> None:
        # macOS also sends each argument as such an event, and Qt drops those that it was given.
        super().__init__(sys.argv)
        self.setApplicationName(APP_NAME)
        self.setDesktopFileName("stillpoint")
        if sys.platform != "darwin":  # where it would replace the bundle's icon in the Dock
            self.setWindowIcon(app_icon())
        if getattr(sys, "frozen", False):
            hide_bundled_libraries()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._open(Path(event.file()))
            return True
        return super().event(event)

    def _open(self, path: Path) -> None:
        """The file that starts the app can arrive before the window."""
        for window in self.topLevelWidgets():
            if isinstance(window, MainWindow) and window.isVisible():
                window.come_forward([path])
                return
        QTimer.singleShot(_RETRY_MILLISECONDS, self, lambda: self._open(path))


def hide_bundled_libraries() -> None:
    """Or a PDF viewer or file manager that we start would load our Qt in place of its own."""
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
        os.environ["LD_LIBRARY_PATH"] = original
