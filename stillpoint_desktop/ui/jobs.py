"""Long work, which shows how far it is and can be cancelled."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from threading import Event
from time import monotonic
from typing import Any, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QProgressBar, QWidget

from stillpoint_desktop.base.progress import CancelledError, Progress, unwatched
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.ui.background import Background
from stillpoint_desktop.ui.widgets.dialogs import Dialog

_Result = TypeVar("_Result")

_UNNOTICED = 0.1  # seconds
_TICK_MS = 50
_MANY = 50  # documents; fewer are done before anyone could cancel


class Job:
    """The window's jobs take turns on one thread. `done` is called on the UI thread."""

    def __init__(
        self,
        background: Background,
        work: Callable[[Progress], object],
        done: Callable[[Future[Any]], object] = lambda future: None,
    ) -> None:
        self.steps = (0, 0)
        self._cancelled = Event()
        self.future: Future[Any] = background.run(
            lambda: work(self._report),
            lambda future: None if self._cancelled.is_set() else done(future),
        )

    def cancel(self) -> None:
        self._cancelled.set()
        self.future.cancel()

    def _report(self, done: int, total: int) -> None:
        if self._cancelled.is_set():
            raise CancelledError
        self.steps = (done, total)


class JobBar(QProgressBar):
    """Seen only while a job of several steps is under way."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Progress")
        self.setTextVisible(False)
        self.setFixedHeight(8)
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self.hide()
        self._job: Job | None = None
        self.ticks = QTimer(self)
        self.ticks.setInterval(_TICK_MS)
        self.ticks.timeout.connect(self._show_steps)

    def follow(self, job: Job) -> None:
        self._job = job
        self.ticks.start()

    def _show_steps(self) -> None:
        is_running = self._job is not None and not self._job.future.done()
        self.setVisible(is_running)
        if self._job and is_running:
            done, total = self._job.steps
            self.setRange(0, total)
            self.setValue(done)
        else:
            self.ticks.stop()


class ProgressDialog(Dialog):
    """It stays until the job has really stopped, so that what is then reported is true."""

    def __init__(self, origin: QWidget, title: str, job: Job) -> None:
        super().__init__(origin, title, 360)
        self._job = job
        self.bar = JobBar()
        self.arrange(self.bar)
        self.bar.follow(job)
        self.bar.ticks.timeout.connect(self._close_if_done)

    def reject(self) -> None:
        self._job.cancel()

    def _close_if_done(self) -> None:
        if not self.bar.ticks.isActive():
            self.accept()


def run_watched(
    origin: QWidget, background: Background, title: str, work: Callable[[Progress], _Result]
) -> _Result:
    """Wait for the work with the window alive. Raises what it raises, or `CancelledError`."""
    job = Job(background, work)
    if not wait([job.future], _UNNOTICED).done:
        ProgressDialog(origin, title, job).exec()
    if job.future.cancelled() or not job.future.done():  # unfinished only if the app is quitting
        job.cancel()
        raise CancelledError
    result: _Result = job.future.result()
    return result


class _LibraryWork(Dialog):
    """It lets the window breathe between steps, and shows itself once the work is noticed."""

    def __init__(self, origin: QWidget, title: str) -> None:
        super().__init__(origin, title, 360)
        self._bar, self._is_cancelled = JobBar(), False
        self.arrange(self._bar)

    def report(self, done: int, total: int) -> None:
        self._bar.setRange(0, total)
        self._bar.setValue(done)
        if not self.isVisible():
            self.setWindowModality(Qt.WindowModality.ApplicationModal)
            self._bar.show()
            self.show()
        QApplication.processEvents()
        if self._is_cancelled:
            raise CancelledError

    def reject(self) -> None:
        self._is_cancelled = True


@contextmanager
def watching_library(origin: QWidget, workspace: Workspace, title: str) -> Iterator[Progress]:
    """For work on many documents, which is the UI thread’s. It may raise `CancelledError`."""
    dialog: _LibraryWork | None = None
    due = monotonic() + _UNNOTICED

    def report(done: int, total: int) -> None:
        nonlocal dialog, due
        if total >= _MANY and monotonic() >= due:
            dialog = dialog or _LibraryWork(origin, title)
            workspace.progress = lambda _done, _total: None  # for what a repaint reads
            dialog.report(done, total)
            workspace.progress, due = report, monotonic() + _TICK_MS / 1000

    workspace.progress = report
    try:
        yield report
    finally:
        workspace.progress = unwatched
        if dialog:
            dialog.accept()
