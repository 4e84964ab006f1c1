"""A passing message, with at most one thing to do about it."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import row
from stillpoint_desktop.ui.widgets.painting import text_width
from stillpoint_desktop.ui.widgets.speech import announce
from stillpoint_desktop.ui.widgets.text import breakable, label, literal, restyle

_BRIEF_MS, _LONG_MS = 4_000, 15_000
_MOST_CHARACTERS = 600


@frozen
class Notice:
    text: str
    is_problem: bool = False
    offer: str = ""
    accept: Callable[[], object] | None = None


class Toast(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.notice = Notice("")
        self.words = label(wrap=True)
        self.offer = button("", self._accept, kind="primary")
        self.words.setContentsMargins(0, 4, 0, 4)
        dismiss = button("Dismiss", self.hide, kind="icon", icon="x")
        box = row(self.words, self.offer, dismiss, grows=self.words)
        box.setContentsMargins(12, 0, 0, 0)
        self.setLayout(box)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def show_notice(self, notice: Notice) -> None:
        self.notice = notice
        self.words.setText(breakable(shortened(notice.text, _MOST_CHARACTERS)))
        self.offer.setText(literal(notice.offer))
        self.offer.setHidden(not notice.offer)
        restyle(self, "surface", "problem" if notice.is_problem else "message")
        self.show()
        self._timer.start(_LONG_MS if notice.is_problem or notice.offer else _BRIEF_MS)
        announce(self, notice.text)

    def one_line_width(self) -> int:
        buttons = px(48) + (self.offer.sizeHint().width() + 8 if self.notice.offer else 0)
        return text_width(self.words.text(), "body") + buttons + 16

    def _accept(self) -> None:
        self.hide()
        if self.notice.accept:
            self.notice.accept()
