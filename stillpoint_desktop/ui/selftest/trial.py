"""The window under test, and whatever has gone wrong in it."""

import time
from collections.abc import Callable
from pathlib import Path
from random import Random

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.library.folder import home_folder
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.shell.window import MainWindow
from stillpoint_desktop.ui.widgets.toast import Notice

_PATIENCE_SECONDS = 30


class CheckError(Exception):
    """The app did not do what it should."""


def expect(condition: object, fault: str) -> None:
    if not condition:
        raise CheckError(fault)


class Trial:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.faults: list[BaseException] = []
        self.characters: list[Character] = []
        self._window: MainWindow | None = None

    @property
    def window(self) -> MainWindow:
        if self._window is None:
            raise CheckError("no window is open")
        return self._window

    def open(self) -> None:
        session = Session(home_folder(), Random(1))
        session.noticed.connect(self._on_notice)
        painted: list[bool] = []
        self._window = MainWindow(session)
        self._window.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self._window.started.connect(lambda: painted.append(True))
        self._window.show()
        self.wait_until(lambda: painted, "the window was never painted")

    def close(self) -> None:
        if self._window:
            self._window.close()
            self._window.deleteLater()
            self._window = None
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def command(self, title: str) -> None:
        self.window.commands.action(title).trigger()
        self.settle()

    def settle(self) -> None:
        QApplication.processEvents()
        if self.faults:
            raise self.faults[0]

    def wait_until(self, is_done: Callable[[], object], fault: str) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not is_done():
            expect(time.monotonic() < deadline, fault)
            self.settle()
            time.sleep(0.005)

    def _on_notice(self, notice: Notice) -> None:
        if notice.is_problem:
            self.faults.append(CheckError(notice.text))
