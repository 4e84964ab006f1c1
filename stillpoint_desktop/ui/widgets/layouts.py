"""Putting widgets together, on an 8 px grid."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import ceil
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from stillpoint_desktop.ui.theme.theme import px

STRETCH = None
_DEEPEST_LAYOUT = 10
Part = QWidget | QLayout | None
_Box = TypeVar("_Box", bound=QBoxLayout)


def column(*parts: Part, gap: int = 8, margin: int = 0, grows: Part = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin, grows)


def row(*parts: Part, gap: int = 8, margin: int = 0, grows: Part = None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margin, grows)


def _filled(box: _Box, parts: Iterable[Part], gap: int, margin: int, grows: Part) -> _Box:
    box.setSpacing(gap)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is STRETCH:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part, int(part is grows))
        elif part is not None:
            box.addWidget(part, int(part is grows))
    return box


def holder(layout: QLayout, surface: str = "clear") -> QFrame:
    frame = QFrame()
    frame.setProperty("surface", surface)
    frame.setLayout(layout)
    return frame


def card(*parts: Part, gap: int = 8, margin: int = 12) -> QFrame:
    return holder(column(*parts, gap=gap, margin=margin), "card")


def section(*parts: Part, gap: int = 4, above: int = 12) -> QVBoxLayout:
    """It brings its own space above, so that one which is hidden leaves none."""
    box = column(*parts, gap=gap)
    box.setContentsMargins(0, above, 0, 0)
    return box


def divider(surface: str = "rule") -> QFrame:
    line = QFrame()
    line.setProperty("surface", surface)
    line.setFixedHeight(1)
    return line


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setViewport(QWidget())  # to meet one of Qt’s own, PySide sets up every kind of widget
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(holder(layout))
    return area


def keep_room_for_bar(area: QScrollArea) -> None:
    """So that nothing shifts when it is needed. Until then it is disabled, and draws nothing."""
    bar = area.verticalScrollBar()
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar.rangeChanged.connect(lambda _least, most: bar.setEnabled(most > 0))


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


@contextmanager
def laid_out_once(layout: QLayout) -> Iterator[None]:
    """Otherwise each widget that is shown has all of them laid out again."""
    layout.setEnabled(False)
    try:
        yield
    finally:
        layout.setEnabled(True)
        layout.invalidate()


def settle_layouts() -> None:
    """A new size climbs one parent in each turn of the event loop, and each turn is painted."""
    for _ in range(_DEEPEST_LAYOUT):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def refill(box: QBoxLayout, widgets: Iterable[QWidget]) -> None:
    """Replace all that a box holds."""
    while item := box.takeAt(0):
        if widget := item.widget():
            discard(widget)
    parent = box.parentWidget()
    for widget in widgets:
        box.addWidget(widget)
        if parent and parent.isVisible():
            _show_at_once(widget)


def _show_at_once(widget: QWidget) -> None:
    """Qt would paint once without a new widget. One that was hidden on purpose stays so."""
    if not widget.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide):
        widget.show()


class Grid(QWidget):
    """Equal columns, as many as fit at `cell_width`, so that nothing is cut off when narrow."""

    def __init__(self, cell_width: int, widgets: Iterable[QWidget] = (), gap: int = 8) -> None:
        super().__init__()
        self._cell_width = cell_width
        self._columns = 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(gap)
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.widgets: list[QWidget] = []
        self.set_widgets(widgets)

    def set_widgets(self, widgets: Iterable[QWidget]) -> None:
        old, self.widgets = self.widgets, list(widgets)
        with laid_out_once(self._grid):
            for widget in set(old).difference(self.widgets):
                self._grid.removeWidget(widget)
                discard(widget)
            is_appended = old == self.widgets[: len(old)]
            kept = len(old) if is_appended and self._fitting_columns() == self._columns else 0
            self._arrange(kept)
            for widget in self.widgets[kept:] if self.isVisible() else ():
                _show_at_once(widget)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(min(self._cell_width, 96)), self._grid.minimumSize().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._fitting_columns() != self._columns:
            self._arrange()

    def _fitting_columns(self) -> int:
        gap, count = self._grid.spacing(), max(1, len(self.widgets))
        most = max(1, (self.width() + gap) // (px(self._cell_width) + gap))
        return ceil(count / ceil(count / most))  # six in room for five are two rows of three

    def _arrange(self, kept: int = 0) -> None:
        """The first so many stay where they are."""
        self._columns = self._fitting_columns()
        for widget in self.widgets[kept:]:
            self._grid.removeWidget(widget)  # after `takeAt` it would keep a stale height
        for index in range(max(self._columns, self._grid.columnCount())):
            self._grid.setColumnStretch(index, int(index < self._columns))
        for index, widget in enumerate(self.widgets[kept:], kept):
            self._grid.addWidget(widget, *divmod(index, self._columns))
        self.updateGeometry()
