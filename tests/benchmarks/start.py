"""One start: when the window is painted, when the sheet is, and when a roll on it has answered."""

import sys

from tests.benchmarks.probe import megabytes, report, run_app


def report_paints(window):
    from PySide6.QtCore import QEvent, QObject, QTimer

    class FirstPaint(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                window.removeEventFilter(self)
                QTimer.singleShot(0, lambda: report("painted"))
            return False

    window.installEventFilter(FirstPaint(window))
    show_panel = window.side.panel

    def build_panel(title):
        """The side panel is built as soon as the sheet is on the screen."""
        del window.side.panel
        assert window.character
        report("sheet")
        return show_panel(title)

    window.side.panel = build_panel


def once_started(window):
    from PySide6.QtCore import QTimer

    def roll():
        window.commands.action("VIGOR check").trigger()
        window.repaint()
        assert window.session.workspace.steps.done[-1].is_logged
        report("rolled")
        QTimer.singleShot(500, finish)

    def finish():
        report("memory", megabytes())
        window.close()

    QTimer.singleShot(0, roll)


run_app(once_started, report_paints, sys.argv[1:])
