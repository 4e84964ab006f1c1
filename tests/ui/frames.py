"""Painting once for each thing that a person does, as a screen would.

QTest handles events after each half of a click and each key, and Qt would paint every time.
"""

from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid


class _Holder(QObject):
    is_due = False

    def eventFilter(self, _window, event):
        is_request = event.type() == QEvent.Type.UpdateRequest
        self.is_due |= is_request
        return is_request


@contextmanager
def one_frame(*windows):
    """All that changes meanwhile is painted at the end."""
    holders = {window: _Holder() for window in windows if isValid(window)}
    for window, holder in holders.items():
        window.installEventFilter(holder)
    try:
        yield
    finally:
        for window, holder in holders.items():
            if isValid(window):
                window.removeEventFilter(holder)
                if holder.is_due:
                    QApplication.sendEvent(window, QEvent(QEvent.Type.UpdateRequest))
