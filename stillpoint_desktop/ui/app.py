"""Starting the window."""

import sys
from collections.abc import Sequence
from pathlib import Path

from stillpoint_desktop.library.folder import home_folder
from stillpoint_desktop.ui.display import check_display, check_platform


def run(paths: Sequence[Path]) -> int:
    check_display()  # before Qt is imported, which fails without its libraries
    from PySide6.QtWidgets import QApplication

    from stillpoint_desktop.ui.recovery.running import run_window
    from stillpoint_desktop.ui.shell.window import APP_NAME
    from stillpoint_desktop.ui.theme.icons import app_icon

    app = QApplication(sys.argv[:1])
    check_platform(app.platformName())
    app.setApplicationName(APP_NAME)
    app.setWindowIcon(app_icon())
    while run_window(home_folder(), paths):
        paths = ()
    return 0
