"""A field of many lines grows with its text, so that it does not scroll on a page that does."""

from PySide6.QtCore import QObject, QPointF, QTimer
from PySide6.QtWidgets import QPlainTextEdit

from stillpoint_desktop.ui.widgets.focus import scroll_area_around

_MOST_PIXELS = 8_000  # Qt lays out all the lines that a field has room for, each time it paints


class Growth(QObject):
    def __init__(self, field: QPlainTextEdit) -> None:
        super().__init__(field)
        self._field = field
        self._limits: tuple[int, int] | None = None  # its own, from before it grew
        self._is_fitting = False
        field.document().documentLayout().documentSizeChanged.connect(self.fit)
        field.cursorPositionChanged.connect(self._follow_cursor)

    def fit(self) -> None:
        field = self._field
        if self._is_fitting or not field.isVisible() or not scroll_area_around(field):
            return
        self._is_fitting = True  # measuring a line lays it out, which changes the document's size
        least, most = self._limits = self._limits or (field.minimumHeight(), field.maximumHeight())
        needed = max(least or field.minimumSizeHint().height(), self._height_of_text())
        if needed != field.minimumHeight():
            field.setMaximumHeight(max(most, needed))
            field.setMinimumHeight(needed)
            QTimer.singleShot(0, self, self._follow_cursor)
        self._is_fitting = False

    def _height_of_text(self) -> int:
        document = self._field.document()
        layout, block = document.documentLayout(), document.firstBlock()
        height = 2 * (self._field.frameWidth() + document.documentMargin())
        while block.isValid() and height < _MOST_PIXELS:
            height += layout.blockBoundingRect(block).height()
            block = block.next()
        return min(round(height), _MOST_PIXELS)

    def _follow_cursor(self) -> None:
        field = self._field
        if field.hasFocus() and (page := scroll_area_around(field)):
            centre = QPointF(field.cursorRect().center())
            spot = field.viewport().mapTo(page.widget(), centre).toPoint()
            page.ensureVisible(spot.x(), spot.y(), 0, 32)
