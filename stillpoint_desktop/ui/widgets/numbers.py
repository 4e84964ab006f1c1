"""Numbers that open their explanation, by click or keyboard."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.ui.theme.theme import colour, px
from stillpoint_desktop.ui.widgets.buttons import DrawnButton
from stillpoint_desktop.ui.widgets.explanation import Adjuster, ExplanationPopup, in_words
from stillpoint_desktop.ui.widgets.painting import (
    CENTRE,
    RIGHT,
    draw_button_plate,
    draw_line,
    draw_stand_in_mark,
    line_height,
    painting,
    text_width,
)
from stillpoint_desktop.ui.widgets.sources import has_own_mark
from stillpoint_desktop.ui.widgets.text import tip


class NumberButton(DrawnButton):
    """A bare number, with a caption before it if it has one.

    One that `stands_alone`, with no mark on a card to speak for it, marks its own stand-ins.
    """

    stands_alone = False

    def __init__(self, role: str = "figure", title: str = "", prefix: str = "") -> None:
        super().__init__()
        self.explained: Explained | None = None
        self._role, self._title, self._prefix = role, title, prefix
        self._adjuster: Adjuster | None = None
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._explain)

    def show_number(self, explained: Explained, adjuster: Adjuster | None = None) -> None:
        self._adjuster = adjuster
        if explained != self.explained:
            self.explained = explained
            self.setAccessibleName(f"{explained.label}: {explained.text}")
            self.setToolTip(tip(in_words(explained)))
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        width = self._title_width() + text_width(self._figure(), self._role) + self._mark_width()
        return QSize(max(32, width + 12), max(32, line_height(self._role) + 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_button_plate(painter, self, rest="")
            box = self.rect().adjusted(6, 0, -6 - self._mark_width(), 0)
            draw_line(painter, box, self._title, "small", "muted")
            box.setLeft(box.left() + self._title_width())
            draw_line(painter, box, self._figure(), self._role, "text", CENTRE)
            if self._mark_width():
                draw_stand_in_mark(painter, QPointF(box.right() + px(7), self.height() / 2 - px(4)))

    def _figure(self) -> str:
        return self._prefix + self.explained.text if self.explained else "–"

    def _title_width(self) -> int:
        return text_width(self._title, "small") + px(4) if self._title else 0

    def _mark_width(self) -> int:
        is_alone = self.stands_alone and self.explained and self.explained.has_stand_in
        return px(11) if is_alone or has_own_mark(self.explained) else 0

    def _explain(self) -> None:
        if self.explained:
            ExplanationPopup(self, self.explained, self._adjuster).open()


class NumberLine(NumberButton):
    """A number at the right of its label, for lists."""

    def __init__(self) -> None:
        super().__init__("strong")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = self.rect().adjusted(6, 0, -px(16), 0)
        with painting(self) as painter:
            painter.fillRect(6, self.height() - 1, self.width() - 12, 1, colour("line"))
            draw_button_plate(painter, self, rest="")
            draw_line(painter, box, self._figure(), "strong", "text", RIGHT)
            if self._mark_width():
                draw_stand_in_mark(painter, QPointF(box.right() + px(8), self.height() / 2))
            box.setRight(box.right() - text_width(self._figure(), "strong") - 4)
            title = self.explained.label if self.explained else ""
            fits = text_width(title, "body") <= box.width()
            draw_line(painter, box, title, "body" if fits else "small")
