"""A table of entries that shows as many of their fields as fit, each marked with its source."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QStyleOptionViewItem

from stillpoint_desktop.library.house_rules.places import Place
from stillpoint_desktop.reference.fields import WORDING
from stillpoint_desktop.ui.theme.theme import colour, look, px
from stillpoint_desktop.ui.widgets.cells import CellDelegate
from stillpoint_desktop.ui.widgets.painting import (
    CENTRE,
    draw_stand_in_mark,
    option_rect,
    text_width,
)
from stillpoint_desktop.ui.widgets.records import Column, Index
from stillpoint_desktop.ui.widgets.tables import RecordsTable

_SOURCE: Column[Place] = Column("Source", Place.source, None, "source", 96)
_LEAST_NAME_WIDTH, _LEAST_TEXT_WIDTH = 160, 240
_ROWS_IN_VIEW = 13


class EntriesTable(RecordsTable[Place]):
    """`columns` are by field, and begin with the name. The source is added at the end."""

    def __init__(self, name: str, columns: dict[str, Column[Place]]) -> None:
        rows = int(_ROWS_IN_VIEW / look.scale)
        super().__init__(name, [*columns.values(), _SOURCE], "Nothing here yet", rows)
        self.setItemDelegate(_MarkingDelegate(self, list(columns)))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        columns, spare = self.source.columns, self.viewport().width()
        last, widths = len(columns) - 1, dict[int, int]()
        for position in (0, last, *range(1, last)):
            least = _LEAST_TEXT_WIDTH if position else _LEAST_NAME_WIDTH
            width = px(columns[position].width or least)
            if width <= spare or position in (0, last):
                widths[position] = width
                spare -= width
        widths[max(position for position in widths if not columns[position].width)] += spare
        for position in range(len(columns)):
            self.setColumnHidden(position, position not in widths)
            if position in widths:
                self.setColumnWidth(position, widths[position])
        self.updateGeometries()


class _MarkingDelegate(CellDelegate):
    """A stand-in has the usual diamond, and a value that the table changed has a dot."""

    def __init__(self, table: RecordsTable[Place], fields: Sequence[str]) -> None:
        super().__init__(table)
        self._source, self._fields = table.source, fields

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if index.column() >= len(self._fields):
            return
        entry, name = self._source.records[index.row()], self._fields[index.column()]
        if name in (*WORDING, "effects") or not entry.is_given(name):
            return
        centre = _after_text(option_rect(option), index)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if entry.source_of(name) == "stand-in":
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
