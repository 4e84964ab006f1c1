"""A window's life, from taking the library's lock to letting it go."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.library.error_log import record_error
from stillpoint_desktop.library.folder import chosen_library, local_folder
from stillpoint_desktop.ui.recovery.crash_report import reporting_crashes
from stillpoint_desktop.ui.recovery.launches import Launches
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.shell.window import MainWindow


def run_window(home: Path, paths: Sequence[Path]) -> bool:
    """True if it closed because another library was chosen."""
    library = chosen_library(home)
    launches = Launches(local_folder(library, home))
    if not launches.claim(paths):
        return False
    try:
        window = build_window(home, paths)
        window.started.connect(launches.listen)
        # A window that starts minimised is not painted.
        QTimer.singleShot(2000, window, launches.listen)
        window.closing.connect(launches.stop_listening)
        launches.arrived.connect(window.come_forward)
        with reporting_crashes(window):
            window.show()
            QApplication.exec()
        window.deleteLater()
    finally:
        launches.release()
    return chosen_library(home) != library


def build_window(home: Path, paths: Sequence[Path] = ()) -> MainWindow:
    session = Session(home)
    try:
        return MainWindow(session, paths)
    except Exception as error:
        session.close()
        raise UserError(f"Stillpoint cannot start. {record_error(home, error)}") from error
