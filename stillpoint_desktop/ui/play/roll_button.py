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
from stillpoint_desktop.ui.theme.theme import accent_name, px
from stillpoint_desktop.ui.widgets.buttons import DrawnButton
from stillpoint_desktop.ui.widgets.explanation import ExplanationPopup, in_words
from stillpoint_desktop.ui.widgets.painting import (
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


class RollButton(DrawnButton):
    """It sends what `request` gives, and `refresh` shows the target and odds of that very request.

    The target's terms are in the tooltip, and open on a right click or the menu key.
    """

    def __init__(
        self, session: Session, title: str, request: Callable[[], Request], name: str = ""
    ) -> None:
        super().__init__()
        self.question: RollQuestion | None = None
        self._runner, self._request = session.runner, request
        self._title = title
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
        width = text_width(f"{self._title} {self._target()}", "body")
        width += text_width(self._odds(), "small") + self._mark_width()
        return QSize(width + 24, max(32, line_height("body") + 12))

    def minimumSizeHint(self) -> QSize:
        return QSize(64, self.sizeHint().height())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.question and self.question.target:
            ExplanationPopup(self, self.question.target).open()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_button_plate(painter, self, "edge")
            box = self.rect().adjusted(8, 0, -8, 0)
            draw_line(painter, box, self._odds(), "small", accent_name(self), RIGHT)
            box.setRight(box.right() - text_width(self._odds(), "small") - 2)
            target_width = text_width(self._target(), "strong")
            room = box.width() - target_width - self._mark_width()
            title_width = min(text_width(self._title, "body"), room - 2)
            draw_line(painter, box.adjusted(title_width + 2, 0, 0, 0), self._target(), "strong")
            if self._mark_width():
                after = box.left() + title_width + target_width + px(7)
                draw_stand_in_mark(painter, QPointF(after, self.height() / 2 - px(3)))
            box.setWidth(title_width)
            draw_line(painter, box, self._title)

    def _mark_width(self) -> int:
        return px(11) if has_own_mark(self.target) else 0

    def _target(self) -> str:
        return self.question.target.text if self.question and self.question.target else ""

    def _odds(self) -> str:
        chance = self.question.chance if self.question else None
        return "" if chance is None else percent(chance)


def _shown(question: RollQuestion | None) -> object:
    return question and (question.target, question.chance, question.label)
