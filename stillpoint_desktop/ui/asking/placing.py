"""Where a question's card goes, and the shadow and pointer around it."""

from PySide6.QtCore import QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from stillpoint_desktop.ui.theme.theme import accent_name, colour, look
from stillpoint_desktop.ui.widgets.painting import draw_plate, painting

_POINTER, _SHADOW = 9, 18


def beside(size: QSize, control: QRect, room: QRect) -> QRect:
    """Below the control, or else above it, or else to its side."""
    box = QRect(QPoint(), size)
    box.moveCenter(control.center())
    if control.bottom() + _POINTER + size.height() <= room.bottom():
        box.moveTop(control.bottom() + _POINTER + 1)
    elif control.top() - _POINTER - size.height() >= room.top():
        box.moveBottom(control.top() - _POINTER - 1)
    elif control.left() - _POINTER - size.width() >= room.left():
        box.moveRight(control.left() - _POINTER - 1)
    else:
        box.moveLeft(control.right() + _POINTER + 1)
    return within(box, room)


def resized(box: QRect, size: QSize, room: QRect) -> QRect:
    """It keeps its top and its middle, so that a form does not jump about as it is answered."""
    return within(QRect(box.topLeft() + QPoint((box.width() - size.width()) // 2, 0), size), room)


def within(box: QRect, room: QRect) -> QRect:
    left = max(room.left(), min(box.left(), room.right() + 1 - box.width()))
    top = max(room.top(), min(box.top(), room.bottom() + 1 - box.height()))
    return QRect(QPoint(left, top), box.size())


class Backdrop(QWidget):
    """It lets every click through. A page can be `dimmed` behind the card."""

    def __init__(self, card: QWidget) -> None:
        super().__init__(card.parentWidget())
        self._card = card
        self._dimmed = QRect()
        self._control: QRect | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def surround(self, control: QRect | None, dimmed: QRect) -> None:
        self._control, self._dimmed = control, dimmed
        reach = _SHADOW + 8
        self.setGeometry(self._card.geometry().adjusted(-reach, -reach, reach, reach) | dimmed)
        self.stackUnder(self._card)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        card = self._card.geometry()
        with painting(self) as painter:
            painter.translate(-self.pos())
            painter.fillRect(self._dimmed, colour("ground", 0.6))
            shade = QColor(0, 0, 0, 18 if look.scheme == "dark" else 6)
            for by in range(3, _SHADOW + 1, 3):
                draw_plate(painter, card.adjusted(-by, 4 - by, by, 4 + by), shade, radius=12 + by)
            painter.setBrush(colour(accent_name(self._card)))
            painter.drawPolygon(self._pointer(card))

    def _pointer(self, card: QRect) -> QPolygonF:
        control = self._control
        if control is None or not card.left() + 20 < control.center().x() < card.right() - 20:
            return QPolygonF()
        is_below = card.top() > control.bottom()
        if not is_below and card.bottom() >= control.top():
            return QPolygonF()
        x, base = control.center().x(), card.top() if is_below else card.bottom() + 1
        tip = base + (1 - _POINTER if is_below else _POINTER - 1)
        corners = ((x - _POINTER, base), (x, tip), (x + _POINTER, base))
        return QPolygonF([QPointF(*corner) for corner in corners])
