"""Work that must not freeze the window."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

_Result = TypeVar("_Result")


class Background(QObject):
    """Runs jobs in turn on one thread, and hands each finished future to the UI thread."""

    _finished = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._executor = ThreadPoolExecutor(max_workers=1)
        self._is_closed = False
        self._unfinished = 0
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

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

    def close(self) -> None:
        self._is_closed = True
        self._executor.shutdown(cancel_futures=True)

    def _deliver(self, done: Callable[[Future[Any]], object], future: Future[Any]) -> None:
        self._unfinished -= 1
        if not self._is_closed and not future.cancelled():
            done(future)
