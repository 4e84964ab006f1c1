"""The log, newest action first. The latest is open as a card, and a click opens any other."""

from collections.abc import Iterator
from datetime import date

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from stillpoint_desktop.library.log import Log, Record, Viewpoint
from stillpoint_desktop.ui.theme.theme import colour, look, px
from stillpoint_desktop.ui.tray.drawing import CardDrawing, Drawing, Lines
from stillpoint_desktop.ui.tray.result import result_of
from stillpoint_desktop.ui.widgets.committing import ENTER_KEYS
from stillpoint_desktop.ui.widgets.painting import (
    CENTRE,
    SMOOTH,
    draw_line,
    draw_plate,
    option_has,
    option_rect,
    painting,
)
from stillpoint_desktop.ui.widgets.records import Index
from stillpoint_desktop.ui.widgets.text import tip

_SCROLL_BAR = 12  # its room is always kept, so that lines wrap the same with and without it


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "LogView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        drawing, box = self._view.drawings[index.row()], option_rect(option)
        box.setWidth(drawing.width)
        painter.save()
        painter.setRenderHints(SMOOTH)
        if isinstance(drawing, Lines) and option_has(option, QStyle.StateFlag.State_MouseOver):
            draw_plate(painter, box, colour("raised", 0.5))
        painter.translate(box.topLeft())
        drawing.draw(painter)
        if option_has(option, QStyle.StateFlag.State_HasFocus):
            draw_plate(painter, box.translated(-box.topLeft()), None, colour("muted"))
        painter.restore()


class LogView(QListWidget):
    """It lays out only enough to fill itself, and more whenever it is scrolled to the end.

    Of each record it shows, and searches, only what can be read from its `viewpoint`.
    """

    def __init__(self, log: Log) -> None:
        super().__init__()
        self.records: list[Record] = []
        self.drawings: list[Drawing] = []
        self.viewpoint: Viewpoint | None = None
        self._log = log
        self._words = ""
        self._open: set[str] = set()
        self._rest: Iterator[Record] = iter(())
        self._kept: dict[tuple[object, ...], Drawing] = {}
        self._width = 0
        self.setAccessibleName("Log")
        self.setProperty("surface", "clear")
        self.setItemDelegate(_Delegate(self))
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setMouseTracking(True)
        self.setMinimumHeight(48)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(20)
        self.verticalScrollBar().valueChanged.connect(self._on_scroll)
        self.clicked.connect(lambda index: self._toggle(index.row()))

    def search(self, words: str) -> None:
        self._words = words
        self.scrollToTop()
        self.refresh()

    def show_latest(self, step: str) -> None:
        self._open = {step}
        self.scrollToTop()
        self.refresh()

    def refresh(self) -> None:
        self._width = self.width() - _SCROLL_BAR
        self._rest = self._log.newest(self._words, self.viewpoint)
        shown, self.records, self.drawings = self.drawings, [], []
        earlier, self._kept = self._kept, {}
        self._fill(self.verticalScrollBar().value() + self.height(), earlier)
        if self.drawings == shown:
            return
        while self.count() > len(self.records):
            self.takeItem(self.count() - 1)
        self.doItemsLayout()  # Qt would wait, and paint once before it and once after

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        is_taller = event.size().height() > event.oldSize().height()
        if is_taller or self._width != self.width() - _SCROLL_BAR:
            self.refresh()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.drawings:
            self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and self.currentRow() >= 0:
            self._toggle(self.currentRow())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.records:
            words = "Nothing matches" if self._words else "Rolls and changes are logged here"
            with painting(self.viewport()) as painter:
                draw_line(
                    painter, QRect(0, 0, self._width, px(48)), words, "small", "muted", CENTRE
                )

    def _fill(self, down_to: int, earlier: dict[tuple[object, ...], Drawing]) -> None:
        manner = (self._width, look.scheme, look.scale, look.marks_every_stand_in, date.today())
        height = sum(drawing.height for drawing in self.drawings)
        while height <= down_to and (record := next(self._rest, None)):
            is_undone, is_open = self._log.is_undone(record.step), record.step in self._open
            told = tuple((event.text, event.against, event.detail) for event in record.events)
            key = (record.step, record.at, told, is_undone, is_open, bool(self._words), manner)
            drawing = self._kept[key] = earlier.get(key) or self._lay_out(record)
            item = self.item(len(self.records)) or QListWidgetItem(self)
            item.setSizeHint(QSize(0, drawing.height))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, drawing.in_words)
            item.setToolTip(tip("\n".join(drawing.cut)))
            self.records.append(record)
            self.drawings.append(drawing)
            height += drawing.height

    def _lay_out(self, record: Record) -> Drawing:
        result = result_of(record, is_undone=self._log.is_undone(record.step))
        if record.step in self._open:
            return CardDrawing(result, self._width)
        return Lines(result, self._width, is_folded=not self._words)

    def _toggle(self, position: int) -> None:
        self._open ^= {self.records[position].step}
        self.refresh()

    def _on_scroll(self, position: int) -> None:
        if position == self.verticalScrollBar().maximum() > 0:
            self._fill(position + 2 * self.height(), {})
