"""Noticing what other programs do to the library."""

from concurrent.futures import Future
from time import thread_time

from PySide6.QtCore import QObject, QTimer, Signal

from stillpoint_desktop.library.store import OutsideChange
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.ui.background import Background

PAUSE_MS = 1_000
_FILES_AT_ONCE = 250
_REST_PER_WORK = 100


class Watcher(QObject):
    """It polls: change notices miss files that are edited in place, and most network drives."""

    caught_up = Signal()

    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._background = Background(self)  # its own, so that a large library delays no other job
        self._is_looking = self._has_swept = False
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.look)

    def look(self) -> None:
        if not self._is_looking:
            self._is_looking = True
            self._background.run(self._survey, self._take_in)

    def close(self) -> None:
        self._timer.stop()
        self._background.close()

    def _survey(self) -> tuple[list[OutsideChange], float]:
        store = self._workspace.store
        if not self._has_swept:
            self._has_swept = True
            store.sweep()
        start = thread_time()
        return store.survey(_FILES_AT_ONCE), thread_time() - start

    def _take_in(self, done: Future[tuple[list[OutsideChange], float]]) -> None:
        self._is_looking = False
        self._timer.start(PAUSE_MS)
        changes, seconds = done.result()
        self._workspace.absorb(changes)
        if len(changes) >= _FILES_AT_ONCE:
            self.look()
            return
        if not changes:
            self._timer.start(max(PAUSE_MS, round(seconds * 1000 * _REST_PER_WORK)))
        self.caught_up.emit()
