"""One start: when the window is painted, and when the last open sheet and the tray are too."""

import sys

from tests.benchmarks.probe import megabytes, report, run_app


def report_first_paint(window):
    from PySide6.QtCore import QEvent, QObject, QTimer

    class FirstPaint(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                window.removeEventFilter(self)
                QTimer.singleShot(0, lambda: report("painted"))
            return False

    window.installEventFilter(FirstPaint(window))


def once_started(window):
    from PySide6.QtCore import QTimer

    def finish():
        report("memory", megabytes())
        window.close()

    def when_whole():
        window.repaint()
        assert window.character
        report("whole")
        QTimer.singleShot(500, finish)

    QTimer.singleShot(0, when_whole)


run_app(once_started, report_first_paint, sys.argv[1:])
