"""The frame that every dialog shares."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLayout, QPushButton, QScrollArea, QWidget

from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.committing import ENTER_KEYS, settle_typing
from stillpoint_desktop.ui.widgets.focus import focus_next
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Part, column, row, scrolling
from stillpoint_desktop.ui.widgets.placement import keep_on_screen, room_for
from stillpoint_desktop.ui.widgets.text import label

_SCROLL_BAR = 16
_RESHAPING = (QEvent.Type.Show, QEvent.Type.Resize, QEvent.Type.LayoutRequest)


class Dialog(QDialog):
    """Show it with `open`, and listen to `accepted`. It deletes itself when it closes."""

    def __init__(self, origin: QWidget, title: str, width: int = 440) -> None:
        super().__init__(origin.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setMinimumWidth(min(px(width), self.screen().availableGeometry().width() - 32))
        self.go = QPushButton()
        self._scrolls = False

    def arrange(
        self,
        *parts: Part,
        go: str = "",
        dismiss: str = "Cancel",
        others: Sequence[Part] = (),
        grows: Part = None,
    ) -> None:
        """`go` names the button that accepts; without it there is only the one that dismisses."""
        foot = row(STRETCH, button(dismiss, self.reject, cancels=True), *others)
        if go:
            self.go = button(go, self.accept, kind="primary")
            foot.addWidget(self.go)
        title = label(self.windowTitle(), "heading", wrap=True)
        self.setLayout(column(title, *parts, foot, gap=12, margin=20, grows=grows))
        self.go.setDefault(True)

    def event(self, event: QEvent) -> bool:
        is_handled = super().event(event)
        if event.type() in _RESHAPING and self.isVisible():
            self._fit()
        return is_handled

    def _fit(self) -> None:
        """Its content can grow while it is open, which must not push the buttons off the screen."""
        box, room = self.layout(), room_for(self).size()
        if box and not self._scrolls:
            needed = box.totalMinimumSize()
            needed.setHeight(max(needed.height(), box.minimumHeightForWidth(self.width())))
            if needed.boundedTo(room) != needed:
                self._scroll(box, room)
        keep_on_screen(self)

    def _scroll(self, box: QLayout, room: QSize) -> None:
        """The row of buttons stays in sight, unless it is too large itself."""
        self._scrolls, focused, margins = True, self.focusWidget(), box.contentsMargins()
        last = box.itemAt(box.count() - 1)
        foot = last.layout() if last else None
        most = QSize(room.width(), room.height() // 2)
        if foot and foot.minimumSize().grownBy(margins).expandedTo(most) == most:
            width = self.width() + px(_SCROLL_BAR)
            box.removeItem(foot)
            foot.setContentsMargins(margins.left(), 8, margins.right(), 8)
            self.setLayout(column(area := scrolling(box), foot, gap=0, grows=area))
        else:
            width = room.width()
            self.setLayout(column(area := scrolling(box)))
            if area.isAncestorOf(self.go):
                QTimer.singleShot(0, area, lambda: self._scroll_to_go(area))
        self.setMinimumSize(min(self.minimumWidth(), room.width()), 0)
        self.resize(min(width, room.width()), room.height())
        area.show()
        if focused:
            focused.setFocus()

    def _scroll_to_go(self, area: QScrollArea) -> None:
        """With room to spare, as a scroll bar may yet appear."""
        spot = self.go.mapTo(area.widget(), QRectF(self.go.rect()).center()).toPoint()
        area.ensureVisible(spot.x(), spot.y(), self.go.width() // 2 + _SCROLL_BAR, px(48))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the default button, which a refused field holds up as it does a click."""
        if event.key() not in ENTER_KEYS or settle_typing(self):
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return focus_next(self, forward=forward)
