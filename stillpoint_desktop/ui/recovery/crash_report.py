"""What happens to an exception that nothing caught, on any thread."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Qt, Signal

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.library.error_log import record_error
from stillpoint_desktop.ui.shell.window import MainWindow

_QUIET_SECONDS = 5


class _Reporter(QObject):
    _caught = Signal(object, str)

    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self._window = window
        self._last = ("", 0.0)
        # Queued, as the exception may come from a paint, a save or another thread.
        self._caught.connect(self._report, Qt.ConnectionType.QueuedConnection)

    def catch(self, error: BaseException | None) -> None:
        if isinstance(error, UserError | KeyboardInterrupt):
            self._caught.emit(error, "")
        elif error and not self._is_echo(error):
            self._caught.emit(error, record_error(self._window.session.home, error))

    def _report(self, error: BaseException, where: str) -> None:
        session = self._window.session
        if isinstance(error, KeyboardInterrupt):
            self._window.close()
        elif isinstance(error, UserError):
            session.complain(str(error))
        else:
            work = "is saved" if session.workspace.saver.flush() else "is kept here, unsaved"
            session.complain(f"Something went wrong in Stillpoint. Your work {work}. {where}")

    def _is_echo(self, error: BaseException) -> bool:
        """A fault in painting comes again with the message that reports it."""
        text, at = self._last
        if text == repr(error) and time.monotonic() - at < _QUIET_SECONDS:
            return True
        self._last = (repr(error), time.monotonic())
        return False


@contextmanager
def reporting_crashes(window: MainWindow) -> Iterator[None]:
    reporter = _Reporter(window)
    hooks = sys.excepthook, threading.excepthook
    sys.excepthook = lambda _kind, error, _trace: reporter.catch(error)
    threading.excepthook = lambda thrown: reporter.catch(thrown.exc_value)
    try:
        yield
    finally:
        sys.excepthook, threading.excepthook = hooks
