"""A button that says what it costs and does."""

from collections.abc import Callable

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from stillpoint_desktop.ui.theme.theme import accent_name, colour
from stillpoint_desktop.ui.widgets.buttons import DrawnButton
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, row
from stillpoint_desktop.ui.widgets.painting import draw_plate, painting
from stillpoint_desktop.ui.widgets.text import ElidedLabel, breakable, label


class ActionTile(DrawnButton):
    """It is tinted in its `hue`, or else in the accent."""

    def __init__(
        self, title: str, on_click: Callable[[], object], cost: str = "", hue: str = ""
    ) -> None:
        super().__init__()
        self._hue = hue
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: on_click())
        self._does, self._in_brief = label(role="small", wrap=True), ElidedLabel(role="small")
        name = label(breakable(title), "name", wrap=True)
        top = row(name, label(cost, "small", tone="accent"), gap=0, grows=name)
        box = column(top, self._does, self._in_brief, STRETCH, gap=0)
        box.setContentsMargins(6, 0, 4, 3)
        self.setLayout(box)
        self._in_brief.hide()

    def show_effect(self, words: str) -> None:
        self._does.setText(breakable(words))
        self._in_brief.setText(words)
        self.setAccessibleDescription(words)

    def fold(self, is_brief: bool) -> None:
        self._does.setHidden(is_brief)
        self._in_brief.setVisible(is_brief)

    def paintEvent(self, event: QPaintEvent) -> None:
        tint = colour(self._hue or accent_name(self), 0.22 if self.underMouse() else 0.09)
        with painting(self) as painter:
            draw_plate(painter, self.rect(), tint, colour("text") if self.hasFocus() else None)
