"""Drawn dice."""

from functools import lru_cache
from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QLabel, QSizePolicy

from stillpoint_desktop.dice.rolling import Roll
from stillpoint_desktop.ui.theme.theme import accent_name, colour, font, look, px
from stillpoint_desktop.ui.widgets.buttons import DrawnButton
from stillpoint_desktop.ui.widgets.painting import (
    CENTRE,
    SMOOTH,
    blank_picture,
    draw_button_plate,
    draw_line,
    painting,
)
from stillpoint_desktop.ui.widgets.text import tip


def _regular(corners: int) -> list[tuple[float, float]]:
    angles = (radians(360 * corner / corners) for corner in range(corners))
    return [(sin(angle), -cos(angle)) for angle in angles]


_OUTLINES: dict[int, list[tuple[float, float]]] = {
    4: [(0, -1), (1, 0.78), (-1, 0.78)],
    6: [(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)],
    8: _regular(4),
    10: [(0, -1), (0.95, -0.15), (0.95, 0.3), (0, 1), (-0.95, 0.3), (-0.95, -0.15)],
    12: [(x, y + 0.08) for x, y in _regular(5)],
    20: _regular(6),
}
_ROUND = _regular(10)


def draw_die(
    painter: QPainter, box: QRectF, sides: int, text: str, colour_name: str, *, kept: bool = True
) -> None:
    centre, reach = box.center(), min(box.width(), box.height()) / 2 - 1.5
    outline = [centre + QPointF(x, y) * reach for x, y in _OUTLINES.get(sides, _ROUND)]
    pen = QPen(colour(colour_name if kept else "edge"), 1.5)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(colour(colour_name, 0.14 if kept else 0))
    painter.drawPolygon(QPolygonF(outline))
    figures = font("strong")
    figures.setPixelSize(max(6, round(reach * min(0.85, 1.9 / max(1, len(text))))))
    figures.setStrikeOut(not kept)
    painter.setFont(figures)
    painter.setPen(colour("text" if kept else "muted"))
    painter.drawText(box.translated(0, reach * 0.22 if sides == 4 else 0), CENTRE, text)


def faces_in_words(roll: Roll) -> str:
    return ", ".join(str(die.face) + ("" if die.kept else " (dropped)") for die in roll.dice)


class DiceStrip(QLabel):
    """Each die of a roll, the dropped ones struck out. The tooltip has any that do not fit."""

    def __init__(self, side: int = 32) -> None:
        super().__init__()
        self._side = side
        self._roll: Roll | None = None
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_roll(self, roll: Roll | None) -> None:
        self._roll = roll
        words = faces_in_words(roll) if roll else ""
        self.setAccessibleName(f"Dice: {words}")
        self.setToolTip(tip(words))
        self.setHidden(not words)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        count = len(self._roll.dice) if self._roll else 0
        return QSize(min(count, 12) * (px(self._side) + 2), px(self._side))

    def minimumSizeHint(self) -> QSize:
        count = len(self._roll.dice) if self._roll else 0
        return QSize(max(px(self._side), min(count, 3) * (px(22) + 2)), px(self._side))

    def paintEvent(self, event: QPaintEvent) -> None:
        dice = self._roll.dice if self._roll else ()
        side = max(px(22), min(px(self._side), self.width() // max(1, len(dice)) - 2))
        room = max(1, self.width() // (side + 2))
        shown = dice if len(dice) <= room else dice[: max(0, room - 2)]
        with painting(self) as painter:
            for index, die in enumerate(shown):
                box = QRectF(index * (side + 2), (self.height() - side) / 2, side, side)
                draw_die(painter, box, die.sides, str(die.face), accent_name(self), kept=die.kept)
            if rest := len(dice) - len(shown):
                box = QRectF(self.rect()).adjusted(len(shown) * (side + 2), 0, 0, 0)
                draw_line(painter, box, f"+{rest}…", "small", "muted")


class DieButton(DrawnButton):
    def __init__(self, sides: int) -> None:
        super().__init__()
        self._sides = sides
        self.setAccessibleName(f"Add a d{sides}")
        self.setToolTip(tip(f"Add a d{sides}"))

    def sizeHint(self) -> QSize:
        return QSize(32, 40)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_button_plate(painter, self, rest="")
            size = self.width(), self.height(), self.devicePixelRatioF()
            painter.drawPixmap(0, 0, _picture_of_die(self._sides, *size, look.scheme))


@lru_cache(maxsize=32)
def _picture_of_die(sides: int, width: int, height: int, scale: float, _scheme: str) -> QPixmap:
    """A smooth outline is slow to draw, and the tray is painted after every action."""
    picture = blank_picture(width, height, scale)
    with QPainter(picture) as painter:
        painter.setRenderHints(SMOOTH)
        text = "%" if sides == 100 else str(sides)
        draw_die(painter, QRectF(2, 2, width - 4, height - 4), sides, text, "quick")
    return picture
