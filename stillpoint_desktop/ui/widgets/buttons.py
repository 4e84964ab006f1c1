"""Buttons, each with an accessible name."""

from collections.abc import Callable
from math import inf
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QPushButton,
)

from stillpoint_desktop.ui.theme.icons import set_icon
from stillpoint_desktop.ui.widgets.committing import ENTER_KEYS, settle_typing
from stillpoint_desktop.ui.widgets.text import literal, tip

if TYPE_CHECKING:
    _AnyButton = QAbstractButton
else:
    _AnyButton = object  # a class can have only one Qt base


class _Pressable(_AnyButton):
    """What every button does, whether Qt draws it or we do."""

    cancels = False
    _pressed_at = -inf

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._may_act():
            return
        self._pressed_at = event.timestamp()
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click is not for a button that the first one brought under the pointer."""
        if event.timestamp() - self._pressed_at <= QApplication.doubleClickInterval():
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button that has the focus, and not a dialog's default one."""
        if event.key() in ENTER_KEYS:
            if self._may_act():
                self.click()
        elif event.key() != Qt.Key.Key_Space or self._may_act():
            super().keyPressEvent(event)

    def _may_act(self) -> bool:
        return self.cancels or settle_typing(self)


class _Button(_Pressable, QPushButton):
    pass


class _RapidButton(_Button):
    """Qt paints a button and all behind it at once, on press and on release. This one waits."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setUpdatesEnabled(False)
        super().mousePressEvent(event)
        self.setUpdatesEnabled(True)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setUpdatesEnabled(False)
        super().mouseReleaseEvent(event)
        self.setUpdatesEnabled(True)


def button(
    text: str,
    on_click: Callable[[], object] | None = None,
    *,
    kind: str = "",
    icon: str = "",
    cancels: bool = False,
    is_rapid: bool = False,
) -> QPushButton:
    """`kind` is "primary", "quiet", or "icon" for one whose text is only its name and tooltip.

    What is being typed is committed first, and holds the button up if refused, unless it `cancels`.
    One that `is_rapid` is painted only with its result, so it must open no dialog that blocks.
    """
    made = (_RapidButton if is_rapid else _Button)("" if kind == "icon" else literal(text))
    made.cancels = cancels
    made.setProperty("kind", kind)
    made.setAutoDefault(False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    if kind == "icon":
        made.setAccessibleName(text)
        made.setToolTip(tip(text))
    if icon:
        set_icon(made, icon, "on_accent" if kind == "primary" else "muted")
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


class DrawnButton(_Pressable, QAbstractButton):
    """A button that paints itself."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
