"""The line art of a book's page: emblems, medallions and rules."""

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from stillpoint_desktop.ui.theme.icons import drawing
from stillpoint_desktop.ui.theme.theme import accent_name, colour, px
from stillpoint_desktop.ui.widgets.layouts import (
    STRETCH,
    Part,
    column,
    divider,
    holder,
    row,
    section,
)
from stillpoint_desktop.ui.widgets.painting import CENTRE, draw_line, painting
from stillpoint_desktop.ui.widgets.text import label

_LARGE = 40
_SIDE_HEAD = 108


def has_emblem(key: str) -> bool:
    return drawing("emblems", "text").elementExists(key)


def draw_medallion(painter: QPainter, box: QRect, emblem: str, text: str, tint: str) -> None:
    """The emblem with that id, or else the text in a ring like an emblem's."""
    if has_emblem(emblem):
        drawing("emblems", tint).render(painter, emblem, QRectF(box))
        return
    is_large = box.width() >= px(_LARGE)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for inset, width in ((1, 1.4), (px(4), 0.6))[: 1 + is_large]:
        painter.setPen(QPen(colour(tint), width))
        painter.drawEllipse(QRectF(box).adjusted(inset, inset, -inset, -inset))
    draw_line(painter, box, text, "figure" if is_large else "strong", "text", CENTRE)


class Medallion(QWidget):
    def __init__(self, side: int, emblem: str = "", text: str = "") -> None:
        super().__init__()
        self._side = side
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.show_face(emblem, text)

    def show_face(self, emblem: str = "", text: str = "") -> None:
        self.emblem, self._text = emblem, text
        self.setAccessibleDescription(text)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._side), px(self._side))

    def paintEvent(self, event: QPaintEvent) -> None:
        is_lit = self.isEnabled() and (self.emblem or self._text)
        tint = accent_name(self) if is_lit else "edge"
        with painting(self) as painter:
            draw_medallion(painter, self.rect(), self.emblem, self._text, tint)


def draw_double_rule(painter: QPainter, box: QRect, tint: str) -> None:
    """A thick line over a thin one along the foot of the box, as on a printed sheet."""
    for rise, height in ((4, 2), (0, 1)):
        painter.fillRect(box.left(), box.bottom() - rise, box.width(), height, colour(tint))


class DoubleRule(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(5)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_double_rule(painter, self.rect(), accent_name(self))


class Tailpiece(QWidget):
    """A drawing for the foot of a short page. It takes only room that is left over."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.height() - px(32), px(160))
        if side >= px(96):
            box = QRect(0, 0, side, side)
            box.moveCenter(self.rect().center())
            with painting(self) as painter:
                painter.setOpacity(0.3)
                drawing(self._name, accent_name(self)).render(painter, box)


class SideHeaded(QWidget):
    """A few controls under a hairline, with their title in the margin."""

    def __init__(
        self, title: str, *parts: Part, mark: QWidget | None = None, note: QWidget | None = None
    ) -> None:
        super().__init__()
        name = label(title, "name")
        name.setMinimumHeight(32)
        words = row(name, *([mark] if mark else []), STRETCH, gap=0)
        self._head = holder(column(words, *([note] if note else []), gap=0))
        body = column(*parts, gap=4)
        line = row(self._head, body, gap=0, grows=body)
        line.setAlignment(self._head, Qt.AlignmentFlag.AlignTop)
        self.setLayout(section(divider(), line, above=4))
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:  # the text's size, maybe
            self._fit()

    def _fit(self) -> None:
        self._head.setFixedWidth(px(_SIDE_HEAD))


def rule_off(widget: QWidget) -> None:
    """For a paint event: a hairline along the foot of a table's row."""
    with QPainter(widget) as painter:
        painter.fillRect(0, widget.height() - 1, widget.width(), 1, colour("line"))
