"""Starting the window."""

import sys
from collections.abc import Sequence
from pathlib import Path

from stillpoint_desktop.library.folder import library_folder
from stillpoint_desktop.ui.display import check_display, check_platform


def run(paths: Sequence[Path]) -> int:
    check_display()  # before Qt is imported, which fails without its libraries
    from PySide6.QtWidgets import QApplication

    from stillpoint_desktop.ui.session import Session
    from stillpoint_desktop.ui.shell.window import APP_NAME, MainWindow
    from stillpoint_desktop.ui.theme.appearance import apply_appearance
    from stillpoint_desktop.ui.theme.icons import app_icon

    app = QApplication(sys.argv[:1])
    check_platform(app.platformName())
    app.setApplicationName(APP_NAME)
    app.setWindowIcon(app_icon())
    session = Session(library_folder())
    apply_appearance(session.settings)
    window = MainWindow(session)
    window.show()
    for path in paths:
        window.open_path(path)
    return app.exec()
