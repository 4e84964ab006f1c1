"""Work that must not freeze the window."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

_Result = TypeVar("_Result")
_LONGEST_WAIT_SECONDS = 0.2


class Background(QObject):
    """Runs jobs in turn on one thread, and hands each finished future to the UI thread."""

    _finished = Signal(object, object)
    _waiting = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._executor = ThreadPoolExecutor(max_workers=1)
        self._is_closed = False
        self._unfinished = 0
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._waiting.connect(self._let_go, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._unfinished > 0

    def run(
        self, job: Callable[[], _Result], done: Callable[[Future[_Result]], object]
    ) -> Future[_Result]:
        future: Future[_Result] = Future()
        if not self._is_closed:
            self._unfinished += 1
            future = self._executor.submit(job)
            future.add_done_callback(lambda finished: self._finished.emit(done, finished))
        return future

    def give_way(self) -> None:
        """For a job: wait until the window is idle, as a busy thread slows it fivefold."""
        if not self._is_closed:
            self._waiting.emit(is_idle := Event())
            is_idle.wait(_LONGEST_WAIT_SECONDS)

    def close(self) -> None:
        self._is_closed = True
        self._executor.shutdown(cancel_futures=True)

    def _let_go(self, is_idle: Event) -> None:
        is_idle.set()

    def _deliver(self, done: Callable[[Future[Any]], object], future: Future[Any]) -> None:
        self._unfinished -= 1
        if not self._is_closed and not future.cancelled():
            done(future)
