"""Typing that only counts once it is entered, and what buttons and commands do about it."""

from typing import TYPE_CHECKING, Any
from weakref import WeakSet

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget
from shiboken6 import isValid

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import shortened
from stillpoint_desktop.ui.widgets.focus import scroll_to
from stillpoint_desktop.ui.widgets.hint import hide_hint, show_hint
from stillpoint_desktop.ui.widgets.text import restyle

if TYPE_CHECKING:
    _AnyLine = QLineEdit
else:
    _AnyLine = object  # a class can have only one Qt base

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
# The person has not left the field, but only looked at a menu or at another program.
INTERRUPTIONS = (
    Qt.FocusReason.ActiveWindowFocusReason,
    Qt.FocusReason.MenuBarFocusReason,
    Qt.FocusReason.PopupFocusReason,
)
_refused: "WeakSet[Committing]" = WeakSet()


def decimal_mark() -> str:
    return "," if QLocale().decimalPoint() == "," else "."


class Committing(_AnyLine):
    """Enter or leaving commits, and Esc takes back. What is refused stays, with its cause.

    A field that `is_scratch` is stored nowhere and only feeds the next action, which may take it.
    """

    entered = Signal()  # by Enter, and not by leaving
    dropped = Signal()
    left = Signal()  # for a button, which does not take the focus
    is_scratch = False
    selects_on_click = True
    refusal = ""
    _shown = ""
    _has_hint = False

    def __init__(self, *wording: Any) -> None:
        super().__init__(*wording)
        self.textEdited.connect(self._unmark)

    def take(self, text: str) -> None:
        """Act on the text, or raise UserError and change nothing."""
        raise NotImplementedError

    @property
    def is_pending(self) -> bool:
        return self.isModified() and bool(self._shown or self.text().strip())

    def show_text(self, text: str) -> None:
        """Follow the model, but never over what someone has typed."""
        self._shown = text
        if text != self.text() and not self.is_pending:
            self._restore()

    def commit(self) -> bool:
        """False if it is refused."""
        if not self.is_pending:
            return True
        text = self.text()
        self.setModified(False)
        try:
            self.take(text)
        except UserError as error:
            self.setText(text)
            self.setModified(True)
            self._mark(str(error))
            self.point_out()
            return False
        self._restore()
        return True

    def drop(self) -> None:
        if self.is_pending:
            self._restore()
            self.dropped.emit()

    def point_out(self) -> None:
        """Say why the field holds things up."""
        typed = shortened(self.text(), 20)
        back = f"Esc puts back {shortened(self._shown, 20)}." if self._shown else "Esc cancels."
        words = f"{self.refusal or f'Press Enter to keep “{typed}” first.'}\n{back}"
        if self.refusal and self.hasFocus():
            self.selectAll()
        show_hint(self, words)
        self._has_hint = True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            if not self.commit():
                return  # or a dialog would go ahead with the value before this one
            self.entered.emit()
            event.ignore()
        elif event.key() == Qt.Key.Key_Escape:
            # Where the hint offers to put a value back, Esc must not close a dialog as well.
            event.setAccepted(self._has_hint and bool(self._shown))
            self.drop()
        elif event.matches(QKeySequence.StandardKey.Undo) and self.is_pending:
            self.drop()
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self.refusal:
            self.point_out()
        elif self.selects_on_click and not self.is_pending:
            self.selectAll()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.selects_on_click and (self.refusal or not self.is_pending):
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in INTERRUPTIONS and self.isVisible():
            self.commit()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.drop()

    def _restore(self) -> None:
        if self.text() != self._shown:
            self.setText(self._shown)
        self.setModified(False)
        self._unmark()
        if self.hasFocus():
            self.selectAll()

    def _unmark(self) -> None:
        self._mark("")

    def _mark(self, refusal: str) -> None:
        if self._has_hint:
            self._has_hint = False
            hide_hint(self)
        if refusal == self.refusal:
            return
        self.refusal = refusal
        self.setAccessibleDescription(refusal)
        restyle(self, "tone", "bad" if refusal else "")
        if refusal:
            _refused.add(self)
        else:
            _refused.discard(self)


def settle_typing(origin: QWidget) -> bool:
    """For a click, which leaves the focus where it is. False if a field is refused."""
    field = QApplication.focusWidget()
    if isinstance(field, Committing):
        if field.commit():
            field.left.emit()
    elif isinstance(field, QLineEdit):
        field.editingFinished.emit()
    return _has_no_refusal(origin)


def is_ready_for_command(window: QWidget) -> bool:
    """A shortcut may be struck in the middle of a number, so it waits and commits nothing."""
    field = QApplication.focusWidget()
    if isinstance(field, Committing) and field.is_pending:
        if not field.is_scratch:
            field.point_out()
            return False
        field.commit()
    return _has_no_refusal(window)


def end_typing(window: QWidget) -> None:
    """The fields are about to show something else, on which nothing typed here may land."""
    settle_typing(window)
    for field in _refused_in(window):
        field.drop()


def _has_no_refusal(origin: QWidget) -> bool:
    """The older value must not stand in for one that was refused, so go back to that one."""
    for field in _refused_in(origin):
        field.setFocus()
        scroll_to(field)
        field.point_out()
        return False
    return True


def _refused_in(origin: QWidget) -> list[Committing]:
    live = (field for field in _refused if isValid(field) and field.isEnabled())
    here = (field for field in live if field.window() is origin.window())
    return sorted(here, key=lambda field: not field.hasFocus())
