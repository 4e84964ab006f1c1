"""Noticing what other programs do to the library."""

from concurrent.futures import Future
from contextlib import suppress
from time import thread_time
from typing import NamedTuple

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from stillpoint_desktop.base.progress import unwatched
from stillpoint_desktop.library.folder import visit_file
from stillpoint_desktop.library.log import LogSurvey
from stillpoint_desktop.library.store import OutsideChange
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.ui.background import Background

PAUSE_MS = 1_000
_FILES_AT_ONCE = 250
_REST_PER_WORK = 100


class _Survey(NamedTuple):
    changes: list[OutsideChange]
    log: LogSurvey | None
    seconds: float


class Watcher(QObject):
    """It polls: change notices miss files that are edited in place, and most network drives.

    A command on this computer says when it is done, and is looked for at once.
    """

    caught_up = Signal()

    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._background = Background(self)  # its own, so that a large library delays no other job
        self._is_looking = self._has_swept = self._is_outdated = False
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.look)
        self._visit_file = visit_file(workspace.library, workspace.home)
        self._visits: QFileSystemWatcher | None = None

    def look(self) -> None:
        self._is_outdated = self._is_looking
        if not self._is_looking:
            self._is_looking = True
            self._background.run(self._survey, self._take_in)

    def close(self) -> None:
        self._timer.stop()
        if self._visits:
            self._visits.blockSignals(True)
        self._background.close()

    def _survey(self) -> _Survey:
        store = self._workspace.store
        if not self._has_swept:
            self._has_swept = True
            store.sweep()
            with suppress(OSError):
                self._visit_file.parent.mkdir(parents=True, exist_ok=True)
                self._visit_file.touch()
        start = thread_time()
        changes = store.survey(_FILES_AT_ONCE, progress=lambda _n, _of: self._background.give_way())
        return _Survey(changes, self._workspace.log.survey(), thread_time() - start)

    def _take_in(self, done: Future[_Survey]) -> None:
        self._is_looking = False
        self._timer.start(PAUSE_MS)
        if not self._visits:
            self._visits = QFileSystemWatcher([str(self._visit_file)], self)
            self._visits.fileChanged.connect(self.look)
        changes, log, seconds = done.result()
        if self._workspace.progress is not unwatched:  # a long step is half-way; look again later
            return
        self._workspace.absorb(changes)
        self._workspace.absorb_log(log)
        if len(changes) >= _FILES_AT_ONCE:
            self.look()
            return
        if self._is_outdated:
            self.look()
        elif not (changes or log):
            self._timer.start(max(PAUSE_MS, round(seconds * 1000 * _REST_PER_WORK)))
        self.caught_up.emit()
