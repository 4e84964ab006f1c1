"""Lists whose rows have a picture, a title and a line beneath."""

from collections.abc import Callable, Sequence
from typing import Generic

from PySide6.QtCore import QAbstractListModel, QEvent, QItemSelectionModel, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.ui.theme.icons import emblem_picture, icon
from stillpoint_desktop.ui.theme.theme import colour, px
from stillpoint_desktop.ui.widgets.committing import ENTER_KEYS
from stillpoint_desktop.ui.widgets.painting import (
    CENTRE,
    RIGHT,
    SMOOTH,
    draw_line,
    draw_plate,
    line_height,
    option_has,
    option_rect,
    painting,
    text_width,
)
from stillpoint_desktop.ui.widgets.records import ROOT, Index, RecordT
from stillpoint_desktop.ui.widgets.text import tip


@frozen
class TwoLines:
    """A heading cannot be chosen, and has `below` at its right. An emblem replaces the icon."""

    title: str
    below: str = ""
    icon: str = ""
    colour: str = "muted"
    emblem: str = ""
    is_faded: bool = False
    is_indented: bool = False
    is_heading: bool = False


class LinesModel(QAbstractListModel, Generic[RecordT]):
    def __init__(self, describe: Callable[[RecordT], TwoLines]) -> None:
        super().__init__()
        self.records: list[RecordT] = []
        self._describe = describe

    def show_records(self, records: Sequence[RecordT]) -> None:
        if len(records) != len(self.records):
            self.beginResetModel()
            self.records = list(records)
            self.endResetModel()
        elif records:
            self.records = list(records)
            self.dataChanged.emit(self.index(0), self.index(len(records) - 1))

    def lines(self, position: int) -> TwoLines:
        return self._describe(self.records[position])

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.records)

    def flags(self, index: Index) -> Qt.ItemFlag:
        is_heading = index.isValid() and self.lines(index.row()).is_heading
        return Qt.ItemFlag.NoItemFlags if is_heading else super().flags(index)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        lines = self.lines(index.row())
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return lines.title
            case Qt.ItemDataRole.AccessibleTextRole:
                return f"{lines.title}, {lines.below}"
            case Qt.ItemDataRole.ToolTipRole:
                return tip(f"{lines.title}\n{lines.below}".strip())
        return None


class _TwoLineDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView, describe: Callable[[int], TwoLines]) -> None:
        super().__init__(view)
        self._describe = describe

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, line_height("strong") + line_height("small") + 16)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        lines, box = self._describe(index.row()), option_rect(option).adjusted(0, 1, 0, -1)
        if lines.is_heading:
            _draw_heading(painter, box, lines)
            return
        painter.save()
        painter.setRenderHints(SMOOTH)
        draw_row_plate(painter, box, option)
        box.adjust(6 + 8 * lines.is_indented, 6, -6, -6)
        if lines.icon:
            side = max(30, px(20))  # large text needs the room for the name
            frame = QRect(box.left(), box.center().y() + 1 - side // 2, side, side)
            pixels = round(side * painter.device().devicePixelRatio())
            if emblem := emblem_picture(lines.emblem, lines.colour, pixels):
                painter.drawPixmap(frame, emblem)
            else:
                glyph = QRect(0, 0, px(18), px(18))
                glyph.moveCenter(frame.center())
                icon(lines.icon, lines.colour).paint(painter, glyph)
            box.setLeft(frame.right() + 8)
        top = box.adjusted(0, 0, 0, -line_height("small")) if lines.below else box
        draw_line(painter, top, lines.title, "strong", "muted" if lines.is_faded else "text")
        draw_line(painter, box.adjusted(0, top.height() + 1, 0, 1), lines.below, "small", "muted")
        painter.restore()


def draw_row_plate(painter: QPainter, box: QRect, option: QStyleOptionViewItem) -> None:
    if option_has(option, QStyle.StateFlag.State_Selected):
        draw_plate(painter, box, colour("raised"))
    elif option_has(option, QStyle.StateFlag.State_MouseOver):
        draw_plate(painter, box, colour("raised", 0.5))
    if option_has(option, QStyle.StateFlag.State_HasFocus):
        draw_plate(painter, box, None, colour("edge"))


def _draw_heading(painter: QPainter, box: QRect, lines: TwoLines) -> None:
    box.adjust(8, box.height() - line_height("caption") - 8, -8, 0)
    painter.save()
    painter.fillRect(box.left(), box.bottom(), box.width(), 1, colour("line"))
    draw_line(painter, box, lines.below, "caption", "muted", RIGHT)
    box.setRight(box.right() - text_width(lines.below, "caption") - 8)
    draw_line(painter, box, lines.title.upper(), "caption", "muted")
    painter.restore()


class LinesList(QListView, Generic[RecordT]):
    """`picked` has the record that the user moved to; `opened` one that they clicked or entered."""

    picked = Signal(object)
    opened = Signal(object)

    def __init__(self, name: str, describe: Callable[[RecordT], TwoLines], empty: str = "") -> None:
        super().__init__()
        self.source = LinesModel(describe)
        self.source.setParent(self)
        self.empty_text = empty
        self._is_following = False
        self.setAccessibleName(name)
        self.setProperty("surface", "clear")
        self.setItemDelegate(_TwoLineDelegate(self, self.source.lines))
        self.setModel(self.source)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.selectionModel().selectionChanged.connect(self._on_selection)
        self.clicked.connect(lambda: self.opened.emit(self.current_record()))

    def current_record(self) -> RecordT | None:
        rows = self.selectionModel().selectedRows()
        return self.source.records[rows[0].row()] if rows else None

    def select(self, is_wanted: Callable[[RecordT], bool]) -> None:
        """Follow the model, without emitting `picked`."""
        found = (i for i, record in enumerate(self.source.records) if is_wanted(record))
        self._is_following = True
        self.setCurrentIndex(self.source.index(next(found, -1)))
        self._is_following = False

    def selectionCommand(
        self, index: Index, event: QEvent | None = None
    ) -> QItemSelectionModel.SelectionFlag:
        """Ctrl+click would clear the selection, and leave the open record unmarked."""
        flags = QItemSelectionModel.SelectionFlag
        is_record = index.flags() & Qt.ItemFlag.ItemIsSelectable
        return flags.ClearAndSelect if is_record or event is None else flags.NoUpdate

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and (record := self.current_record()) is not None:
            self.opened.emit(record)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.source.records:
            box = QRect(0, 0, self.viewport().width(), px(48))
            with painting(self.viewport()) as painter:
                draw_line(painter, box, self.empty_text, "small", "muted", CENTRE)

    def _on_selection(self) -> None:
        if not self._is_following and (record := self.current_record()) is not None:
            self.picked.emit(record)
