"""A vital drawn as a bar, pips or boxes, at any size."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from stillpoint_desktop.games.play.roster import Vital
from stillpoint_desktop.ui.theme.theme import colour
from stillpoint_desktop.ui.widgets.painting import draw_plate

_MOST_MARKS, _BLOCKS = 12, 10


def draw_gauge(painter: QPainter, box: QRectF, vital: Vital) -> None:
    shape = vital.shape
    full, empty, round_ends = colour(vital.colour), colour("edge", 0.45), box.height() / 2
    if shape == "blocks":
        _draw_blocks(painter, box, vital)
        return
    if shape == "bar" or not 0 < vital.most <= _MOST_MARKS:
        draw_plate(painter, box, empty, radius=round_ends)
        if vital.value > 0:
            width = box.width() * vital.value / max(vital.value, vital.most)
            level = QRectF(box.left(), box.top(), max(box.height(), width), box.height())
            draw_plate(painter, level, full, radius=round_ends)
        return
    pitch = box.width() / vital.most
    if shape == "pips":
        pitch = min(pitch, box.height() * 1.5)
    width = min(box.height(), pitch * 0.9) if shape == "pips" else pitch * 0.85
    for index in range(vital.most):
        mark = QRectF(box.left() + index * pitch, box.top(), width, box.height())
        radius = round_ends if shape == "pips" else round_ends / 3
        draw_plate(painter, mark, full if index < vital.value else empty, radius=radius)


def _draw_blocks(painter: QPainter, box: QRectF, vital: Vital) -> None:
    """A wall, as on the sheet: square, a little taller than a bar, and each block a tenth."""
    pitch, rise = box.width() / _BLOCKS, round(box.height() / 4)
    gap, level = max(2, round(pitch / 7)), vital.value / max(1, vital.most) * _BLOCKS
    for nth in range(_BLOCKS):
        left, right = (round(box.left() + each * pitch) for each in (nth, nth + 1))
        block = QRectF(left, round(box.top()), right - left - gap, box.height() + rise)
        painter.fillRect(block, colour("edge", 0.45))
        if level > nth:
            block.setWidth(max(1, block.width() * min(1, level - nth)))
            painter.fillRect(block, colour(vital.colour))
