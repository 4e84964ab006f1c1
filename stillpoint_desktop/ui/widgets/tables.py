"""A table of records that is as tall as its rows, so that the page scrolls and not the table."""

from collections.abc import Sequence
from typing import Generic

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QSizePolicy, QTableView

from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.cells import CellDelegate, step_cell
from stillpoint_desktop.ui.widgets.painting import CENTRE, draw_line, painting
from stillpoint_desktop.ui.widgets.records import Column, RecordsModel, RecordT

_ROW_HEIGHT = 34
_LEAST_SHARED_WIDTH = 96
_STEP_KEYS = {"+": 1, "=": 1, "-": -1}


class RecordsTable(QTableView, Generic[RecordT]):
    """Beyond `most_rows` it scrolls. Delete asks to remove the current row."""

    remove_requested = Signal(int)
    current_changed = Signal()

    def __init__(
        self, name: str, columns: Sequence[Column[RecordT]], empty: str = "", most_rows: int = 60
    ) -> None:
        super().__init__()
        self.source = RecordsModel(columns, self)
        self._empty, self._most_rows = empty, most_rows
        self.setAccessibleName(name)
        self.setModel(self.source)
        self.setItemDelegate(CellDelegate(self))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setEditTriggers(self.editTriggers() | QAbstractItemView.EditTrigger.SelectedClicked)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.verticalHeader().hide()
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionsClickable(False)
        self.selectionModel().currentRowChanged.connect(self.current_changed)

    def show_records(self, records: Sequence[RecordT]) -> None:
        resized = len(records) != len(self.source.records)
        self.source.show_records(records)
        if resized:
            self.updateGeometry()

    def current_row(self) -> int | None:
        return self.currentIndex().row() if self.currentIndex().isValid() else None

    def current_record(self) -> RecordT | None:
        position = self.current_row()
        return None if position is None else self.source.records[position]

    def sizeHint(self) -> QSize:
        rows = min(max(1, len(self.source.records)), self._most_rows)
        height = self.horizontalHeader().sizeHint().height() + rows * px(_ROW_HEIGHT)
        bar = self.horizontalScrollBar()
        return QSize(200, height + 8 + (bar.sizeHint().height() if bar.maximum() else 0))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.verticalHeader().setDefaultSectionSize(px(_ROW_HEIGHT))
        widths = [px(column.width) for column in self.source.columns]
        spare = (self.viewport().width() - sum(widths)) // max(1, widths.count(0))
        for position, width in enumerate(widths):
            self.setColumnWidth(position, width or max(spare, px(_LEAST_SHARED_WIDTH)))
        self.updateGeometries()
        self.updateGeometry()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        is_idle = index.isValid() and self.state() != QAbstractItemView.State.EditingState
        if is_idle and event.key() == Qt.Key.Key_Delete:
            self.remove_requested.emit(index.row())
        elif is_idle and event.text() in _STEP_KEYS and self._kind(index.column()) == "stepper":
            step_cell(index, _STEP_KEYS[event.text()])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.source.records:
            with painting(self.viewport()) as painter:
                draw_line(painter, self.viewport().rect(), self._empty, "small", "muted", CENTRE)

    def _kind(self, column: int) -> str:
        return self.source.columns[column].kind
