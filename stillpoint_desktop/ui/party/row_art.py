"""The pictures that a row of the party's list is made of."""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from math import ceil
from typing import Literal

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPolygonF

from stillpoint_desktop.base.wording import number
from stillpoint_desktop.games.play.roster import Vital
from stillpoint_desktop.ui.play.chips import Chip
from stillpoint_desktop.ui.theme.icons import drawing
from stillpoint_desktop.ui.theme.theme import colour, look, px
from stillpoint_desktop.ui.widgets.gauge import draw_gauge
from stillpoint_desktop.ui.widgets.ornaments import has_emblem
from stillpoint_desktop.ui.widgets.painting import (
    CENTRE,
    SMOOTH,
    draw_line,
    draw_plate,
    draw_stand_in_mark,
    text_width,
)

CROSS_WIDTH = 24
_TALL = 44  # from this height a row has larger type
_CHIP_MARGIN, _ARROW = 6, 12


def tinted(ground: str, hue: str, share: float) -> QColor:
    return _tinted(ground, hue, share, look.scheme)


@cache
def _tinted(ground: str, hue: str, share: float, _scheme: str) -> QColor:
    under, over = colour(ground), colour(hue)
    pairs = (under.red(), over.red()), (under.green(), over.green()), (under.blue(), over.blue())
    red, green, blue = (round(a + (b - a) * share) for a, b in pairs)
    return QColor(red, green, blue)


def stamper(painter: QPainter, ground: QColor) -> Callable[..., None]:
    """Its `stamp(box, draw, *what)` does as `draw(painter, box, *what)`, from a kept picture."""
    setting = (ground.rgb(), painter.device().devicePixelRatioF(), look.scheme, look.scale)

    def stamp(box: QRect, draw: Callable[..., None], *what: Hashable) -> None:
        x, y, width, height = box.x(), box.y(), box.width(), box.height()
        painter.drawPixmap(x, y, _picture(draw, what, width, height, *setting))

    return stamp


