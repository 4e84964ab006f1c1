"""A button that says what it costs and does."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from stillpoint_desktop.ui.widgets.buttons import DrawnButton
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, row
from stillpoint_desktop.ui.widgets.painting import draw_button_plate, painting
from stillpoint_desktop.ui.widgets.text import breakable, label


class ActionTile(DrawnButton):
    def __init__(self, title: str, on_click: Callable[[], object], cost: str = "") -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: on_click())
        self._does = label(role="small", wrap=True)
        name = label(breakable(title), "strong", wrap=True)
        top = row(name, gap=4, grows=name)
        top.addWidget(label(cost, "small", tone="accent"), 0, Qt.AlignmentFlag.AlignVCenter)
        box = column(top, self._does, STRETCH, gap=0)
        box.setContentsMargins(8, 5, 8, 5)
        self.setLayout(box)

    def show_effect(self, words: str) -> None:
        self._does.setText(breakable(words))
        self.setAccessibleDescription(words)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_button_plate(painter, self, "edge")
