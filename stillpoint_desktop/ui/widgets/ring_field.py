"""A number that is typed into a medallion."""

from typing import Literal

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from stillpoint_desktop.ui.theme.theme import RING, accent_name, px
from stillpoint_desktop.ui.widgets.fields import NumberField
from stillpoint_desktop.ui.widgets.ornaments import draw_medallion
from stillpoint_desktop.ui.widgets.painting import painting

_INSET = 3


class RingField(NumberField):
    def __init__(
        self, name: str, low: int, high: int, *, kind: Literal["whole", "decimal"]
    ) -> None:
        super().__init__(name, low, high, kind=kind)
        self.setProperty("role", "figure")
        self.setProperty("kind", "bare")
        self.setProperty("shape", "ring")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setTextMargins(0, 0, self.textMargins().right() + 8, 0)

    def sizeHint(self) -> QSize:
        side = px(RING) + 2 * _INSET
        return QSize(side + self.textMargins().right(), side)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        ring = QRect(_INSET, _INSET, px(RING), px(RING))
        with painting(self) as painter:
            draw_medallion(painter, ring, "", "", accent_name(self) if self.isEnabled() else "edge")