@lru_cache(maxsize=384)
def _picture(
    draw: Callable[..., None],
    what: tuple[Hashable, ...],
    width: int,
    height: int,
    ground: int,
    ratio: float,
    *_look: Hashable,
) -> QPixmap:
    picture = QPixmap(max(1, ceil(width * ratio)), ceil(height * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(QColor(ground))
    with QPainter(picture) as painter:
        painter.setRenderHints(SMOOTH)
        draw(painter, QRectF(0, 0, width, height), *what)
    return picture


def _square(box: QRectF, side: float) -> QRectF:
    return QRectF(box.center().x() - side / 2, box.center().y() - side / 2, side, side)


def draw_icon(painter: QPainter, box: QRectF, name: str, hue: str) -> None:
    drawing(name, hue).render(painter, _square(box, px(16)))


def draw_crosshair(painter: QPainter, box: QRectF, is_target: bool) -> None:
    if is_target:
        draw_plate(painter, _square(box, px(26)), colour("wounds"), radius=px(13))
    draw_icon(painter, box, "crosshair", "on_accent" if is_target else "muted")


def draw_figure(painter: QPainter, box: QRectF, figure: str, is_marked: bool) -> None:
    role = "figure" if box.height() >= px(_TALL) else "strong"
    draw_line(painter, box, figure, role, "text", CENTRE)
    if is_marked:
        aside = QPointF(text_width(figure, role) / 2 + px(6), -px(4))
        draw_stand_in_mark(painter, box.center() + aside)


def draw_count(painter: QPainter, box: QRectF, count: str, hue: str) -> None:
    draw_line(painter, box, count, "strong", hue, CENTRE)


def draw_tick_box(painter: QPainter, box: QRectF, is_ticked: bool, hue: str) -> None:
    square = _square(box, px(16))
    draw_plate(painter, square, colour(hue) if is_ticked else None, colour("edge"), radius=4)
    if is_ticked:
        drawing("check", "on_accent").render(painter, square.adjusted(2, 2, -2, -2))


def draw_emblem(
    painter: QPainter, box: QRectF, emblem: str, hue: str, kind: Literal["foe", "paper", "sheet"]
) -> None:
    """The party's are round and the foes' are pointed, so colour never tells the side alone."""
    frame = _square(box, min(box.width(), box.height()) * 0.86)
    if kind == "sheet" and has_emblem(emblem):
        for _ in range(2):  # at this size its lines are finer than a pixel
            drawing("emblems", hue).render(painter, emblem, frame)
        return
    painter.setPen(QPen(colour(hue), 1.2))
    if kind == "foe":
        middle, reach = frame.center(), frame.width() / 2 + 1
        corners = ((0, -reach), (reach, 0), (0, reach), (-reach, 0))
        painter.setBrush(colour(hue, 0.14))
        painter.drawPolygon(QPolygonF([middle + QPointF(*each) for each in corners]))
    else:
        painter.drawEllipse(frame.adjusted(0.5, 0.5, -0.5, -0.5))
    sign = {"foe": "swords", "paper": "pencil", "sheet": "user-round"}[kind]
    drawing(sign, hue).render(painter, _square(frame, frame.width() * 0.48))


def _name_role(height: float) -> str:
    return "heading" if height >= px(_TALL) else "name"


def name_width(name: str, below: str, height: int) -> int:
    return max(text_width(name, _name_role(height)), text_width(below, "small")) + 2


def draw_name(painter: QPainter, box: QRectF, name: str, ink: str, below: str, tone: str) -> None:
    """In a low row a mere summary stands beside the name, if there is room for all of it."""
    role = _name_role(box.height())
    if role == "name" and tone == "muted":
        beside = box.adjusted(text_width(name, role) + px(8), px(2), -px(4), 0)
        if text_width(below, "small") <= beside.width():
            draw_line(painter, beside, below, "small", tone)
        below = ""
    up, down = (7, 9) if role == "name" else (8, 11)
    draw_line(painter, box.translated(0, -px(up) * bool(below)), name, role, ink)
    draw_line(painter, box.translated(0, px(down)), below, "small", tone)


def draw_vital(
    painter: QPainter, box: QRectF, vital: Vital, has_figure: bool, is_hot: bool
) -> None:
    is_tall = box.height() >= px(_TALL)
    role, thickness = ("figure", px(7)) if is_tall else ("strong", px(5))
    top = box.center().y() + px(9 if is_tall else 7)
    gauge = QRectF(px(10), top, box.width() - px(20), thickness)
    draw_gauge(painter, gauge, vital.shape, vital.value, vital.most, vital.colour)
    words = box.translated(0, -px(5))
    steps = words.adjusted(px(10), 0, -px(10), 0)
    painter.setPen(QPen(colour("text") if is_hot else colour("muted", 0.7), 1))
    middle, arm = round(steps.center().y()) + 0.5, px(4)
    for centre in (steps.left() + arm + 0.5, steps.right() - arm - 0.5):
        painter.drawLine(QPointF(centre - arm, middle), QPointF(centre + arm, middle))
    painter.drawLine(QPointF(centre, middle - arm), QPointF(centre, middle + arm))
    if has_figure:
        figure, most = number(vital.value), f"/{vital.most}"
        width = text_width(figure, role)
        if width + text_width(most, "small") > steps.width() - 4 * arm:
            most = ""
        words.setLeft(max(0, (box.width() - width - text_width(most, "small")) / 2))
        draw_line(painter, words, figure, role)
        draw_line(painter, words.adjusted(width, is_tall * px(2), 0, 0), most, "small", "muted")


def chip_width(chip: Chip) -> int:
    below = px(_ARROW) * chip.is_helpful + text_width(chip.note, "tiny") + px(_ARROW)
    name = text_width(chip.name, "caption")
    return 2 * _CHIP_MARGIN + (max(name, below) if chip.note else name + below)


def draw_chip(painter: QPainter, box: QRectF, chip: Chip, is_hot: bool) -> None:
    """Its name over its time left. The cross, and the arrow of one that helps, are by the time."""
    hue, inset, sign = chip.hue, (box.height() - px(28)) // 2, px(_ARROW)
    box = box.adjusted(0, inset, 0, -inset)
    draw_plate(painter, box, colour(hue, 0.26 if is_hot else 0.12), colour(hue, 0.6), radius=7)
    words = box.adjusted(_CHIP_MARGIN, 0, -_CHIP_MARGIN, 0)
    below = words.translated(0, px(6) * bool(chip.note))
    top = below.center().y() - sign / 2
    drawing("x", "muted").render(painter, QRectF(below.right() - sign + 2, top, sign, sign))
    if chip.is_helpful:
        drawing("control-up", hue).render(painter, QRectF(below.left() - 2, top, sign, sign))
    below.adjust(sign * chip.is_helpful, 0, -sign, 0)
    name = words.translated(0, -px(6)) if chip.note else below
    draw_line(painter, name, chip.name, "caption", "muted" if chip.is_faded else "text")
    draw_line(painter, below, chip.note, "tiny", "muted")
