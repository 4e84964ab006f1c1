"""The window commands that every Mac app has. Other systems leave them to the title bar."""

import sys

from PySide6.QtWidgets import QApplication, QWidget

from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.shell.window import MainWindow


def install(window: MainWindow) -> None:
    def front() -> QWidget:
        return QApplication.activeWindow() or window

    if sys.platform == "darwin":
        window.commands.add(
            Command("Close the window", lambda: front().close(), "File", 9, "Ctrl+W"),
            Command("Minimise", lambda: front().showMinimized(), "View", 9, "Ctrl+M"),
        )
