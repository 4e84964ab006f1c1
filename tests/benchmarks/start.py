"""One start: when the window is painted, and when the last open sheet and the tray are too."""

from PySide6.QtCore import QEvent, QObject, QTimer

from tests.benchmarks.probe import megabytes, report, run_app


class FirstPaint(QObject):
    def eventFilter(self, window, event):
        if event.type() == QEvent.Type.Paint:
            window.removeEventFilter(self)
            QTimer.singleShot(0, lambda: report("painted"))
        return False


def once_started(window):
    def finish():
        report("memory", megabytes())
        window.close()

    def when_whole():
        window.repaint()
        assert window.character
        report("whole")
        QTimer.singleShot(500, finish)

    QTimer.singleShot(0, when_whole)


run_app(once_started, lambda window: window.installEventFilter(FirstPaint(window)))
