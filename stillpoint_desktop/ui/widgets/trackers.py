"""Trackers: one click for ±1, a typed amount for more, and a bar, pips or boxes to read afar."""

import re
from typing import Literal

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractSlider, QFrame, QSizePolicy

from stillpoint_desktop.base.wording import number, plain_dashes
from stillpoint_desktop.ui.theme.theme import colour, px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.fields import LineField
from stillpoint_desktop.ui.widgets.layouts import column, row
from stillpoint_desktop.ui.widgets.numbers import NumberButton
from stillpoint_desktop.ui.widgets.painting import draw_plate, painting, text_width
from stillpoint_desktop.ui.widgets.text import ElidedLabel, label, restyle, show_hint, tip

Shape = Literal["bar", "pips", "boxes"]
_MOST_MARKS = 14
_HOW_TO_TYPE = "Type −5 to lose, +2 to gain, or 12 to set."


def typed_change(typed: str, current: int) -> int | None:
    """A signed number is a change, and a bare one is the new value."""
    match = re.fullmatch(r"\s*([+-]?)\s*([0-9]{1,9})\s*", plain_dashes(typed))
    if match is None:
        return None
    return int(match[1] + match[2]) - (0 if match[1] else current)


class AmountField(LineField):
    """Shows a value, and takes a change or a new value in its place."""

    changed = Signal(int)

    def __init__(self, name: str, role: str = "number") -> None:
        super().__init__(name)
        self._value, self._role = 0, role
        self.setProperty("role", role)
        self.setProperty("kind", "bare")
        self.setToolTip(tip(_HOW_TO_TYPE))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.editingFinished.connect(self._finish)
        self.textChanged.connect(self.updateGeometry)

    def show_value(self, value: int) -> None:
        self._value = value
        self.show_text(number(value))

    def sizeHint(self) -> QSize:
        width = text_width(self.text()[:10], self._role) + 14
        return QSize(max(32, width), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if not self.isModified():
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.deselect()

    def _finish(self) -> None:
        if not self.isModified():
            return
        change = typed_change(self.text(), self._value)
        self.setText(number(self._value))
        if change is None:
            show_hint(self, _HOW_TO_TYPE)
        elif change:
            self.changed.emit(change)
        if self.hasFocus():
            self.selectAll()


class Meter(QAbstractSlider):
    """A click on a pip fills up to it; one on the last full pip empties it."""

    changed = Signal(int)

    def __init__(self, name: str, shape: Shape, colour_name: str) -> None:
        super().__init__()
        self._shape, self._colour = shape, colour_name
        self.setAccessibleName(name)
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_level(self, value: int, most: int) -> None:
        with QSignalBlocker(self):
            self.setRange(0, max(0, min(most, 2**30)))
            self.setValue(max(0, min(value, self.maximum())))

    def sizeHint(self) -> QSize:
        return QSize(48, 32)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            full, edge = colour(self._colour), colour("edge")
            for index, box in enumerate(self._marks()):
                radius = box.width() / 2 if self._shape == "pips" else 3
                is_full = index < self.value()
                draw_plate(
                    painter, box, full if is_full else None, full if is_full else edge, 1.5, radius
                )
            if not self._marks():
                bar = QRectF(2, self.height() / 2 - 6, self.width() - 4, 12)
                draw_plate(painter, bar, colour("raised"), radius=6)
                if self.value():
                    bar.setWidth(max(12, bar.width() * self.value() / self.maximum()))
                    draw_plate(painter, bar, full, radius=6)
            if self.hasFocus():
                draw_plate(painter, self.rect(), None, colour("text"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for count, box in enumerate(self._marks(), start=1):
            if box.left() - 2 <= event.position().x() <= box.right() + 2:
                self.changed.emit(count - self.value() or -1)
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Plus):
            self.changed.emit(1)
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Down, Qt.Key.Key_Minus):
            self.changed.emit(-1)
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _marks(self) -> list[QRectF]:
        count = self.maximum()
        if self._shape == "bar" or not 0 < count <= _MOST_MARKS:
            return []
        pitch = min(px(26), (self.width() - 2) / count)
        width = pitch * 0.8
        height = width if self._shape == "pips" else 18
        top = (self.height() - height) / 2
        return [QRectF(2 + index * pitch, top, width, height) for index in range(count)]


class Tracker(QFrame):
    """A card for one changing number. `changed` carries the amount gained, or lost if negative.

    With a shape it has a meter and a maximum, which `maximum` explains; without, it is a counter.
    """

    changed = Signal(int)

    def __init__(self, name: str, shape: Shape | None = None, colour_name: str = "muted") -> None:
        super().__init__()
        self.setProperty("surface", "card")
        self.amount = AmountField(name, "number" if shape else "figure")
        self.maximum = NumberButton("strong", prefix="/ ")
        self.meter = Meter(f"{name} track", shape or "bar", colour_name)
        self.note = ElidedLabel(role="small")
        self.less = button(
            f"Lower {name}", lambda: self.changed.emit(-1), kind="icon", icon="minus"
        )
        self.more = button(f"Raise {name}", lambda: self.changed.emit(1), kind="icon", icon="plus")
        self.amount.changed.connect(self.changed)
        self.meter.changed.connect(self.changed)
        if shape:
            words = column(label(name.upper(), "caption", tone=colour_name), self.note, gap=0)
            top = row(words, self.amount, self.maximum, gap=0, grows=words)
            top.setContentsMargins(8, 0, 0, 0)
            box = column(top, row(self.less, self.meter, self.more, gap=2), gap=0, margin=4)
        else:
            title = ElidedLabel(name.upper(), "caption")
            title.setAlignment(Qt.AlignmentFlag.AlignCenter)
            box = column(title, row(self.less, None, self.amount, None, self.more, gap=0), gap=0)
            box.setContentsMargins(2, 8, 2, 2)
        self.setLayout(box)

    def show_amount(self, value: int, most: int = 0, note: str = "", tone: str = "muted") -> None:
        self.amount.show_value(value)
        self.meter.show_level(value, most)
        self.note.setText(note)
        self.note.setToolTip(tip(note))
        restyle(self.note, "tone", tone)
