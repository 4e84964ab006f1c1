"""Working the real window, for the benchmarks that do."""

import sys
from time import perf_counter

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tests.benchmarks.probe import run_app


def settle():
    for _ in range(3):  # a layout request, then the repaint that it asks for
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def control(window, name):
    widgets = window.findChildren(QWidget)
    found = (each for each in widgets if (each.accessibleName() or each.property("text")) == name)
    return next(each for each in found if each.isVisible())


def click(window, name):
    button = control(window, name)
    return lambda: QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def run_for(milliseconds):
    """The seconds until the event loop gets round to a timer that is due then."""
    loop, start = QEventLoop(), perf_counter()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()
    return perf_counter() - start


def seconds_for(act):
    start = perf_counter()
    act()
    settle()
    return perf_counter() - start


def run_part(parts):
    """The one that the command line names, with its other words, once the start is well over."""

    def measure(window):
        try:
            parts[sys.argv[1]](window, *sys.argv[2:])
        finally:
            window.close()

    run_app(lambda window: QTimer.singleShot(1500, lambda: measure(window)))
