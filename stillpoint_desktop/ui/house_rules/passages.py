"""How the editor sets out a page: headings in the margin, and fields in columns."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLayout, QSizePolicy, QWidget

from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, divider, row
from stillpoint_desktop.ui.widgets.text import label

_MARGIN_WIDTH, _ROOM_FOR_MARGIN = 128, 720
_FIELD_WIDTH, _MOST_COLUMNS = 200, 4


class Passage(QWidget):
    """Its heading stands in the margin, or above where the page is narrow."""

    def __init__(self, title: str, *parts: QWidget) -> None:
        super().__init__()
        self._title = label(title, "heading", tone="accent", wrap=True)
        body = column(*parts)
        self._box = row(column(self._title, STRETCH, gap=0), body, grows=body)
        self._box.setContentsMargins(0, 8, 0, 12)
        self.setLayout(column(self._box, divider(), gap=0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        has_margin, ways = self.width() >= px(_ROOM_FOR_MARGIN), QBoxLayout.Direction
        self._box.setDirection(ways.LeftToRight if has_margin else ways.TopToBottom)
        self._title.setFixedWidth(px(_MARGIN_WIDTH) if has_margin else px(2 * _MARGIN_WIDTH))


class Cell(QWidget):
    """One that `is_wide` has a row to itself."""

    def __init__(self) -> None:
        super().__init__()
        self.is_wide = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)


class FieldGrid(QWidget):
    """Its columns depend on the width alone, so that they line up down the page."""

    def __init__(self, cells: Sequence[Cell]) -> None:
        super().__init__()
        self._cells, self._shown = cells, {each: each.is_wide for each in cells}
        self._columns = 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(16)
        self._grid.setVerticalSpacing(8)
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._arrange()

    def show_only(self, wanted: Collection[Cell]) -> bool:
        """Whether any of its cells is among them."""
        if (shown := {each: each.is_wide for each in self._cells if each in wanted}) != self._shown:
            self._shown = shown
            self._arrange()
        return bool(shown)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(_FIELD_WIDTH), self._grid.minimumSize().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._fitting_columns() != self._columns:
            self._arrange()

    def _fitting_columns(self) -> int:
        return max(1, min(_MOST_COLUMNS, self.width() // px(_FIELD_WIDTH)))

    def _arrange(self) -> None:
        across = self._columns = self._fitting_columns()
        for index in range(_MOST_COLUMNS):
            self._grid.setColumnStretch(index, int(index < across))
        for cell in self._cells:
            self._grid.removeWidget(cell)
        at = 0
        for cell in self._shown:
            at += -at % across if cell.is_wide else 0
            span = across if cell.is_wide else 1
            self._grid.addWidget(cell, *divmod(at, across), 1, span)
            at += span
        for cell in self._cells:
            cell.setVisible(cell in self._shown)
        self.updateGeometry()
