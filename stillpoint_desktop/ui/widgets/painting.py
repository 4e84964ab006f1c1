"""Strokes that drawn widgets share."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import ceil
from typing import Any, cast

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPolygonF, QRegion
from PySide6.QtWidgets import QAbstractButton, QStyle, QStyleOption, QWidget

from stillpoint_desktop.ui.theme.theme import accent_name, colour, font, look, metrics, px
from stillpoint_desktop.ui.widgets.cut_text import note_cut

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


class _WidgetPainter(QPainter):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.widget = widget


@contextmanager
def painting(widget: QWidget) -> Iterator[QPainter]:
    with _WidgetPainter(widget) as painter:
        painter.setRenderHints(SMOOTH)
        yield painter


def line_height(role: str) -> int:
    return metrics(role).height()


def text_width(text: str, role: str) -> int:
    return _width(text, role, look.scale)


@lru_cache(maxsize=1024)
def _width(text: str, role: str, _scale: float) -> int:
    return metrics(role).horizontalAdvance(text) + 2


@lru_cache(maxsize=1024)
def _fitted(text: str, role: str, width: int, _scale: float) -> str:
    """Measuring a line takes as long as drawing it, and most are drawn again and again."""
    line = " ".join(text.splitlines())
    return metrics(role).elidedText(line, Qt.TextElideMode.ElideRight, width)


def draw_line(
    painter: QPainter,
    box: QRect | QRectF,
    text: str,
    role: str = "body",
    colour_name: str = "text",
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line of text, shortened to fit. In an item view, the model must have it as a tooltip."""
    shown = _fitted(text[:500], role, int(box.width()), look.scale)
    if shown != text and isinstance(painter, _WidgetPainter):
        note_cut(painter.widget, painter.transform().mapRect(QRectF(box)).toRect(), text)
    painter.setFont(font(role))
    painter.setPen(colour(colour_name))
    painter.drawText(QRectF(box), align, shown)


def draw_plate(
    painter: QPainter,
    box: QRect | QRectF,
    fill: QColor | None,
    edge: QColor | None = None,
    width: float = 1,
    radius: float = 8,
) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.setPen(Qt.PenStyle.NoPen if edge is None else QPen(edge, width))
    inset = width / 2
    painter.drawRoundedRect(QRectF(box).adjusted(inset, inset, -inset, -inset), radius, radius)


def stamp_plate(
    painter: QPainter, box: QRect, fill: QColor, edge: QColor, width: float = 1, radius: float = 8
) -> None:
    """As `draw_plate`, from a kept picture: a smooth outline is slow, and these come in dozens."""
    style = (fill.rgba(), edge.rgba(), width, radius, painter.device().devicePixelRatioF())
    rim = ceil(radius)
    middle = box.adjusted(rim, 3, -rim, -3)  # filling it is far quicker than blending the picture
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(middle, fill)
    painter.setClipRegion(QRegion(box).subtracted(QRegion(middle)))
    painter.drawPixmap(box.topLeft(), _plate(box.width(), box.height(), *style))
    painter.restore()


@lru_cache(maxsize=32)
def _plate(
    across: int, down: int, fill: int, edge: int, width: float, radius: float, scale: float
) -> QPixmap:
    picture = blank_picture(across, down, scale)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        colours = QColor.fromRgba(fill), QColor.fromRgba(edge)
        draw_plate(painter, QRect(0, 0, across, down), *colours, width, radius)
    return picture


def blank_picture(width: int, height: int, pixel_ratio: float) -> QPixmap:
    picture = QPixmap(ceil(width * pixel_ratio), ceil(height * pixel_ratio))
    picture.setDevicePixelRatio(pixel_ratio)
    picture.fill(Qt.GlobalColor.transparent)
    return picture


def draw_button_plate(painter: QPainter, button: QAbstractButton, rest: str = "line") -> None:
    """The ground of a drawn button, with its hover, chosen and focus states."""
    accent = accent_name(button)
    is_hot = button.isEnabled() and (button.underMouse() or button.isDown())
    if rest or is_hot:
        fill = colour("raised" if is_hot else "card")
        draw_plate(painter, button.rect(), fill, colour(rest) if rest else None)
    if button.isChecked():
        draw_plate(painter, button.rect(), colour(accent, 0.08), colour(accent), 2)
    if button.hasFocus():
        draw_focus_ring(painter, button.rect())


def draw_focus_ring(painter: QPainter, box: QRect) -> None:
    """Dotted, unlike the outline of what is chosen."""
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(colour("text"), 1.5, Qt.PenStyle.DotLine))
    painter.drawRoundedRect(QRectF(box).adjusted(2.5, 2.5, -2.5, -2.5), 6, 6)


def draw_stand_in_mark(painter: QPainter, centre: QPointF, size: int = 4) -> None:
    reach = px(size)
    corners = [(0, -reach), (reach, 0), (0, reach), (-reach, 0)]
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(colour("hush"), 1.3))
    painter.drawPolygon(QPolygonF([centre + QPointF(x, y) for x, y in corners]))


def option_rect(option: QStyleOption) -> QRect:
    """The 6.8 type stubs lack a style option's fields."""
    return QRect(cast("Any", option).rect)


def option_has(option: QStyleOption, state: QStyle.StateFlag) -> bool:
    return bool(cast("Any", option).state & state)
