"""The About dialog."""

from PySide6.QtGui import QAction

from stillpoint_desktop.ui.commands import Command
from stillpoint_desktop.ui.shell.window import APP_NAME, MainWindow


def install(window: MainWindow) -> None:
    def show_about() -> None:
        from stillpoint_desktop.ui.about.dialog import AboutDialog

        AboutDialog(window).open()

    role = QAction.MenuRole.AboutRole
    window.commands.add(Command(f"About {APP_NAME}", show_about, "Help", 9, role=role))
