"""A table of entries that shows as many of their fields as fit, and wraps their words."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QSizePolicy,
    QStyle,
    QStyleOptionViewItem,
    QTableView,
)

from stillpoint_desktop.library.house_rules.places import Place
from stillpoint_desktop.reference.fields import WORDING
from stillpoint_desktop.rules.sources import Source
from stillpoint_desktop.ui.theme.theme import colour, look, metrics, px
from stillpoint_desktop.ui.widgets.cells import CellDelegate
from stillpoint_desktop.ui.widgets.focus import scroll_area_around
from stillpoint_desktop.ui.widgets.painting import (
    CENTRE,
    draw_stand_in_mark,
    option_has,
    option_rect,
    text_width,
)
from stillpoint_desktop.ui.widgets.records import Column, Index
from stillpoint_desktop.ui.widgets.sources import is_understood, usual_source
from stillpoint_desktop.ui.widgets.tables import RecordsTable

_LEAST_NAME_WIDTH, _LEAST_TEXT_WIDTH = 160, 196
_LEAST_ROW_HEIGHT, _CELL_MARGINS = 32, 20


class EntriesTable(RecordsTable[Place]):
    """`columns` are by field, and begin with the name.

    At the end come the source, where it is not the `usual` one, and an arrow that opens the row.
    """

    opened = Signal(object)
    usual: Source = "book"

    def __init__(self, name: str, columns: dict[str, Column[Place]], *, fills: bool) -> None:
        source: Column[Place] = Column("Source", self._unusual_source, None, "source", 96)
        arrow: Column[Place] = Column("", lambda _: "›", None, "number", 32, hint=lambda _: "Open")
        super().__init__(name, [*columns.values(), source, arrow], "Nothing here yet")
        self.fills, self._fields = fills, list(columns)
        self._sources: dict[Place, Source] = {}
        self.setItemDelegate(_MarkingDelegate(self, self._fields))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setWordWrap(True)
        self.clicked.connect(self._on_click)
        self.current_changed.connect(self._follow)
        if fills:
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        else:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_records(self, records: Sequence[Place]) -> None:
        self._sources = {entry: entry.source() for entry in records}
        self.usual = usual_source(self._sources.values())
        super().show_records(records)
        self._fit()

    def sizeHint(self) -> QSize:
        rows = px(_LEAST_ROW_HEIGHT) if self.fills else self.verticalHeader().length()
        return QSize(200, self.horizontalHeader().sizeHint().height() + rows + 8)

    def resizeEvent(self, event: QResizeEvent) -> None:
        QTableView.resizeEvent(self, event)
        if event.size().width() != event.oldSize().width():
            self._fit()

    def _unusual_source(self, entry: Place) -> str:
        source = self._sources.get(entry, self.usual)
        return "" if is_understood(source, self.usual) else source

    def _fit(self) -> None:
        widths, columns = self._widths(), self.source.columns
        for position in range(len(columns)):
            self.setColumnHidden(position, position not in widths)
            if position in widths:
                self.setColumnWidth(position, widths[position])
        wordy = {at: width for at, width in widths.items() if columns[at].kind == "text"}
        for row, entry in enumerate(self.source.records):
            heights = (_height(str(columns[at].get(entry) or ""), x) for at, x in wordy.items())
            self.setRowHeight(row, max(px(_LEAST_ROW_HEIGHT), *heights))
        self.updateGeometries()
        self.updateGeometry()

    def _widths(self) -> dict[int, int]:
        """Of the columns that fit."""
        columns, spare = self.source.columns, self.viewport().width()
        source, arrow, widths = len(columns) - 2, len(columns) - 1, dict[int, int]()
        has_exceptions = any(map(self._unusual_source, self.source.records))
        needed = (0, arrow, *[source] * has_exceptions)
        for position in (*needed, *range(1, source)):
            least = _LEAST_TEXT_WIDTH if position else _LEAST_NAME_WIDTH
            width = px(columns[position].width or least)
            if width <= spare or position in needed:
                widths[position] = width
                spare -= width
        texts = [at for at in widths if at and not columns[at].width] or [0]
        for position in texts:
            widths[position] += spare // len(texts)
        return widths

    def _on_click(self, index: Index) -> None:
        if index.column() == len(self.source.columns) - 1:
            self.opened.emit(self.source.records[index.row()])

    def _follow(self) -> None:
        """The page keeps the current row in sight."""
        is_by_key = self.hasFocus() and QApplication.mouseButtons() == Qt.MouseButton.NoButton
        if is_by_key and (area := scroll_area_around(self)):
            middle = self.visualRect(self.currentIndex()).center()
            top = self.viewport().mapTo(area.widget(), middle).y()
            area.ensureVisible(0, int(top), 0, px(32))


def _height(text: str, width: int) -> int:
    room = QRect(0, 0, width - _CELL_MARGINS, 0)
    line = " ".join(text[:500].splitlines())
    return metrics("body").boundingRect(room, Qt.TextFlag.TextWordWrap, line).height() + px(12)


class _MarkingDelegate(CellDelegate):
    """A value that the table changed has a dot, and in the current row a stand-in has a diamond."""

    def __init__(self, table: RecordsTable[Place], fields: Sequence[str]) -> None:
        super().__init__(table)
        self._source, self._fields = table.source, fields

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if index.column() >= len(self._fields):
            return
        entry, name = self._source.records[index.row()], self._fields[index.column()]
        if name in (*WORDING, "effects") or name in entry.idle_fields or not entry.is_given(name):
            return
        centre = _after_text(option_rect(option), index)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if entry.source_of(name) == "stand-in":
            if look.marks_every_stand_in or option_has(option, QStyle.StateFlag.State_Selected):
                draw_stand_in_mark(painter, centre)
        elif entry.source_of(name) == "house" and entry.original is not None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("success"))
            painter.drawEllipse(centre, px(3), px(3))
        painter.restore()


def _after_text(box: QRect, index: Index) -> QPointF:
    width = text_width(str(index.data() or "")[:200], "body")
    is_centred = index.data(Qt.ItemDataRole.TextAlignmentRole) == CENTRE.value
    end = box.center().x() + width // 2 if is_centred else box.left() + max(width, px(16)) + 10
    return QPointF(min(end + px(8), box.right() - px(6)), box.center().y() - px(4))
