"""Trackers: one click for ±1, a typed amount for more, and a bar, pips or boxes to read afar."""

from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractSlider, QFrame, QSizePolicy

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.typed_numbers import plain_number_text, read_whole, two_readings
from stillpoint_desktop.base.wording import MINUS, number, signed
from stillpoint_desktop.games.trackers import Shape
from stillpoint_desktop.rules.questions import dice_in
from stillpoint_desktop.ui.theme.theme import colour, px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.committing import Committing, decimal_mark
from stillpoint_desktop.ui.widgets.fields import LineField
from stillpoint_desktop.ui.widgets.gauge import MOST_MARKS, draw_gauge, marks_in
from stillpoint_desktop.ui.widgets.layouts import column, row
from stillpoint_desktop.ui.widgets.numbers import NumberButton
from stillpoint_desktop.ui.widgets.painting import draw_plate, painting, text_width
from stillpoint_desktop.ui.widgets.text import ElidedLabel, label, restyle, tip

_PITCH = 26
_HOW_TO_TYPE = "Type −5 to lose, +2 to gain, or 12 to set. Dice work too, as in −1d6."


class AmountField(Committing, LineField):
    """Shows a value. A signed amount or dice are a change, and a bare number is the new value.

    `changed` carries a number, or dice such as "-1d6".
    """

    changed = Signal(object)
    takes_words = False

    def __init__(self, name: str, role: str = "number") -> None:
        super().__init__(name)
        self._value, self._role = 0, role
        self._is_edited_in_place = False
        self.setProperty("role", role)
        self.setProperty("kind", "bare")
        self.setToolTip(tip(_HOW_TO_TYPE))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.textChanged.connect(self.updateGeometry)
        self.left.connect(self._give_up_focus)

    def show_value(self, value: int) -> None:
        self._value = value
        self.show_text(number(value))

    def set_role(self, role: str) -> None:
        self._role = role
        restyle(self, "role", role)
        self.updateGeometry()

    def take(self, text: str) -> None:
        plain = plain_number_text(text)
        has_own_minus = self._is_edited_in_place and text.startswith(MINUS)
        sign = 0 if has_own_minus else {"+": 1, "-": -1}.get(plain[:1], 0)
        if dice := dice_in(plain[abs(sign) :]):
            if not sign:
                raise UserError(f"Type {MINUS}{dice} to lose that much, or +{dice} to gain it.")
            self.changed.emit(dice if sign > 0 else f"-{dice}")
            return
        amount = read_whole(text, decimal_mark=decimal_mark())
        if sign < 0 and "+" in plain:
            whole_loss = -read_whole(plain[1:], decimal_mark=decimal_mark())
            raise two_readings(text, signed(whole_loss), signed(amount))
        if change := amount if sign else amount - self._value:
            self.changed.emit(change)

    def _give_up_focus(self) -> None:
        """Or a stray digit, long after, would replace the value."""
        if (parent := self.parentWidget()) and self.hasFocus():
            parent.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.is_pending or self.selectedText() == self.text():
            self._is_edited_in_place = self._value < 0 and self.selectedText() != self.text()
        super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        width = text_width(self.text()[:10], self._role) + 14
        return QSize(max(32, width), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class Meter(QAbstractSlider):
    """A click on a pip fills up to it; one on the last full pip empties it."""

    changed = Signal(object)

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

    def full_width(self) -> int:
        """More would only part the last mark from the button that follows it."""
        return px(_PITCH) * (len(self._marks()) or MOST_MARKS) + 2

    def sizeHint(self) -> QSize:
        return QSize(48, 32)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            level = (self._shape, self.value(), self.maximum(), self._colour)
            draw_gauge(painter, self._box(), *level)
            if self.hasFocus():
                draw_plate(painter, self.rect(), None, colour("text"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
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
        return marks_in(self._box(), self._shape, self.maximum())

    def _box(self) -> QRectF:
        width, height = self.width() - 4.0, 12.0
        if marks_in(QRectF(), self._shape, self.maximum()):
            width = min(width, px(_PITCH) * self.maximum())
            height = width / self.maximum() * 0.8 if self._shape == "pips" else 18
        return QRectF(2, (self.height() - height) / 2, width, height)


class Tracker(QFrame):
    """A card for one changing number. `changed` carries the amount gained, or lost if negative.

    With a shape it has a meter and a maximum, which `maximum` explains; without, it is a counter.
    """

    changed = Signal(object)

    def __init__(self, name: str, shape: Shape | None = None, colour_name: str = "muted") -> None:
        super().__init__()
        self.setProperty("surface", "clear" if shape else "card")
        self.amount = AmountField(name, "number" if shape else "figure")
        self.maximum = NumberButton("strong", prefix="/ ")
        self.meter = Meter(f"{name} track", shape or "bar", colour_name)
        self.note = ElidedLabel(role="small")
        self.less, self.more = (
            button(
                f"{verb} {name}",
                partial(self.changed.emit, by),
                kind="icon",
                icon=icon,
                is_rapid=True,
            )
            for verb, by, icon in (("Lower", -1, "minus"), ("Raise", 1, "plus"))
        )
        self.amount.changed.connect(self.changed)
        self.meter.changed.connect(self.changed)
        if shape:
            title = label(name, "name", tone=colour_name)
            title.setContentsMargins(2, 0, 8, 0)
            self.note.setMinimumWidth(px(24))  # for its tooltip, at the least
            top = row(self.amount, self.maximum, title, self.note, gap=0, grows=self.note)
            gauge = row(self.less, self.meter, self.more, gap=2, grows=self.meter)
            gauge.addStretch()
            box = column(top, gauge, gap=0)
        else:
            title = ElidedLabel(name.upper(), "caption")
            title.setAlignment(Qt.AlignmentFlag.AlignCenter)
            box = column(title, row(self.less, None, self.amount, None, self.more, gap=0), gap=0)
            box.setContentsMargins(2, 4, 2, 0)
        self.setLayout(box)

    def fold(self, is_compact: bool) -> None:
        self.amount.set_role("figure" if is_compact else "number")

    def show_amount(self, value: int, most: int = 0, note: str = "", tone: str = "muted") -> None:
        self.amount.show_value(value)
        self.meter.show_level(value, most)
        self.meter.setMaximumWidth(self.meter.full_width())
        self.note.setText(note)
        self.note.setToolTip(tip(note))
        restyle(self.note, "tone", tone)
