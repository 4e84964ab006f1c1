"""The baseline: a bare main window."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

from tests.benchmarks.probe import megabytes, report


class Bare(QMainWindow):
    def paintEvent(self, event):
        QTimer.singleShot(0, finish)


def finish():
    report("painted")
    report("memory", megabytes())
    app.quit()


app = QApplication([])
window = Bare()
window.resize(1366, 768)
window.show()
app.exec()
