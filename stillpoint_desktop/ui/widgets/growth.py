"""A field of many lines grows with its text, so that it does not scroll on a page that does."""

from PySide6.QtCore import QObject, QPointF, QTimer
from PySide6.QtWidgets import QPlainTextEdit, QScrollArea

_MOST_LINES = 300  # Qt lays out all the lines that a field has room for, each time it paints


class Growth(QObject):
    def __init__(self, field: QPlainTextEdit) -> None:
        super().__init__(field)
        self._field = field
        self._limits: tuple[int, int] | None = None  # its own, from before it grew
        field.verticalScrollBar().rangeChanged.connect(self._look_soon)
        field.cursorPositionChanged.connect(self._follow_cursor)

    def start_again(self) -> None:
        if self._limits:
            self._field.setMinimumHeight(self._limits[0])
            self._field.setMaximumHeight(self._limits[1])
            self._limits = None
            self._look_soon()

    def _look_soon(self) -> None:
        """Its range also changes on the way to its proper size."""
        QTimer.singleShot(0, self, self._grow)

    def _grow(self) -> None:
        field = self._field
        hidden, line = field.verticalScrollBar().maximum(), field.fontMetrics().lineSpacing()
        if hidden and field.isVisible() and self._page():
            self._limits = self._limits or (field.minimumHeight(), field.maximumHeight())
            field.setFixedHeight(min(field.height() + (hidden + 1) * line, _MOST_LINES * line))
            QTimer.singleShot(0, self, self._follow_cursor)

    def _follow_cursor(self) -> None:
        field = self._field
        if self._limits and field.hasFocus() and (page := self._page()):
            centre = QPointF(field.cursorRect().center())
            spot = field.viewport().mapTo(page.widget(), centre).toPoint()
            page.ensureVisible(spot.x(), spot.y(), 0, 32)

    def _page(self) -> QScrollArea | None:
        above = self._field.parentWidget()
        while above and not isinstance(above, QScrollArea):
            above = above.parentWidget()
        return above if isinstance(above, QScrollArea) else None
