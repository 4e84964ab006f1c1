"""Fields to type in, each with an accessible name."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QTextOption, QValidator, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.wording import number, plain_dashes
from stillpoint_desktop.ui.theme.icons import icon as themed_icon
from stillpoint_desktop.ui.widgets.completer import NameCompleter
from stillpoint_desktop.ui.widgets.layouts import column, holder
from stillpoint_desktop.ui.widgets.text import caption, show_hint

_LONGEST_WORD = 2_000
_CONTROL = Qt.KeyboardModifier.ControlModifier

if TYPE_CHECKING:
    _AnyField = QWidget
else:
    _AnyField = object  # a class can have only one Qt base


def settle_typing() -> None:
    """Commit a half-typed field. Buttons and shortcuts leave the focus in it, so it would wait."""
    field = QApplication.focusWidget()
    if isinstance(field, QLineEdit | QAbstractSpinBox):
        field.clearFocus()
        if field.isVisible():
            field.setFocus()


def labelled(title: str, control: QWidget) -> QWidget:
    return holder(column(caption(title), control, None, gap=4))


class _YieldsShortcuts(_AnyField):
    """The window's commands come before a field's own keys, such as its undo or X11's Ctrl+E."""

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and self._is_command(event):
            return False
        return super().event(event)

    def _is_command(self, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not event.modifiers() & _CONTROL:
            return False
        pressed = QKeySequence(event.keyCombination())
        actions = (each for each in self.window().children() if isinstance(each, QAction))
        return any(pressed in action.shortcuts() for action in actions)


class LineField(_YieldsShortcuts, QLineEdit):
    def __init__(self, name: str, placeholder: str = "", completions: Sequence[str] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setMaxLength(limits.TEXT_CHARACTERS * 4)  # so that the model refuses, and says why
        if completions:
            self.setCompleter(NameCompleter(completions, self))

    def show_text(self, text: str) -> None:
        """Follow the model without moving the cursor of someone who is typing."""
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(len(text) if self.hasFocus() else 0)


def search_field(name: str) -> LineField:
    field = LineField(name, name)
    field.addAction(themed_icon("search"), QLineEdit.ActionPosition.LeadingPosition)
    return field


class TextField(_YieldsShortcuts, QPlainTextEdit):
    """Many lines. Undo is the workspace's, and Tab moves on."""

    edited = Signal(str)

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setProperty("role", "reading")
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.textChanged.connect(lambda: self.edited.emit(self.text()))

    def text(self) -> str:
        # toPlainText would turn no-break spaces into plain ones.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def show_text(self, text: str) -> None:
        """Someone who is typing keeps their place, as after an undo in the middle of a page."""
        if text == self.text():
            return
        from_end = self.document().characterCount() - self.textCursor().position()
        with QSignalBlocker(self):
            self.clear()
            self._wrap_to_suit(text)
            self.setPlainText(text)
        if self.hasFocus():
            cursor = self.textCursor()
            cursor.setPosition(max(0, self.document().characterCount() - from_end))
            self.setTextCursor(cursor)

    def insertFromMimeData(self, source: QMimeData) -> None:
        self._wrap_to_suit(f"{self.text()} {source.text()}")
        super().insertFromMimeData(source)

    def _wrap_to_suit(self, text: str) -> None:
        """Qt's search for a place to break is quadratic in a word, such as a pasted picture."""
        is_huge = max(map(len, text.split()), default=0) > _LONGEST_WORD
        modes = QTextOption.WrapMode
        self.setWordWrapMode(modes.WrapAnywhere if is_huge else modes.WrapAtWordBoundaryOrAnywhere)


class NumberField(_YieldsShortcuts, QSpinBox):
    """Emits `valueChanged` when the number is complete, and takes any dash as a minus."""

    def __init__(self, name: str, low: int = 0, high: int = limits.NUMBER) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRange(low, high)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumWidth(72)
        self.lineEdit().textEdited.connect(self._name_the_range)

    def show_value(self, value: int) -> None:
        if value != self.value():
            with QSignalBlocker(self):
                self.setRange(min(value, self.minimum()), max(value, self.maximum()))
                self.setValue(value)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Qt would drop the digit that goes too far, and so take 120 for 12."""
        if self._is_too_far(text):
            return QValidator.State.Intermediate, plain_dashes(text), position
        return super().validate(plain_dashes(text), position)  # type: ignore[return-value, unused-ignore]

    def refuse_if_too_far(self) -> bool:
        """Name the range and put the last good number back, selected. True if it had to."""
        if is_refused := self._is_too_far(self.text()):
            self._name_the_range(self.text())
            self.interpretText()
            self.selectAll()
        return is_refused

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter on a refused number must not press a dialog's button with the number before it."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.refuse_if_too_far():
            event.accept()
        else:
            super().keyPressEvent(event)

    def _is_too_far(self, text: str) -> bool:
        """Whether it is out of range, and more digits cannot mend that."""
        typed = plain_dashes(text).strip()
        if not re.fullmatch(r"[+-]?[0-9]{1,30}", typed):
            return False
        return not min(0, self.minimum()) <= int(typed) <= max(0, self.maximum())

    def _name_the_range(self, text: str) -> None:
        if self._is_too_far(text):
            low = self.minimum() + bool(self.specialValueText())
            show_hint(self, f"Type a number from {number(low)} to {number(self.maximum())}.")

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
