"""Controls that take clicks, keys and a screen reader's notice, and leave painting to their row.

A new round moves every row. Were each control to paint itself, that would be hundreds of calls.
"""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QEnterEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.ui.widgets.buttons import DrawnButton
from stillpoint_desktop.ui.widgets.text import tip
from stillpoint_desktop.ui.widgets.trackers import AmountField


def set_shown(widget: QWidget, is_shown: bool) -> None:
    """Far quicker than `setVisible` where nothing changes."""
    if widget.isHidden() == is_shown:
        widget.setVisible(is_shown)


class Spot(DrawnButton):
    """Its tooltip is its name, or what `about` gives when it is wanted."""

    def __init__(
        self, row: QWidget, act: Callable[[], object], about: Callable[[], str] | None = None
    ) -> None:
        super().__init__()
        self._row, self._about = row, about
        self.clicked_at = 0.0  # from the left, and 0 for a key
        self.modifiers = Qt.KeyboardModifier.NoModifier
        self.setParent(row)
        self.setUpdatesEnabled(False)
        self.clicked.connect(lambda: act())

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt wants one for every button."""

    def enterEvent(self, event: QEnterEvent) -> None:
        self.setToolTip(tip(self._about() if self._about else self.accessibleName()))
        self._row.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._row.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._row.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._row.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.clicked_at, self.modifiers = event.position().x(), event.modifiers()
        super().mouseReleaseEvent(event)
        self.clicked_at, self.modifiers = 0, Qt.KeyboardModifier.NoModifier
        if self._about and self.isVisible():
            self.setToolTip(tip(self._about()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.ignore()  # the list moves to another row
        else:
            super().keyPressEvent(event)


class SingleSpot(Spot):
    """The first of two clicks may have put something else in its place."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It counts for nothing."""


class SpotAmount(AmountField):
    """It paints itself only while it is typed in, or holds something that was refused."""

    def __init__(self, row: QWidget) -> None:
        super().__init__("", "strong")
        self._row = row
        self.setParent(row)
        self.setUpdatesEnabled(False)
        self.dropped.connect(self._follow_typing)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._follow_typing()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._follow_typing()

    def _follow_typing(self) -> None:
        self.setUpdatesEnabled(self.hasFocus() or self.is_pending)
        self._row.update()
