"""A layout that sets widgets like words: left to right, and on to the next line."""

from typing import Any

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget


class Flow(QLayout):
    def __init__(self, *widgets: QWidget, gap: int = 6) -> None:
        super().__init__()
        self._placed: dict[int, list[tuple[QLayoutItem, QRect]]] = {}
        self._height: int | None = None
        self._items: list[QLayoutItem] = []
        self.setSpacing(gap)
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def invalidate(self) -> None:
        self._placed.clear()
        self._height = None
        super().invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> Any:
        """Qt expects None past the end, though its stubs do not say so."""
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> Any:
        self._placed.clear()
        self._height = None
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((box.bottom() + 1 for _, box in self._boxes(width)), default=0)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        return QSize(1, self._line_height())

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, box in self._boxes(rect.width()):
            item.setGeometry(box.translated(rect.topLeft()))

    def _line_height(self) -> int:
        if self._height is None:
            self._height = max((item.sizeHint().height() for item in self._items), default=0)
        return self._height

    def _boxes(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        """Qt asks about the same width a dozen times for each change."""
        if width not in self._placed:
            self._placed[width] = self._place(width)
        return self._placed[width]

    def _place(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        boxes, x, y, height = [], 0, 0, self._line_height()
        for item in (each for each in self._items if not each.isEmpty()):
            size = QSize(min(item.sizeHint().width(), width), height)
            if x and x + size.width() > width:
                x, y = 0, y + height + self.spacing()
            boxes.append((item, QRect(QPoint(x, y), size)))
            x += size.width() + self.spacing()
        return boxes
