"""A part of the page that is built when it is first seen."""

from collections.abc import Callable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.ui.widgets.layouts import column


class Later(QWidget):
    def __init__(self, make: Callable[[], QWidget]) -> None:
        super().__init__()
        self._make, self._box = make, column()
        self.setLayout(self._box)

    def showEvent(self, event: QShowEvent) -> None:
        if not self._box.count():
            made = self._make()
            self._box.addWidget(made)
            made.show()
