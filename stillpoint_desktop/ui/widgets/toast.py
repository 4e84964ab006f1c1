"""A passing message at the foot of the window, with at most one thing to do about it."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import row
from stillpoint_desktop.ui.widgets.painting import text_width
from stillpoint_desktop.ui.widgets.speech import announce
from stillpoint_desktop.ui.widgets.text import breakable, label, literal, restyle

_BRIEF_MS, _LONG_MS = 4_000, 15_000
_MOST_CHARACTERS = 600


@dataclass(frozen=True)
class Notice:
    text: str
    is_problem: bool = False
    offer: str = ""
    accept: Callable[[], object] | None = None


class Toast(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._area = parent
        self.notice = Notice("")
        self.words = label(wrap=True)
        self.offer = button("", self._accept, kind="primary")
        dismiss = button("Dismiss", self.hide, kind="icon", icon="x")
        self._box = row(self.words, self.offer, dismiss, grows=self.words)
        self._box.setContentsMargins(16, 8, 8, 8)
        self.setLayout(self._box)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def show_notice(self, notice: Notice) -> None:
        self.notice = notice
        self.words.setText(breakable(shortened(notice.text, _MOST_CHARACTERS)))
        self.offer.setText(literal(notice.offer))
        self.offer.setHidden(not notice.offer)
        restyle(self, "surface", "alert" if notice.is_problem else "toast")
        self.place()
        self.show()
        self.raise_()
        self._timer.start(_LONG_MS if notice.is_problem or notice.offer else _BRIEF_MS)
        announce(self, notice.text)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # as when the text size changes
            self.place()
        return super().event(event)

    def place(self) -> None:
        buttons = px(48) + (self.offer.sizeHint().width() + 8 if self.notice.offer else 0)
        wanted = text_width(self.words.text(), "body") + buttons + 32
        width = min(wanted, px(640), self._area.width() - 32)
        self.resize(width, self._box.totalHeightForWidth(width))
        self.move((self._area.width() - width) // 2, self._area.height() - self.height() - 64)

    def _accept(self) -> None:
        self.hide()
        if self.notice.accept:
            self.notice.accept()
