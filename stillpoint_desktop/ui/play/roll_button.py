"""A one-click roll that shows its target and exact odds beforehand."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QContextMenuEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from stillpoint_desktop.base.wording import percent
from stillpoint_desktop.games.play.requests import Request
from stillpoint_desktop.rules.explained import Explained
from stillpoint_desktop.rules.questions import RollQuestion
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.theme.theme import accent_name, colour, px
from stillpoint_desktop.ui.widgets.buttons import DrawnButton
from stillpoint_desktop.ui.widgets.explanation import ExplanationPopup, in_words
from stillpoint_desktop.ui.widgets.painting import (
    RIGHT,
    draw_button_plate,
    draw_line,
    draw_plate,
    draw_stand_in_mark,
    line_height,
    painting,
    text_width,
)
from stillpoint_desktop.ui.widgets.sources import has_own_mark
from stillpoint_desktop.ui.widgets.text import tip


class RollButton(DrawnButton):
    """It sends what `request` gives, and `refresh` shows the target and odds of that very request.

    The target's terms are in the tooltip, and open on a right click or the menu key.
    One that `leads` is in the accent's colour.
    """

    def __init__(
        self, session: Session, title: str, request: Callable[[], Request], name: str = ""
    ) -> None:
        super().__init__()
        self.question: RollQuestion | None = None
        self._runner, self._request = session.runner, request
        self._title, self.leads = title, False
        self.setAccessibleName(name or title)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: session.perform(request()))

    @property
    def target(self) -> Explained | None:
        return self.question.target if self.question else None

    def refresh(self) -> None:
        question = self._runner.preview(self._request())
        before, self.question = self.question, question
        if _shown(question) != _shown(before):
            terms = in_words(question.target) if question and question.target else ""
            title = question.label if question else self._title  # it names any advantage
            self.setAccessibleDescription(f"{self._odds()}\n{terms}\n{title}")
            self.setToolTip(tip(f"{title}: {self._odds()}\n{terms}".strip()))
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        width = text_width(self._title, "body") + text_width(self._target(), "figure")
        width += text_width(self._odds(), "small") + self._mark_width()
        return QSize(width + 28, max(32, line_height("body") + 12))

    def minimumSizeHint(self) -> QSize:
        return QSize(64, self.sizeHint().height())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.question and self.question.target:
            ExplanationPopup(self, self.question.target).open()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The target ends the line. The odds go before it, or under the title if room is short."""
        title, odds, target = self._title, self._odds(), self._target()
        box = self.rect().adjusted(8, 0, -8 - self._mark_width(), 0)
        with painting(self) as painter:
            draw_button_plate(painter, self, accent_name(self) if self.leads else "edge")
            if self.leads:
                draw_plate(painter, self.rect(), colour(accent_name(self), 0.18))
            draw_line(painter, box, target, "figure", "text", RIGHT)
            if self._mark_width():
                draw_stand_in_mark(painter, QPointF(box.right() + px(7), self.height() / 2 - px(3)))
            box.setRight(box.right() - text_width(target, "figure"))
            if text_width(title, "body") + text_width(odds, "small") + 8 <= box.width() or not odds:
                draw_line(painter, box, title)
                draw_line(painter, box.adjusted(0, 0, -6, 0), odds, "small", "muted", RIGHT)
            else:
                draw_line(painter, box.translated(0, -px(6)), title, "small")
                draw_line(painter, box.translated(0, px(7)), odds, "tiny", "muted")

    def _mark_width(self) -> int:
        return px(11) if has_own_mark(self.target) else 0

    def _target(self) -> str:
        return self.question.target.text if self.question and self.question.target else ""

    def _odds(self) -> str:
        chance = self.question.chance if self.question else None
        return "" if chance is None else percent(chance)


def _shown(question: RollQuestion | None) -> object:
    return question and (question.target, question.chance, question.label)
