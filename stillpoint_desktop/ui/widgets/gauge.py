"""A level drawn as a bar, a wall, pips or boxes, at any size."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from stillpoint_desktop.games.trackers import Shape
from stillpoint_desktop.ui.theme.theme import colour
from stillpoint_desktop.ui.widgets.painting import draw_plate

MOST_MARKS = 14
_BLOCKS = 10


def marks_in(box: QRectF, shape: Shape, most: int) -> list[QRectF]:
    """Its pips or boxes. Where there are too many to count, a bar takes their place."""
    if shape in ("bar", "blocks") or not 0 < most <= MOST_MARKS:
        return []
    pitch = box.width() / most
    width = pitch * 0.8
    if shape == "pips":
        pitch = min(pitch, box.height() * 1.5)
        width = min(box.height(), pitch * 0.9)
    return [QRectF(box.left() + nth * pitch, box.top(), width, box.height()) for nth in range(most)]


def draw_gauge(
    painter: QPainter, box: QRectF, shape: Shape, value: int, most: int, colour_name: str
) -> None:
    full, empty, round_ends = colour(colour_name), colour("edge", 0.45), box.height() / 2
    share = value / max(1, value, most)
    if marks := marks_in(box, shape, most):
        radius = round_ends if shape == "pips" else round_ends / 3
        is_small = box.height() < 10  # where an outline would pass for a full mark
        for nth, mark in enumerate(marks):
            if nth < value or is_small:
                draw_plate(painter, mark, full if nth < value else empty, radius=radius)
            else:
                draw_plate(painter, mark, None, colour("edge"), 1.5, radius)
    elif shape == "blocks":
        _draw_wall(painter, box, share, colour_name)
    else:
        draw_plate(painter, box, empty, radius=round_ends)
        if value > 0:
            width = max(box.height(), box.width() * share)
            level = QRectF(box.left(), box.top(), width, box.height())
            draw_plate(painter, level, full, radius=round_ends)


def _draw_wall(painter: QPainter, box: QRectF, share: float, colour_name: str) -> None:
    """It is square, a little taller than a bar, and each block is a tenth."""
    pitch, rise = box.width() / _BLOCKS, round(box.height() / 6)
    gap, level = max(2, round(pitch / 7)), share * _BLOCKS
    for nth in range(_BLOCKS):
        left, right = (round(box.left() + each * pitch) for each in (nth, nth + 1))
        block = QRectF(left, round(box.top()) - rise, right - left - gap, box.height() + 2 * rise)
        painter.fillRect(block, colour("edge", 0.45))
        if level > nth:
            block.setWidth(max(1, block.width() * min(1, level - nth)))
            painter.fillRect(block, colour(colour_name))
