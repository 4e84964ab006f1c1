"""A roll in little room: its name over its odds, and the target beside them."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent

from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.games.play.requests import Request
from stillpoint_desktop.ui.play.roll_button import RollButton
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.theme.icons import drawing
from stillpoint_desktop.ui.theme.theme import accent_name, colour, px
from stillpoint_desktop.ui.widgets.painting import (
    RIGHT,
    draw_line,
    painting,
    stamp_plate,
    text_width,
)

_MARGIN, _ICON, _LONGEST = 8, 22, 28


class RollTile(RollButton):
    """One that `leads` is in the accent's colour. `note` goes before the odds."""

    def __init__(self, session: Session, request: Callable[[], Request], icon: str = "") -> None:
        super().__init__(session, "", request)
        self._icon = icon
        self._role = "strong" if icon else "caption"
        self._words = ("", "", "")

    def show_roll(self, title: str, name: str, note: str = "", *, leads: bool = False) -> None:
        self.refresh()
        below = " · ".join(filter(None, [shortened(note, _LONGEST), self._odds()]))
        words = (shortened(title, _LONGEST), below, self._target())
        self.setAccessibleName(name)
        if (words, leads) != (self._words, self.leads):
            self._words, self.leads = words, leads
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        title, below, target = self._words
        words = max(text_width(title, self._role), text_width(below, "tiny"))
        width = (
            px(_ICON) * bool(self._icon)
            + words
            + px(6)
            + text_width(target, "figure")
            + 2 * _MARGIN
        )
        return QSize(ceil(width / 8) * 8, px(32))

    def paintEvent(self, event: QPaintEvent) -> None:
        (title, below, target), accent = self._words, accent_name(self)
        is_hot = self.underMouse()
        fill = colour("raised" if is_hot else "card")
        if self.leads:
            fill = colour(accent, 0.3 if is_hot else 0.18)
        edge = colour("text" if self.hasFocus() else accent if self.leads else "edge")
        box = self.rect().adjusted(_MARGIN, 0, -_MARGIN, 0)
        with painting(self) as painter:
            stamp_plate(painter, self.rect(), fill, edge, 1 + self.hasFocus(), 6)
            if self._icon:
                sign = QRectF(box.left(), (self.height() - px(16)) / 2, px(16), px(16))
                drawing(self._icon, accent if self.leads else "muted").render(painter, sign)
                box.setLeft(box.left() + px(_ICON))
            draw_line(painter, box, target, "figure", "text", RIGHT)
            box.setRight(box.right() - text_width(target, "figure"))
            draw_line(painter, box.translated(0, -px(6) * bool(below)), title, self._role)
            draw_line(painter, box.translated(0, px(7)), below, "tiny", accent)
