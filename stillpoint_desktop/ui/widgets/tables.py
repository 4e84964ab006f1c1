"""A table of records that is as tall as its rows, so that the page scrolls and not the table."""

from collections.abc import Sequence
from typing import Any, Generic, cast

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QSizePolicy,
    QTableView,
    QWidget,
)

from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.cells import CellDelegate, is_wrapped
from stillpoint_desktop.ui.widgets.committing import ENTER_KEYS, Committing
from stillpoint_desktop.ui.widgets.painting import CENTRE, draw_line, painting
from stillpoint_desktop.ui.widgets.records import Column, Index, RecordsModel, RecordT
from stillpoint_desktop.ui.widgets.shortcuts import is_delete

_TRIGGERS = QAbstractItemView.EditTrigger
_ROW_HEIGHT, _TWO_LINES = 32, 44
_LEAST_SHARED_WIDTH = 80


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
        self._heights: list[int] = []
        self.setAccessibleName(name)
        self.setModel(self.source)
        self.setItemDelegate(CellDelegate(self))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.verticalHeader().hide()
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setMinimumSectionSize(1)  # or large text widens a narrow column
        self.horizontalHeader().setSectionsClickable(False)
        self.selectionModel().currentRowChanged.connect(self.current_changed)

    def show_records(self, records: Sequence[RecordT]) -> None:
        editor, cell = self.indexWidget(self.currentIndex()), self.currentIndex()
        row = self._row_after(cell.row(), records) if editor else cell.row()
        typed = editor.text() if isinstance(editor, Committing) and editor.is_pending else None
        is_moving = row != cell.row() and typed is not None
        if is_moving:
            cast("Committing", editor).drop()
        self.source.show_records(records)
        if is_moving and row is not None:
            self.setCurrentIndex(self.source.index(row, cell.column()))
            self.edit(self.currentIndex())
            cast("Committing", self.indexWidget(self.currentIndex())).insert(typed or "")
        self._fit_rows()

    def edit(  # type: ignore[override, unused-ignore]
        self,
        index: Index,
        trigger: QAbstractItemView.EditTrigger = _TRIGGERS.AllEditTriggers,
        event: Any = None,
    ) -> bool:
        """A click in the chosen row edits at once. Qt would wait, and lose the keys until then."""
        return super().edit(index, trigger, event) or (
            trigger == _TRIGGERS.SelectedClicked
            and super().edit(index, _TRIGGERS.EditKeyPressed, event)
        )

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """What is refused stays until it is mended or taken back."""
        is_escape = hint == QAbstractItemDelegate.EndEditHint.RevertModelCache
        if isinstance(editor, Committing):
            if editor.refusal and not is_escape:
                return
            with QSignalBlocker(editor):
                editor.drop()
        super().closeEditor(editor, hint)

    def event(self, event: QEvent) -> bool:
        """F2 edits a cell that can be edited, and only otherwise renames the document."""
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and cast("QKeyEvent", event).key() == Qt.Key.Key_F2
            and self.currentIndex().flags() & Qt.ItemFlag.ItemIsEditable
        ):
            event.accept()
            return True
        return super().event(event)

    def current_row(self) -> int | None:
        return self.currentIndex().row() if self.currentIndex().isValid() else None

    def current_record(self) -> RecordT | None:
        position = self.current_row()
        return None if position is None else self.source.records[position]

    def sizeHint(self) -> QSize:
        rows = self._heights[: self._most_rows] or [px(_ROW_HEIGHT)]
        height = self.horizontalHeader().sizeHint().height() + sum(rows)
        bar = self.horizontalScrollBar()
        return QSize(200, height + 2 + (bar.sizeHint().height() if bar.maximum() else 0))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        widths = [px(column.width) for column in self.source.columns]
        spare = (self.viewport().width() - sum(widths)) // max(1, widths.count(0))
        for position, width in enumerate(widths):
            self.setColumnWidth(position, width or max(spare, px(_LEAST_SHARED_WIDTH)))
        self._fit_rows()
        self.updateGeometries()
        self.updateGeometry()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        is_idle = index.isValid() and self.state() != QAbstractItemView.State.EditingState
        if is_idle and is_delete(event):
            self.remove_requested.emit(index.row())
        elif is_idle and event.key() in ENTER_KEYS:  # on a Mac, Qt would only ever edit
            self.activated.emit(index)
            event.ignore()
        elif not (event.key() == Qt.Key.Key_F2 and self.edit(index, _TRIGGERS.EditKeyPressed)):
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.source.records:
            with painting(self.viewport()) as painter:
                draw_line(painter, self.viewport().rect(), self._empty, "small", "muted", CENTRE)

    def _fit_rows(self) -> None:
        """A row takes a second line where the columns that share the width need one."""
        usual, tall = px(_ROW_HEIGHT), px(_TWO_LINES)
        self.verticalHeader().setDefaultSectionSize(usual)
        heights = [usual] * len(self.source.records)
        for at, column in enumerate(self.source.columns):
            width = self.columnWidth(at)
            for row, record in enumerate(() if column.width else self.source.records):
                if is_wrapped(column.text_of(record), width):
                    heights[row] = tall
        for row, height in enumerate(heights):
            if height != self.rowHeight(row):
                self.setRowHeight(row, height)
        if heights != self._heights:
            self._heights = heights
            self.updateGeometry()

    def _row_after(self, row: int, records: Sequence[RecordT]) -> int | None:
        """Where a row is among new records. It is known by its name, or else was renamed."""
        name = next((c.get for c in self.source.columns if c.kind == "text"), repr)
        old = self.source.records
        alike = [at for at, each in enumerate(records) if name(each) == name(old[row])]
        same = [at for at in alike if records[at] == old[row]] or alike
        stays = row if len(records) == len(old) else None
        return min(same, key=lambda at: abs(at - row), default=stays)
