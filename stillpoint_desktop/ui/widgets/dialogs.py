"""The frame that every dialog shares."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.committing import ENTER_KEYS, settle_typing
from stillpoint_desktop.ui.widgets.focus import focus_next
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Part, column, row
from stillpoint_desktop.ui.widgets.text import label


class Dialog(QDialog):
    """Show it with `open`, and listen to `accepted`. It deletes itself when it closes."""

    def __init__(self, origin: QWidget, title: str, width: int = 440) -> None:
        super().__init__(origin.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setMinimumWidth(min(px(width), self.screen().availableGeometry().width() - 32))
        self.go = QPushButton()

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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the default button, which a refused field holds up as it does a click."""
        if event.key() not in ENTER_KEYS or settle_typing(self):
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return focus_next(self, forward=forward)
